#include "search/trace.h"

#include <string.h>

/* A way's fate is the step that expanded it, STILL_OPEN, or REPLACED plus the improving way. */
#define REPLACED 0x80000000u
#define STILL_OPEN 0x7fffffffu

#define BLOCK 64
#define PATCH 16

/* What is worth knowing of BLOCK ways in a row, so that queries can pass over them. */
typedef struct {
  guint64 improves, reopens; /* a bit for each way */
  guint32 improves_before, reopens_before;
  guint32 last_step, last_replacement; /* once both are past, none of the ways is open */
} Block;

struct PbdTrace {
  const PbdSearch *search;
  const PbdWay *ways;
  guint32 n_ways;
  guint32 *fates;    /* by way */
  guint32 *firsts;   /* by state: its first way plus 1, or 0 */
  guint32 *reopened; /* by step: the way that reopens what it closed, or 0; NULL without any */
  guint32 *settled;  /* by PATCH states: the step from which all that are seen stay closed */
  Block *blocks;
};

/* Chains a way to the next one of its state. The log is read from its end. */
static void link_way(PbdTrace *trace, guint32 id) {
  const PbdState state = trace->ways[id].state;
  const guint32 later = trace->firsts[state] - 1, fate = trace->fates[id];
  Block *block = &trace->blocks[id / BLOCK];

  trace->firsts[state] = id + 1;
  if (later != PBD_NO_WAY && fate == STILL_OPEN) {
    trace->fates[id] = REPLACED | later;
    trace->blocks[later / BLOCK].improves |= (guint64)1 << later % BLOCK;
    block->last_replacement = MAX(block->last_replacement, later);
    return;
  }
  block->last_step = MAX(block->last_step, fate);
  trace->settled[state / PATCH] = MAX(trace->settled[state / PATCH], fate);
  if (later != PBD_NO_WAY) {
    if (trace->reopened == NULL)
      trace->reopened = g_new0(guint32, trace->search->expanded + 1);
    trace->reopened[fate] = later;
    trace->blocks[later / BLOCK].reopens |= (guint64)1 << later % BLOCK;
  }
}

PbdTrace *pbd_trace_new(const PbdSearch *search, GCancellable *cancellable) {
  const guint32 n_ways = search->ledger.n_ways, n_states = pbd_variants_n_states(&search->variants);
  PbdTrace *trace = g_new(PbdTrace, 1);

  *trace = (PbdTrace){
      .search = search,
      .ways = search->ledger.ways,
      .n_ways = n_ways,
      .fates = g_new(guint32, n_ways + 1),
      .firsts = g_new0(guint32, n_states + 1),
      .settled = g_new0(guint32, n_states / PATCH + 1),
      .blocks = g_new0(Block, n_ways / BLOCK + 1),
  };
  for (guint32 id = 0; id < n_ways; id++)
    trace->fates[id] = STILL_OPEN;
  for (guint32 step = 1; step <= search->expanded; step++)
    trace->fates[search->taken[step - 1]] = step;
  for (guint32 id = n_ways; id-- > 0;) {
    if (id % 65536 == 0 && g_cancellable_is_cancelled(cancellable)) {
      pbd_trace_free(trace);
      return NULL;
    }
    link_way(trace, id);
  }
  for (Block *block = trace->blocks; block < trace->blocks + n_ways / BLOCK; block++) {
    block[1].improves_before = block->improves_before + __builtin_popcountll(block->improves);
    block[1].reopens_before = block->reopens_before + __builtin_popcountll(block->reopens);
  }
  return trace;
}

void pbd_trace_free(PbdTrace *trace) {
  g_free(trace->fates);
  g_free(trace->firsts);
  g_free(trace->reopened);
  g_free(trace->settled);
  g_free(trace->blocks);
  g_free(trace);
}

gsize pbd_trace_bytes(const PbdTrace *trace) {
  const PbdVariants *variants = &trace->search->variants;
  const gsize n_states = pbd_variants_n_states(variants);
  const gsize words = trace->n_ways + n_states + n_states / PATCH +
                      (gsize)trace->search->expanded * (trace->reopened != NULL ? 2 : 1) +
                      (variants->count > 0 ? variants->n_bases : 0);
  return words * sizeof(guint32) + trace->n_ways * sizeof(PbdWay) +
         trace->n_ways / BLOCK * sizeof(Block) + variants->count * sizeof(PbdVariant);
}

