#include "search/bulk.h"
#include "search/trace-private.h"

PBD_INLINE PbdPatch *patch_at(const PbdTrace *trace, PbdState state) {
  return &trace->patches[trace->patch_of[state / PATCH]];
}

static guint32 count_patch_places(const PbdTrace *trace) {
  return pbd_variants_n_states(&trace->search->variants) / PATCH + 1;
}

/* The passes that make the index. Each does its part for the records from `first` up to `end`. */
typedef void (*Pass)(PbdTrace *trace, guint32 first, guint32 end);

static void note_records(PbdTrace *trace, guint32 first, guint32 end) {
  for (guint32 id = first; id < end; id++) {
    trace->removals[id] = STILL_OPEN;
    trace->patch_of[trace->records[id].state / PATCH] = TRUE;
  }
}

/* There are no more steps than records. */
static void note_steps(PbdTrace *trace, guint32 first, guint32 end) {
  const guint32 *taken = trace->search->taken;
  guint32 *removals = trace->removals;

  end = MIN(end, trace->search->expanded);
  for (guint32 step = first; step < end;) {
    guint32 oldest = PBD_NO_RECORD;
    for (const guint32 span_end = MIN((step / FAN + 1) * FAN, end); step < span_end; step++) {
      oldest = MIN(oldest, taken[step]);
      removals[taken[step]] = step + 1;
    }
    pbd_record_tree_keep_oldest(&trace->open_index.taken, step - 1, oldest);
  }
}

/* Chains a record to the next one of its state. */
PBD_INLINE void link_record(PbdTrace *trace, guint32 id) {
  const PbdState state = trace->records[id].state;
  PbdPatch *patch = patch_at(trace, state);
  const guint32 later = patch->firsts[state % PATCH] - 1, removal = trace->removals[id];

  patch->firsts[state % PATCH] = id + 1;
  if (later != PBD_NO_RECORD && removal == STILL_OPEN) {
    trace->removals[id] = REPLACED | later;
    trace->blocks[later / BLOCK].improves |= (guint64)1 << later % BLOCK;
    pbd_record_tree_keep_oldest(&trace->open_index.replaced, later, id);
    return;
  }
  if (removal == STILL_OPEN)
    pbd_open_index_note_left(trace, id);
  patch->all_closed = MAX(patch->all_closed, removal);
  if (later != PBD_NO_RECORD) {
    if (trace->reopened == NULL)
      trace->reopened = pbd_bulk_new0(trace->search->expanded + 1, sizeof(guint32));
    trace->reopened[removal] = later;
    trace->blocks[later / BLOCK].reopens |= (guint64)1 << later % BLOCK;
  }
}

static void link_records(PbdTrace *trace, guint32 first, guint32 end) {
  for (guint32 id = end; id-- > first;) {
    const PbdState ahead = trace->records[id - MIN(id, 16)].state;
    __builtin_prefetch(&patch_at(trace, ahead)->firsts[ahead % PATCH]);
    link_record(trace, id);
  }
}

static void link_copies(PbdTrace *trace, guint32 first, guint32 end) {
  for (guint32 id = end; id-- > first;) {
    const PbdState state = trace->records[id].state;
    guint32 *newer = &patch_at(trace, state)->firsts[state % PATCH];
    trace->copies.later[id] = *newer - 1;
    *newer = id + 1;
  }
}

static void note_closings(PbdTrace *trace, guint32 first, guint32 end) {
  for (guint32 id = first; id < end; id++) {
    PbdPatch *patch = patch_at(trace, trace->records[id].state);
    const guint32 closed_at = pbd_trace_closed_at(trace, id);
    patch->all_closed = MAX(patch->all_closed, closed_at != 0 ? closed_at : STILL_OPEN);
  }
}

