/* The open list against a plain scan for the lowest entry. */
#include "search/open-list.h"

#define N_RECORDS 3000

/* Takes the lowest of the entries that are still open, or returns PBD_NO_RECORD. */
static guint32 scan(const PbdEntry *entries, const PbdNodeStore *store) {
  const PbdEntry *best = NULL;
  for (const PbdEntry *entry = entries; entry < entries + store->n_records; entry++)
    if (store->scores[entry->record] & PBD_SCORE_OPEN &&
        (best == NULL || entry->key < best->key ||
         (entry->key == best->key && entry->tie < best->tie)))
      best = entry;
  return best != NULL ? best->record : PBD_NO_RECORD;
}

/* Pushes keys from `below` under the last one taken to `above` over it. */
static void check_order(PbdOpenList *list, GRand *rand, gint64 grain, int below, int above) {
  static PbdRecord records[N_RECORDS];
  static PbdScore scores[N_RECORDS];
  static PbdEntry entries[N_RECORDS];
  PbdNodeStore store = {records, 0, scores, PBD_SCORE_OPEN};
  gint64 key = 0;

  pbd_open_list_reset(list, grain);
  /* It stops with entries left, which the next use must not see. */
  while (store.n_records < N_RECORDS - 4) {
    pbd_open_list_reserve(list, 4);
    for (int pushes = g_rand_int_range(rand, 0, 4); pushes > 0; pushes--) {
      const guint32 id = store.n_records++;
      records[id] = (PbdRecord){0, id, PBD_NO_RECORD};
      scores[id] = pbd_score(0) | PBD_SCORE_OPEN;
      entries[id] = (PbdEntry){key + g_rand_int_range(rand, -below, above + 1), 0, id, id};
      entries[id].tie = g_rand_int_range(rand, -3, 3);
      pbd_open_list_push(list, entries[id]);
      if (g_rand_int_range(rand, 0, 8) == 0)
        scores[g_rand_int_range(rand, 0, (int)id + 1)] = pbd_score(0);
    }
    const PbdEntry *taken = pbd_open_list_pop(list, &store);
    const guint32 record = taken != NULL ? taken->record : PBD_NO_RECORD;
    g_assert_cmpuint(record, ==, scan(entries, &store));
    if (record != PBD_NO_RECORD) {
      scores[record] = pbd_score(0);
      key = entries[record].key;
    }
  }
}

static void test_exact_order(void) {
  static const int spans[] = {0, 3, 500, 20000, 1 << 28};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autofree PbdOpenList *list = g_new0(PbdOpenList, 1);

  for (gint64 grain = 1; grain <= 4096; grain *= 64)
    for (gsize i = 0; i < G_N_ELEMENTS(spans); i++) {
      check_order(list, rand, grain, 0, spans[i]);
      check_order(list, rand, grain, spans[i] / 8, spans[i]);
    }
  pbd_open_list_clear(list);
}

/* Two in a hundred stay open, in the front, the ring and the heap. */
static void test_sweep(void) {
  const guint32 count = 200000;
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autofree PbdOpenList *list = g_new0(PbdOpenList, 1);
  g_autofree PbdRecord *records = g_new(PbdRecord, count);
  g_autofree PbdScore *scores = g_new(PbdScore, count);
  const PbdNodeStore store = {records, count, scores, PBD_SCORE_OPEN};
  PbdEntry last = {.key = -1};

  pbd_open_list_reset(list, 16);
  pbd_open_list_reserve(list, count);
  for (guint32 id = 0; id < count; id++) {
    records[id] = (PbdRecord){0, id, PBD_NO_RECORD};
    scores[id] = pbd_score(0) | (id % 50 == 0 ? PBD_SCORE_OPEN : 0);
    pbd_open_list_push(list, (PbdEntry){g_rand_int_range(rand, 0, 1 << id % 19), 0, id, id});
  }
  pbd_open_list_sweep(list, &store, count / 50);
  /* To a store in which all are open, the list shows every entry that it kept. */
  g_autofree PbdScore *all_open = g_new(PbdScore, count);
  for (guint32 id = 0; id < count; id++)
    all_open[id] = pbd_score(0) | PBD_SCORE_OPEN;
  g_autoptr(GArray) kept =
      pbd_open_list_entries(list, &(PbdNodeStore){records, count, all_open, PBD_SCORE_OPEN});
  g_assert_cmpuint(kept->len, ==, count / 50);
  for (guint32 i = 0; i < count / 50; i++) {
    const PbdEntry *taken = pbd_open_list_pop(list, &store);
    g_assert_true(pbd_entry_before(&last, taken));
    last = *taken;
  }
  g_assert_null(pbd_open_list_pop(list, &store));
  pbd_open_list_clear(list);
}

/* Full buckets whose keys, ties or both differ. Each also has an entry waiting in the heap. */
static void test_crowds(void) {
  enum {
    CROWD = 200,
    BUCKETS = 12,
    GRAIN = 1 << 20
  };
  static PbdRecord records[CROWD * BUCKETS];
  static PbdScore scores[CROWD * BUCKETS];
  static PbdEntry entries[CROWD * BUCKETS];
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autofree PbdOpenList *list = g_new0(PbdOpenList, 1);
  PbdNodeStore store = {records, 0, scores, PBD_SCORE_OPEN};

  pbd_open_list_reset(list, GRAIN);
  pbd_open_list_reserve(list, CROWD * BUCKETS);
  for (gint64 bucket = 1; bucket < BUCKETS; bucket++) {
    const gint64 span = (gint64)GRAIN * (PBD_RING_SIZE - 1);
    for (int i = 0; i < CROWD; i++) {
      const guint32 id = store.n_records++;
      const int key = g_rand_int_range(rand, 1, bucket % 3 == 0 ? 2 : GRAIN);
      const int tie = g_rand_int_range(rand, -1, bucket % 3 == 1 ? 0 : 1 << (id % 30));
      entries[id] = (PbdEntry){i == 0 ? (bucket + 1) * span : bucket * span + key, tie, id, id};
      scores[id] = pbd_score(0) | PBD_SCORE_OPEN;
      pbd_open_list_push(list, entries[id]);
    }
    for (int i = bucket == 1; i < CROWD; i++) {
      const guint32 record = pbd_open_list_pop(list, &store)->record;
      g_assert_cmpuint(record, ==, scan(entries, &store));
      scores[record] = pbd_score(0);
    }
  }
  pbd_open_list_clear(list);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/open-list/exact-order", test_exact_order);
  g_test_add_func("/open-list/sweep", test_sweep);
  g_test_add_func("/open-list/crowds", test_crowds);
  return g_test_run();
}