guint32 pbd_trace_opened_at(const PbdTrace *trace, guint32 way) {
  const guint32 parent = trace->ways[way].parent;
  return parent == PBD_NO_WAY ? 0 : trace->fates[parent];
}

guint32 pbd_trace_expanded_at(const PbdTrace *trace, guint32 way) {
  return trace->fates[way] < STILL_OPEN ? trace->fates[way] : 0;
}

PbdMoment pbd_trace_moment(const PbdTrace *trace, int step) {
  PbdMoment moment = {CLAMP(step, 0, (int)trace->search->expanded), 0};
  for (guint32 end = trace->n_ways; moment.n_ways < end;) {
    const guint32 middle = (moment.n_ways + end) / 2;
    if (pbd_trace_opened_at(trace, middle) <= moment.step)
      moment.n_ways = middle + 1;
    else
      end = middle;
  }
  return moment;
}

PbdOpening pbd_trace_opening(const PbdTrace *trace, guint32 way) {
  const Block *block = &trace->blocks[way / BLOCK];
  if (block->improves >> way % BLOCK & 1)
    return PBD_OPENING_IMPROVES;
  return block->reopens >> way % BLOCK & 1 ? PBD_OPENING_REOPENS : PBD_OPENING_FIRST;
}

guint32 pbd_trace_first_way(const PbdTrace *trace, PbdState state) {
  return trace->firsts[state] - 1;
}

guint32 pbd_trace_next_way(const PbdTrace *trace, guint32 way) {
  const guint32 fate = trace->fates[way];
  if (fate & REPLACED)
    return fate & ~REPLACED;
  if (fate == STILL_OPEN || trace->reopened == NULL || trace->reopened[fate] == 0)
    return PBD_NO_WAY;
  return trace->reopened[fate];
}

guint32 pbd_trace_way_at(const PbdTrace *trace, PbdState state, guint32 n_ways) {
  guint32 way = PBD_NO_WAY;
  for (guint32 next = pbd_trace_first_way(trace, state); next < n_ways;
       next = pbd_trace_next_way(trace, way))
    way = next;
  return way;
}

/* For a way that the log holds by `moment`. */
static gboolean is_open(const PbdTrace *trace, PbdMoment moment, guint32 way) {
  const guint32 fate = trace->fates[way];
  return fate & REPLACED ? (fate & ~REPLACED) >= moment.n_ways : fate > moment.step;
}

PBD_INLINE PbdStanding standing(const PbdTrace *trace, PbdMoment moment, PbdState state) {
  const gboolean seen = pbd_trace_first_way(trace, state) < moment.n_ways;
  if (!(seen & (trace->settled[state / PATCH] > moment.step)))
    return seen ? PBD_STANDING_CLOSED : PBD_STANDING_UNSEEN;
  return is_open(trace, moment, pbd_trace_way_at(trace, state, moment.n_ways))
             ? PBD_STANDING_OPEN
             : PBD_STANDING_CLOSED;
}

void pbd_trace_standings(const PbdTrace *trace, PbdMoment moment, PbdState first, int stride,
                         int count, guint8 *restrict standings) {
  const PbdVariants *variants = &trace->search->variants;

  for (int i = 0; i < count; i++) {
    const guint8 own = standing(trace, moment, first + i * stride);
    standings[i] = MAX(standings[i], own);
  }
  for (int i = 0; i < count && variants->count > 0; i++)
    for (PbdState state = pbd_variants_next(variants, first + i * stride);
         state != PBD_NO_STATE && standings[i] != PBD_STANDING_OPEN;
         state = pbd_variants_next(variants, state)) {
      const guint8 own = standing(trace, moment, state);
      standings[i] = MAX(standings[i], own);
    }
}

static guint32 count_below(guint64 bits, guint32 way) {
  return __builtin_popcountll(bits & (((guint64)1 << way % BLOCK) - 1));
}

guint32 pbd_trace_open_count(const PbdTrace *trace, PbdMoment moment) {
  const Block *block = &trace->blocks[moment.n_ways / BLOCK];
  return moment.n_ways - moment.step - block->improves_before -
         count_below(block->improves, moment.n_ways);
}

