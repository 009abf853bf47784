#include "search/bulk.h"
#include "search/trace-private.h"

PBD_INLINE PbdPatch *patch_at(const PbdTrace *trace, PbdState state) {
  return &trace->patches[trace->patch_of[state / PATCH]];
}

static guint32 count_patch_places(const PbdTrace *trace) {
  return pbd_variants_n_states(&trace->search->variants) / PATCH + 1;
}

/* The passes that make the index. Each does its part for the ways from `first` up to `end`. */
typedef void (*Pass)(PbdTrace *trace, guint32 first, guint32 end);

static void note_ways(PbdTrace *trace, guint32 first, guint32 end) {
  for (guint32 id = first; id < end; id++) {
    trace->fates[id] = STILL_OPEN;
    trace->patch_of[trace->ways[id].state / PATCH] = TRUE;
  }
}

/* There are no more steps than ways. */
static void note_steps(PbdTrace *trace, guint32 first, guint32 end) {
  for (guint32 step = first; step < MIN(end, trace->search->expanded); step++) {
    const guint32 way = trace->search->taken[step];
    trace->fates[way] = step + 1;
    pbd_way_tree_keep_oldest(&trace->lineup.taken, step, way);
  }
}

/* Chains a way to the next one of its state. */
PBD_INLINE void link_way(PbdTrace *trace, guint32 id) {
  const PbdState state = trace->ways[id].state;
  PbdPatch *patch = patch_at(trace, state);
  const guint32 later = patch->firsts[state % PATCH] - 1, fate = trace->fates[id];

  patch->firsts[state % PATCH] = id + 1;
  if (later != PBD_NO_WAY && fate == STILL_OPEN) {
    trace->fates[id] = REPLACED | later;
    trace->blocks[later / BLOCK].improves |= (guint64)1 << later % BLOCK;
    pbd_way_tree_keep_oldest(&trace->lineup.replaced, later, id);
    return;
  }
  if (fate == STILL_OPEN)
    pbd_lineup_note_left(trace, id);
  patch->settled = MAX(patch->settled, fate);
  if (later != PBD_NO_WAY) {
    if (trace->reopened == NULL)
      trace->reopened = pbd_bulk_new0(trace->search->expanded + 1, sizeof(guint32));
    trace->reopened[fate] = later;
    trace->blocks[later / BLOCK].reopens |= (guint64)1 << later % BLOCK;
  }
}

static void link_ways(PbdTrace *trace, guint32 first, guint32 end) {
  for (guint32 id = end; id-- > first;) {
    const PbdState ahead = trace->ways[id - MIN(id, 16)].state;
    __builtin_prefetch(&patch_at(trace, ahead)->firsts[ahead % PATCH]);
    link_way(trace, id);
  }
}

/* Goes from the end of the log to its start. FALSE when cancelled. */
static gboolean run_pass(PbdTrace *trace, Pass pass, GCancellable *cancellable) {
  for (guint32 end = trace->n_ways, first; end > 0; end = first) {
    if (g_cancellable_is_cancelled(cancellable))
      return FALSE;
    first = end - MIN(end, 1 << 16);
    pass(trace, first, end);
  }
  return TRUE;
}

/* In the order of their states, so that a row of the board is read straight through. */
static void make_patches(PbdTrace *trace) {
  const guint32 places = count_patch_places(trace);
  guint32 count = 1;

  for (guint32 i = 0; i < places; i++)
    if (trace->patch_of[i])
      trace->patch_of[i] = count++;
  trace->n_patches = count;
  trace->patches = pbd_bulk_new0(count, sizeof(PbdPatch));
}

static void count_openings(PbdTrace *trace) {
  for (PbdBlock *block = trace->blocks; block < trace->blocks + trace->n_ways / BLOCK; block++) {
    block[1].improves_before = block->improves_before + __builtin_popcountll(block->improves);
    block[1].reopens_before = block->reopens_before + __builtin_popcountll(block->reopens);
  }
}

PbdTrace *pbd_trace_new(const PbdSearch *search, PbdEstimateFunc estimate, const void *rules,
                        GCancellable *cancellable) {
  g_autoptr(PbdTrace) trace = g_new0(PbdTrace, 1);

  trace->search = search;
  trace->estimate = estimate;
  trace->rules = rules;
  trace->ways = search->ledger.ways;
  trace->n_ways = search->ledger.n_ways;
  trace->fates = pbd_bulk_new(trace->n_ways + 1, sizeof(guint32));
  trace->patch_of = g_new0(guint32, count_patch_places(trace));
  trace->blocks = pbd_bulk_new0(trace->n_ways / BLOCK + 1, sizeof(PbdBlock));
  pbd_lineup_init(trace);

  if (!run_pass(trace, note_ways, cancellable) || !run_pass(trace, note_steps, cancellable))
    return NULL;
  make_patches(trace);
  if (!run_pass(trace, link_ways, cancellable))
    return NULL;
  count_openings(trace);
  pbd_lineup_finish(trace);
  return g_steal_pointer(&trace);
}

void pbd_trace_free(PbdTrace *trace) {
  g_free(trace->fates);
  g_free(trace->reopened);
  g_free(trace->patch_of);
  g_free(trace->patches);
  g_free(trace->blocks);
  pbd_lineup_clear(trace);
  g_free(trace);
}

gsize pbd_trace_bytes(const PbdTrace *trace) {
  const PbdVariants *variants = &trace->search->variants;
  const gsize words = trace->n_ways + (2 * trace->n_ways + trace->search->expanded) / (FAN - 1) +
                      count_patch_places(trace) +
                      (gsize)trace->search->expanded * (trace->reopened != NULL ? 2 : 1) +
                      (variants->count > 0 ? variants->n_bases : 0);
  return words * sizeof(guint32) + trace->n_ways * sizeof(PbdWay) +
         trace->n_ways / BLOCK * sizeof(PbdBlock) + trace->n_patches * sizeof(PbdPatch) +
         variants->count * sizeof(PbdVariant);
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
  const PbdBlock *block = &trace->blocks[way / BLOCK];
  if (block->improves >> way % BLOCK & 1)
    return PBD_OPENING_IMPROVES;
  return block->reopens >> way % BLOCK & 1 ? PBD_OPENING_REOPENS : PBD_OPENING_FIRST;
}

guint32 pbd_trace_first_way(const PbdTrace *trace, PbdState state) {
  return patch_at(trace, state)->firsts[state % PATCH] - 1;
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
  const PbdPatch *patch = patch_at(trace, state);
  const gboolean seen = patch->firsts[state % PATCH] - 1 < moment.n_ways;
  if (!(seen & (patch->settled > moment.step)))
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
  const PbdBlock *block = &trace->blocks[moment.n_ways / BLOCK];
  return moment.n_ways - moment.step - block->improves_before -
         count_below(block->improves, moment.n_ways);
}

guint32 pbd_trace_closed_count(const PbdTrace *trace, PbdMoment moment) {
  const PbdBlock *block = &trace->blocks[moment.n_ways / BLOCK];
  return moment.step - block->reopens_before - count_below(block->reopens, moment.n_ways);
}

guint32 pbd_trace_find_opening(const PbdTrace *trace, PbdOpening opening, guint32 way) {
  for (; way < trace->n_ways; way += BLOCK - way % BLOCK) {
    const PbdBlock *block = &trace->blocks[way / BLOCK];
    const guint64 bits =
        (opening == PBD_OPENING_IMPROVES ? block->improves : block->reopens) >> way % BLOCK;
    if (bits != 0)
      return way + __builtin_ctzll(bits);
  }
  return PBD_NO_WAY;
}
