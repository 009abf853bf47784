#include "search/reuse.h"

#include <string.h>

#include "search/trace-private.h"

/* The least work between two looks at whether the searches agree again. */
#define LEAST_INTERVAL 32

/* The first and the last step that expanded any of some states. */
typedef struct {
  guint32 first, last;
} Steps;

static const Steps no_steps = {G_MAXUINT32, 0};

/* Widens `steps` by all that can have read the state, or the steps to and from it. */
static void note_readers(const PbdTrace *trace, PbdState state, Steps *steps) {
  const guint32 row = trace->search->plan.row_length;

  for (guint32 i = 0; i < 9; i++)
    for (guint32 record = pbd_trace_first_record(trace, state - row - 1 + i / 3 * row + i % 3);
         record != PBD_NO_RECORD; record = pbd_trace_next_record(trace, record)) {
      const guint32 step = pbd_trace_expanded_at(trace, record);
      if (step != 0)
        *steps = (Steps){MIN(steps->first, step), MAX(steps->last, step)};
    }
}

/* The score that a state's newest record gave it at `moment`. */
PBD_INLINE PbdScore score_at(const PbdSearch *search, const PbdTrace *trace, PbdMoment moment,
                             guint32 record) {
  const PbdScore open =
      pbd_store_score(&search->store, trace->records[record].g) | search->store.open_bits;
  return pbd_trace_is_open(trace, moment, record) ? open : pbd_score_closed(open, &search->plan);
}

/* Puts the search where the earlier one stood at `moment`. */
static void restore(PbdSearch *search, const PbdTrace *earlier, PbdMoment moment) {
  PbdNodeStore *store = &search->store;

  pbd_search_reserve(search, earlier->n_records, earlier->search->expanded);
  memcpy(store->records, earlier->records, moment.n_records * sizeof(PbdRecord));
  memcpy(search->taken, earlier->search->taken, moment.step * sizeof(guint32));
  store->n_records = moment.n_records;
  search->expanded = moment.step;
  search->n_open = pbd_trace_open_count(earlier, moment);
  pbd_open_list_reserve(&search->lists[0], search->n_open);
  for (guint32 id = 0; id < moment.n_records; id++) {
    const PbdState state = store->records[id].state;
    store->scores[state] = score_at(search, earlier, moment, id);
    if (G_UNLIKELY(store->scores[state] & PBD_SCORE_OPEN))
      pbd_open_list_push(&search->lists[0],
                         pbd_search_entry(search, id, earlier->estimate(earlier->rules, state)));
  }
}

/* A record that is open in both searches. */
typedef struct {
  guint32 now, before;
} Twin;

static int compare_now(gconstpointer a, gconstpointer b) {
  const guint32 first = ((const Twin *)a)->now, second = ((const Twin *)b)->now;
  return (first > second) - (first < second);
}

/* Twin, by age: all the open records. NULL unless the earlier search, which had as many, had the
 * same states open at the same cost and in the same order of age. */
static GArray *pair_open_records(const PbdSearch *search, const PbdTrace *earlier,
                                 PbdMoment moment) {
  g_autoptr(GArray) entries = pbd_open_list_entries(&search->lists[0], &search->store);
  g_autoptr(GArray) twins = g_array_sized_new(FALSE, FALSE, sizeof(Twin), entries->len);

  for (guint i = 0; i < entries->len; i++) {
    const PbdEntry *entry = &g_array_index(entries, PbdEntry, i);
    const Twin twin = {entry->record, pbd_trace_record_at(earlier, entry->state, moment.n_records)};
    if (twin.before == PBD_NO_RECORD ||
        score_at(search, earlier, moment, twin.before) != search->store.scores[entry->state])
      return NULL;
    g_array_append_val(twins, twin);
  }
  g_array_sort(twins, compare_now);
  for (guint i = 1; i < twins->len; i++)
    if (g_array_index(twins, Twin, i - 1).before > g_array_index(twins, Twin, i).before)
      return NULL;
  return g_steal_pointer(&twins);
}

/* Whether each state that `side` expanded after the step `parted` and up to `end` stands as it did
 * at `moment`, or else was never read again. */
static gboolean closed_states_agree(const PbdSearch *search, const PbdTrace *earlier,
                                    PbdMoment moment, const PbdSearch *side, guint32 parted,
                                    guint32 end) {
  for (guint32 step = end; step-- > parted;) {
    const PbdState state = side->store.records[side->taken[step]].state;
    const guint32 record = pbd_trace_record_at(earlier, state, moment.n_records);
    Steps readers = no_steps;

    if (search->store.scores[state] !=
        (record != PBD_NO_RECORD ? score_at(search, earlier, moment, record) : 0))
      note_readers(earlier, state, &readers);
    if (readers.last > moment.step)
      return FALSE;
  }
  return TRUE;
}

