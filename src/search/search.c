#include "search/search.h"

#include <string.h>

#include "search/bulk.h"

/* The loop looks up after this much work: see pbd_search_work(). */
#define BATCH 2048

/* Keys that count records are dense, so many share a bucket. */
#define COUNTING_GRAIN 64

guint32 pbd_record_limit = PBD_MAX_RECORDS;

static guint32 batch_room(const PbdPlan *plan) {
  return BATCH + plan->max_offers + plan->n_starts[0] + plan->n_starts[1];
}

static void clear_scores(PbdSearch *search) {
  memset(search->store.scores, 0, search->state_capacity * sizeof(PbdScore));
  search->leftover = 0;
}

/* The scores of a short search are cleared one by one. Those of a long one stay if it can be said
 * how low the next search's will go, and then that search lifts its own above them. */
static void forget_scores(PbdSearch *search, const PbdPlan *plan) {
  PbdNodeStore *store = &search->store;
  const gboolean may_leave = search->plan.most_g > 0 && plan->most_g > 0;

  if (search->state_capacity < plan->n_states + batch_room(plan)) {
    g_free(store->scores);
    search->state_capacity = plan->n_states + 2 * batch_room(plan);
    store->scores = pbd_bulk_new_table(search->state_capacity, sizeof(PbdScore));
    search->leftover = 0;
  } else if (store->n_records <= search->state_capacity / (may_leave ? 256 : 8)) {
    for (guint32 id = 0; id < store->n_records; id++)
      store->scores[store->records[id].state] = 0;
  } else if (may_leave) {
    pbd_open_list_forget(&search->lists[0], store);
    search->leftover = store->lift + 2;
  } else {
    clear_scores(search);
  }
  if (search->leftover != 0 &&
      (plan->most_g == 0 || search->leftover + 2 * plan->most_g >= pbd_score(0)))
    clear_scores(search);
  store->lift = search->leftover != 0 ? search->leftover + 2 * plan->most_g : 0;
}

void pbd_search_begin(PbdSearch *search, const PbdPlan *plan, gboolean recording,
                      GCancellable *cancellable) {
  const gboolean by_cost = plan->order == PBD_ORDER_F || plan->order == PBD_ORDER_H;

  forget_scores(search, plan);
  pbd_variants_reset(&search->variants, plan->n_states);
  for (int side = 0; side <= plan->bidirectional; side++)
    pbd_open_list_reset(&search->lists[side], by_cost ? plan->grain : COUNTING_GRAIN);
  search->plan = *plan;
  search->store.n_records = 0;
  search->store.open_bits =
      PBD_SCORE_OPEN | (pbd_plan_takes_once(plan) && !plan->copies ? PBD_SCORE_FINAL : 0);
  search->recording = recording;
  search->expanded = search->n_open = search->peak_open = 0;
  search->pause = G_MAXUINT32;
  search->status = PBD_SEARCH_RUNNING;
  search->found = PBD_NO_RECORD;
  search->meeting_cost = PBD_NEVER;
  search->cancellable = cancellable;
}

/* A log that gets long moves once, to where the longest would fit. Memory that is never written
 * costs nothing, whereas each further move could hold two copies. */
static gpointer grow_log(gpointer log, guint32 *capacity, guint32 needed, gsize item_size) {
  const gsize old_size = *capacity * item_size;

  if (needed <= *capacity)
    return log;
  if (needed * item_size < PBD_BULK_BYTES) {
    *capacity = 2 * needed;
    return g_realloc_n(log, *capacity, item_size);
  }
  *capacity = PBD_MAX_RECORDS + needed;
  gpointer moved = pbd_bulk_new(*capacity, item_size);
  if (log != NULL)
    memcpy(moved, log, old_size);
  g_free(log);
  return moved;
}

void pbd_search_reserve(PbdSearch *search, guint32 n_records, guint32 n_steps) {
  search->store.records =
      grow_log(search->store.records, &search->record_capacity, n_records, sizeof(PbdRecord));
  if (search->plan.notes)
    search->notes = grow_log(search->notes, &search->note_capacity, n_records, 1);
  if (search->recording)
    search->taken = grow_log(search->taken, &search->taken_capacity, n_steps, sizeof(guint32));
}

/* Makes room for the variants that a batch may add. */
static void grow_scores(PbdSearch *search, guint32 room) {
  const guint32 old = search->state_capacity;

  if (pbd_variants_n_states(&search->variants) + room <= old)
    return;
  search->state_capacity += MAX(search->variants.count, room);
  search->store.scores = g_renew(PbdScore, search->store.scores, search->state_capacity);
  memset(search->store.scores + old, 0, (search->state_capacity - old) * sizeof(PbdScore));
}

static gboolean is_too_large(const PbdSearch *search) {
  gsize bytes = search->store.n_records * sizeof(PbdRecord) +
                pbd_variants_n_states(&search->variants) * sizeof(PbdScore) +
                search->variants.count * sizeof(PbdVariant);

  for (int side = 0; side <= search->plan.bidirectional; side++)
    bytes += pbd_open_list_length(&search->lists[side]) * sizeof(PbdEntry);
  return search->store.n_records > pbd_record_limit || bytes >> 20 >= PBD_MAX_SEARCH_MIB;
}

gboolean pbd_search_make_room(PbdSearch *search) {
  PbdNodeStore *store = &search->store;
  const guint32 room = batch_room(&search->plan);

  if (g_cancellable_is_cancelled(search->cancellable))
    search->status = PBD_SEARCH_CANCELLED;
  else if (is_too_large(search))
    search->status = PBD_SEARCH_TOO_LARGE;
  else if (search->expanded >= search->pause)
    search->status = PBD_SEARCH_PAUSED;
  if (search->status != PBD_SEARCH_RUNNING)
    return FALSE;

  const guint32 batch =
      MIN(MIN(BATCH, pbd_record_limit), 2 * (guint64)(search->pause - search->expanded));
  search->batch_end = pbd_search_work(search, TRUE) + batch;
  pbd_search_reserve(search, store->n_records + room, search->expanded + batch);
  grow_scores(search, room);
  for (int side = 0; side <= search->plan.bidirectional; side++) {
    pbd_open_list_sweep(&search->lists[side], store, search->n_open);
    pbd_open_list_reserve(&search->lists[side], room);
  }
  return TRUE;
}

void pbd_search_drop_scratch(PbdSearch *search) {
  g_clear_pointer(&search->store.scores, g_free);
  g_clear_pointer(&search->notes, g_free);
  search->state_capacity = search->note_capacity = 0;
  for (gsize side = 0; side < G_N_ELEMENTS(search->lists); side++)
    pbd_open_list_clear(&search->lists[side]);
}

void pbd_search_clear(PbdSearch *search) {
  pbd_search_drop_scratch(search);
  pbd_variants_reset(&search->variants, 0);
  g_clear_pointer(&search->store.records, g_free);
  g_clear_pointer(&search->taken, g_free);
  search->store.n_records = search->record_capacity = search->taken_capacity = 0;
}

guint32 pbd_search_find_record(const PbdSearch *search, PbdState state) {
  for (guint32 id = search->store.n_records; id-- > 0;)
    if (search->store.records[id].state == state)
      return id;
  return PBD_NO_RECORD;
}