guint32 pbd_trace_closed_count(const PbdTrace *trace, PbdMoment moment) {
  const Block *block = &trace->blocks[moment.n_ways / BLOCK];
  return moment.step - block->reopens_before - count_below(block->reopens, moment.n_ways);
}

guint32 pbd_trace_find_opening(const PbdTrace *trace, PbdOpening opening, guint32 way) {
  for (; way < trace->n_ways; way += BLOCK - way % BLOCK) {
    const Block *block = &trace->blocks[way / BLOCK];
    const guint64 bits =
        (opening == PBD_OPENING_IMPROVES ? block->improves : block->reopens) >> way % BLOCK;
    if (bits != 0)
      return way + __builtin_ctzll(bits);
  }
  return PBD_NO_WAY;
}

/* The best `limit` entries seen so far, in a buffer that is sorted and cut when it fills. */
typedef struct {
  PbdEntry *entries, *spare;
  guint32 count, limit;
  gboolean cut; /* entries[0] is the worst that can still matter */
} Shortlist;

static void shortlist_cut(Shortlist *list) {
  pbd_entries_sort(list->entries, list->count, list->spare);
  if (list->count > list->limit) {
    memmove(list->entries, list->entries + list->count - list->limit,
            list->limit * sizeof(PbdEntry));
    list->count = list->limit;
    list->cut = TRUE;
  }
}

static void shortlist_add(Shortlist *list, PbdEntry entry) {
  if (list->cut && !pbd_entry_before(&entry, list->entries))
    return;
  list->entries[list->count++] = entry;
  if (list->count == 2 * list->limit)
    shortlist_cut(list);
}

static void gather_open(const PbdTrace *trace, PbdMoment moment, PbdEstimateFunc estimate,
                        const void *rules, Shortlist lists[2]) {
  const PbdPlan *plan = &trace->search->plan;
  const guint32 n_blocks = (moment.n_ways + BLOCK - 1) / BLOCK;
  /* Starting where the best ways tend to be lets the shortlist turn most others away. */
  const gboolean oldest_first = plan->order == PBD_ORDER_QUEUE || plan->order == PBD_ORDER_WALK;

  for (guint32 i = 0; i < n_blocks && !(lists[0].cut && pbd_plan_takes_once(plan)); i++) {
    const guint32 index = oldest_first ? i : n_blocks - 1 - i;
    const Block *block = &trace->blocks[index];
    const guint32 first = index * BLOCK, count = MIN(BLOCK, moment.n_ways - first);

    if (block->last_step <= moment.step && block->last_replacement < moment.n_ways)
      continue;
    for (guint32 k = 0; k < count; k++) {
      const guint32 way = first + (oldest_first ? k : count - 1 - k);
      if (!is_open(trace, moment, way))
        continue;
      const PbdState base = pbd_variants_base(&trace->search->variants, trace->ways[way].state);
      shortlist_add(&lists[pbd_plan_is_backward(plan, base)],
                    pbd_plan_entry(plan, trace->ways, way, estimate(rules, base)));
    }
  }
}

GArray *pbd_trace_open_ways(const PbdTrace *trace, PbdMoment moment, guint32 limit,
                            PbdEstimateFunc estimate, const void *rules) {
  const guint32 n_open = pbd_trace_open_count(trace, moment), wanted = MIN(limit, n_open);
  GArray *ways = g_array_sized_new(FALSE, FALSE, sizeof(guint32), wanted);

  if (wanted == 0)
    return ways;
  const gsize room = 2 * (gsize)wanted;
  g_autofree PbdEntry *memory = g_new(PbdEntry, 3 * room);
  Shortlist lists[2] = {
      {.entries = memory, .spare = memory + 2 * room, .limit = wanted},
      {.entries = memory + room, .spare = memory + 2 * room, .limit = wanted},
  };
  gather_open(trace, moment, estimate, rules, lists);
  shortlist_cut(&lists[0]);
  shortlist_cut(&lists[1]);

  /* The halves of a two-way search take turns. */
  for (guint32 turn = moment.step; ways->len < wanted; turn++) {
    Shortlist *list = &lists[turn % 2];
    if (list->count > 0)
      g_array_append_val(ways, list->entries[--list->count].way);
  }
  return ways;
}