/* The new id of an earlier record that was open at `moment`, or came after it. */
PBD_INLINE guint32 renumber(guint32 record, PbdMoment moment, guint32 n_records,
                            const GArray *twins) {
  if (G_LIKELY(record >= moment.n_records))
    return record - moment.n_records + n_records;
  guint low = 0;
  for (guint high = twins->len - 1; low < high;) {
    const guint middle = (low + high) / 2;
    if (g_array_index(twins, Twin, middle).before < record)
      low = middle + 1;
    else
      high = middle;
  }
  return g_array_index(twins, Twin, low).now;
}

/* Ends the search with all that the earlier one did after `moment`. */
static void copy_rest(PbdSearch *search, const PbdTrace *earlier, PbdMoment moment,
                      const GArray *twins) {
  const PbdSearch *old = earlier->search;
  const guint32 n_records = search->store.n_records, expanded = search->expanded;

  pbd_search_reserve(search, n_records + earlier->n_records - moment.n_records,
                     expanded + old->expanded - moment.step);
  PbdRecord *record = search->store.records + n_records;
  guint32 *taken = search->taken + expanded;
  for (const PbdRecord *from = earlier->records + moment.n_records,
                       *end = earlier->records + earlier->n_records;
       from < end; from++)
    *record++ = (PbdRecord){from->g, from->state, renumber(from->parent, moment, n_records, twins)};
  for (const guint32 *from = old->taken + moment.step, *end = old->taken + old->expanded;
       from < end; from++)
    *taken++ = renumber(*from, moment, n_records, twins);
  search->store.n_records = record - search->store.records;
  search->expanded = taken - search->taken;
  search->status = old->status;
  if (pbd_search_succeeded(old))
    search->found = renumber(old->found, moment, n_records, twins);
}

/* The rest of a search follows from its open records, and from the states and steps that it goes on
 * to read. If the earlier search had all those the same once, this copies its rest. */
static void try_rejoin(PbdSearch *search, const PbdTrace *earlier, guint32 parted,
                       guint32 last_changed) {
  const PbdRecord *last = &search->store.records[search->taken[search->expanded - 1]];
  guint32 twin = pbd_trace_first_record(earlier, last->state);

  while (twin != PBD_NO_RECORD && earlier->records[twin].g != last->g)
    twin = pbd_trace_next_record(earlier, twin);
  const guint32 step = twin != PBD_NO_RECORD ? pbd_trace_expanded_at(earlier, twin) : 0;
  if (step <= parted || step < last_changed || step == earlier->search->expanded)
    return;
  const PbdMoment moment = pbd_trace_moment(earlier, (int)step);
  if (pbd_trace_open_count(earlier, moment) != search->n_open ||
      search->store.n_records + earlier->n_records - moment.n_records > pbd_record_limit)
    return;
  g_autoptr(GArray) twins = pair_open_records(search, earlier, moment);
  if (twins != NULL &&
      closed_states_agree(search, earlier, moment, search, parted, search->expanded) &&
      closed_states_agree(search, earlier, moment, earlier->search, parted, step))
    copy_rest(search, earlier, moment, twins);
}

void pbd_search_reuse(PbdSearch *search, const PbdTrace *earlier, const GArray *changed,
                      PbdSearchFunc run, const void *rules) {
  Steps readers = no_steps;

  for (guint i = 0; i < changed->len; i++)
    note_readers(earlier, g_array_index(changed, PbdState, i), &readers);
  /* The last step is taken again in any case, since that is where a search learns how it ends. */
  const guint32 parted = MIN(readers.first, earlier->search->expanded) - 1;
  restore(search, earlier, pbd_trace_moment(earlier, (int)parted));

  /* The looks grow rarer, so that they cost little if the searches never agree again. */
  do {
    search->status = PBD_SEARCH_RUNNING;
    search->pause =
        search->expanded + LEAST_INTERVAL + search->n_open / 2 + (search->expanded - parted) / 4;
    run(rules, search);
    if (search->status == PBD_SEARCH_PAUSED)
      try_rejoin(search, earlier, parted, readers.last);
  } while (search->status == PBD_SEARCH_PAUSED);
}