/* Goes from the end of the log to its start. FALSE when cancelled. */
static gboolean run_pass(PbdTrace *trace, Pass pass, GCancellable *cancellable) {
  for (guint32 end = trace->n_records, first; end > 0; end = first) {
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
  for (PbdBlock *block = trace->blocks; block < trace->blocks + trace->n_records / BLOCK; block++) {
    block[1].improves_before = block->improves_before + __builtin_popcountll(block->improves);
    block[1].reopens_before = block->reopens_before + __builtin_popcountll(block->reopens);
  }
}

static gboolean index_copies(PbdTrace *trace, GCancellable *cancellable) {
  pbd_copies_init(trace);
  if (!run_pass(trace, link_copies, cancellable) || !run_pass(trace, note_closings, cancellable))
    return FALSE;
  pbd_copies_replay(trace);
  return TRUE;
}

PbdTrace *pbd_trace_new(const PbdSearch *search, PbdEstimateFunc estimate, const void *rules,
                        GCancellable *cancellable) {
  g_autoptr(PbdTrace) trace = g_new0(PbdTrace, 1);

  trace->search = search;
  trace->estimate = estimate;
  trace->rules = rules;
  trace->records = search->store.records;
  trace->n_records = search->store.n_records;
  trace->removals = pbd_bulk_new(trace->n_records + 1, sizeof(guint32));
  trace->patch_of = g_new0(guint32, count_patch_places(trace));
  trace->blocks = pbd_bulk_new0(trace->n_records / BLOCK + 1, sizeof(PbdBlock));
  pbd_open_index_init(trace);

  if (!run_pass(trace, note_records, cancellable) || !run_pass(trace, note_steps, cancellable))
    return NULL;
  make_patches(trace);
  if (search->plan.copies)
    return index_copies(trace, cancellable) ? g_steal_pointer(&trace) : NULL;
  if (!run_pass(trace, link_records, cancellable))
    return NULL;
  count_openings(trace);
  pbd_open_index_finish(trace);
  return g_steal_pointer(&trace);
}

void pbd_trace_free(PbdTrace *trace) {
  g_free(trace->removals);
  g_free(trace->reopened);
  g_free(trace->patch_of);
  g_free(trace->patches);
  g_free(trace->blocks);
  pbd_open_index_clear(trace);
  pbd_copies_clear(trace);
  g_free(trace);
}

gsize pbd_trace_bytes(const PbdTrace *trace) {
  const PbdVariants *variants = &trace->search->variants;
  const gsize words =
      trace->n_records + (2 * trace->n_records + trace->search->expanded) / (FAN - 1) +
      count_patch_places(trace) +
      (trace->search->plan.copies ? 2 * trace->n_records + trace->search->expanded : 0) +
      (gsize)trace->search->expanded * (trace->reopened != NULL ? 2 : 1) +
      (variants->count > 0 ? variants->n_bases : 0);
  return words * sizeof(guint32) + trace->n_records * sizeof(PbdRecord) +
         trace->n_records / BLOCK * sizeof(PbdBlock) + trace->n_patches * sizeof(PbdPatch) +
         variants->count * sizeof(PbdVariant);
}

guint32 pbd_trace_opened_at(const PbdTrace *trace, guint32 record) {
  const guint32 parent = trace->records[record].parent;
  return parent == PBD_NO_RECORD ? 0 : trace->removals[parent];
}

guint32 pbd_trace_expanded_at(const PbdTrace *trace, guint32 record) {
  return trace->removals[record] < STILL_OPEN ? trace->removals[record] : 0;
}

guint32 pbd_trace_closed_at(const PbdTrace *trace, guint32 record) {
  if (trace->search->plan.copies)
    record = pbd_trace_record_at(trace, trace->records[record].state, trace->n_records);
  return pbd_trace_expanded_at(trace, record);
}

PbdMoment pbd_trace_moment(const PbdTrace *trace, int step) {
  PbdMoment moment = {CLAMP(step, 0, (int)trace->search->expanded), 0};
  for (guint32 end = trace->n_records; moment.n_records < end;) {
    const guint32 middle = (moment.n_records + end) / 2;
    if (pbd_trace_opened_at(trace, middle) <= moment.step)
      moment.n_records = middle + 1;
    else
      end = middle;
  }
  return moment;
}

PbdOpening pbd_trace_opening(const PbdTrace *trace, guint32 record) {
  const PbdBlock *block = &trace->blocks[record / BLOCK];
  if (trace->search->plan.copies &&
      pbd_trace_first_record(trace, trace->records[record].state) != record)
    return PBD_OPENING_COPIES;
  if (block->improves >> record % BLOCK & 1)
    return PBD_OPENING_IMPROVES;
  return block->reopens >> record % BLOCK & 1 ? PBD_OPENING_REOPENS : PBD_OPENING_FIRST;
}

guint32 pbd_trace_first_record(const PbdTrace *trace, PbdState state) {
  return patch_at(trace, state)->firsts[state % PATCH] - 1;
}

guint32 pbd_trace_next_record(const PbdTrace *trace, guint32 record) {
  const guint32 removal = trace->removals[record];
  if (trace->copies.later != NULL)
    return trace->copies.later[record];
  if (removal & REPLACED)
    return removal & ~REPLACED;
  if (removal == STILL_OPEN || trace->reopened == NULL || trace->reopened[removal] == 0)
    return PBD_NO_RECORD;
  return trace->reopened[removal];
}

guint32 pbd_trace_record_at(const PbdTrace *trace, PbdState state, guint32 n_records) {
  guint32 record = PBD_NO_RECORD;
  for (guint32 next = pbd_trace_first_record(trace, state); next < n_records;
       next = pbd_trace_next_record(trace, record)) {
    record = next;
    if (trace->search->plan.order == PBD_ORDER_QUEUE)
      break;
  }
  return record;
}

PBD_INLINE PbdMark mark(const PbdTrace *trace, PbdMoment moment, PbdState state) {
  const PbdPatch *patch = patch_at(trace, state);
  const gboolean seen = patch->firsts[state % PATCH] - 1 < moment.n_records;
  if (!(seen & (patch->all_closed > moment.step)))
    return seen ? PBD_MARK_CLOSED : PBD_MARK_UNSEEN;
  return pbd_trace_is_open(trace, moment, pbd_trace_record_at(trace, state, moment.n_records))
             ? PBD_MARK_OPEN
             : PBD_MARK_CLOSED;
}

void pbd_trace_marks(const PbdTrace *trace, PbdMoment moment, PbdState first, int stride, int count,
                     guint8 *restrict marks) {
  const PbdVariants *variants = &trace->search->variants;

  for (int i = 0; i < count; i++) {
    const guint8 own = mark(trace, moment, first + i * stride);
    marks[i] = MAX(marks[i], own);
  }
  for (int i = 0; i < count && variants->count > 0; i++)
    for (PbdState state = pbd_variants_next(variants, first + i * stride);
         state != PBD_NO_STATE && marks[i] != PBD_MARK_OPEN;
         state = pbd_variants_next(variants, state)) {
      const guint8 own = mark(trace, moment, state);
      marks[i] = MAX(marks[i], own);
    }
}

static guint32 count_below(guint64 bits, guint32 record) {
  return __builtin_popcountll(bits & (((guint64)1 << record % BLOCK) - 1));
}

guint32 pbd_trace_open_count(const PbdTrace *trace, PbdMoment moment) {
  const PbdBlock *block = &trace->blocks[moment.n_records / BLOCK];
  if (trace->search->plan.copies)
    return trace->copies.lengths[moment.step];
  return moment.n_records - moment.step - block->improves_before -
         count_below(block->improves, moment.n_records);
}

/* The count just after a record was opened. */
static guint32 count_open_after(const PbdTrace *trace, guint32 record) {
  return pbd_trace_open_count(trace, (PbdMoment){pbd_trace_opened_at(trace, record), record + 1});
}

/* A record adds at most one, so the next that can be a new peak is known. Samples taken first let
 * the search for it take long strides. */
guint32 pbd_trace_peak_open(const PbdTrace *trace) {
  guint32 peak = 0;

  for (guint32 record = 0; record < trace->n_records; record += trace->n_records / 64 + 1) {
    const guint32 count = count_open_after(trace, record);
    peak = MAX(peak, count);
  }
  for (guint32 record = 0, count; record < trace->n_records; record += peak - count + 1) {
    count = count_open_after(trace, record);
    peak = MAX(peak, count);
  }
  return peak;
}

guint32 pbd_trace_closed_count(const PbdTrace *trace, PbdMoment moment) {
  const PbdBlock *block = &trace->blocks[moment.n_records / BLOCK];
  return moment.step - block->reopens_before - count_below(block->reopens, moment.n_records);
}

guint32 pbd_trace_find_opening(const PbdTrace *trace, PbdOpening opening, guint32 record) {
  for (; record < trace->n_records; record += BLOCK - record % BLOCK) {
    const PbdBlock *block = &trace->blocks[record / BLOCK];
    const guint64 bits =
        (opening == PBD_OPENING_IMPROVES ? block->improves : block->reopens) >> record % BLOCK;
    if (bits != 0)
      return record + __builtin_ctzll(bits);
  }
  return PBD_NO_RECORD;
}
