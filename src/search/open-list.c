#include "search/open-list.h"

#include <string.h>

/* Up to this many entries, moving them one by one beats anything cleverer. */
#define FEW 12

void pbd_open_list_reset(PbdOpenList *list, gint64 grain) {
  for (guint word = 0; word < G_N_ELEMENTS(list->filled); word++)
    for (; list->filled[word] != 0; list->filled[word] &= list->filled[word] - 1)
      list->ring[word * 64 + __builtin_ctzll(list->filled[word])] = 0;
  list->shift = 63 - __builtin_clzll(MAX(grain, 1));
  list->present = 0;
  list->n_front = list->n_heap = list->n_pool = list->vacant = 0;
}

void pbd_open_list_clear(PbdOpenList *list) {
  g_clear_pointer(&list->front, g_free);
  g_clear_pointer(&list->heap, g_free);
  g_clear_pointer(&list->pool, g_free);
  g_clear_pointer(&list->spare, g_free);
  list->capacity = 0;
}

void pbd_open_list_reserve(PbdOpenList *list, guint32 count) {
  const guint32 needed = MAX(MAX(list->n_front, list->n_heap), list->n_pool + 1) + count;
  if (needed <= list->capacity)
    return;
  list->capacity = needed + needed / 2;
  list->front = g_renew(PbdEntry, list->front, list->capacity);
  list->heap = g_renew(PbdEntry, list->heap, list->capacity);
  list->pool = g_renew(PbdEntry, list->pool, list->capacity);
  list->spare = g_renew(PbdEntry, list->spare, list->capacity);
}

/* Puts `entry` among the `count` sorted entries. */
PBD_INLINE void insert_sorted(PbdEntry *entries, guint32 count, PbdEntry entry) {
  for (; count > 0 && pbd_entry_before(&entries[count - 1], &entry); count--)
    entries[count] = entries[count - 1];
  entries[count] = entry;
}

static void merge(PbdEntry *entries, guint32 half, guint32 count, PbdEntry *spare) {
  const PbdEntry *left = spare, *left_end = spare + half;
  const PbdEntry *right = entries + half, *right_end = entries + count;

  if (pbd_entry_before(right, right - 1))
    return;
  memcpy(spare, entries, half * sizeof *entries);
  while (left < left_end && right < right_end) {
    const gboolean from_right = pbd_entry_before(left, right);
    *entries++ = *(from_right ? right : left);
    right += from_right;
    left += !from_right;
  }
  memcpy(entries, left, (left_end - left) * sizeof *entries);
}

void pbd_entries_sort(PbdEntry *entries, guint32 count, PbdEntry *spare) {
  if (count <= FEW) {
    for (guint32 i = 1; i < count; i++)
      insert_sorted(entries, i, entries[i]);
    return;
  }
  const guint32 half = count / 2;
  pbd_entries_sort(entries, half, spare);
  pbd_entries_sort(entries + half, count - half, spare);
  merge(entries, half, count, spare);
}

static void rise(PbdEntry *heap, guint32 place, PbdEntry entry) {
  for (; place > 0 && pbd_entry_before(&entry, &heap[(place - 1) / 2]); place = (place - 1) / 2)
    heap[place] = heap[(place - 1) / 2];
  heap[place] = entry;
}

void pbd_open_list_insert(PbdOpenList *list, gint64 key, gint64 tie, guint32 way) {
  const PbdEntry entry = {key, tie, way};
  if (key >> list->shift <= list->present &&
      (list->n_front <= FEW || pbd_entry_before(&entry, &list->front[list->n_front - FEW])))
    insert_sorted(list->front, list->n_front++, entry);
  else
    rise(list->heap, list->n_heap++, entry);
}

guint32 pbd_open_list_pop_heap(PbdOpenList *list) {
  PbdEntry *heap = list->heap;
  const guint32 way = heap[0].way, count = --list->n_heap;
  guint32 hole = 0;

  for (guint32 child = 1; child < count; child = 2 * hole + 1) {
    child += pbd_entry_before(&heap[child + 1], &heap[child]) & (child + 1 < count);
    heap[hole] = heap[child];
    hole = child;
  }
  rise(heap, hole, heap[count]);
  return way;
}

/* The first bucket of the ring that holds anything, or PBD_NEVER. */
static gint64 next_bucket(const PbdOpenList *list) {
  for (gint64 ahead = 1; ahead < PBD_RING_SIZE;) {
    const guint slot = (guint)(((guint64)list->present + ahead) % PBD_RING_SIZE);
    const guint64 bits = list->filled[slot / 64] >> slot % 64;
    if (bits != 0)
      return list->present + ahead + __builtin_ctzll(bits);
    ahead += 64 - slot % 64;
  }
  return PBD_NEVER;
}

/* Moves a bucket's open ways to the front, which is empty. */
static void bring_forward(PbdOpenList *list, guint slot, const PbdLedger *ledger) {
  PbdEntry *front = list->front, *pool = list->pool;
  guint32 count = 0, last = 0;

  for (guint32 place = list->ring[slot]; place != 0; place = pool[place].next) {
    front[count] = pool[place];
    count += pbd_ledger_is_open(ledger, pool[place].way);
    last = place;
  }
  pool[last].next = list->vacant;
  list->vacant = list->ring[slot];
  list->ring[slot] = 0;
  list->filled[slot / 64] &= ~((guint64)1 << slot % 64);
  list->n_front = count;
  if (count > 1)
    pbd_entries_sort(front, count, list->spare);
}

void pbd_open_list_advance(PbdOpenList *list, const PbdLedger *ledger) {
  const gint64 heap_bucket = list->n_heap > 0 ? list->heap[0].key >> list->shift : PBD_NEVER;

  while (list->n_front == 0 && heap_bucket > list->present) {
    const gint64 bucket = next_bucket(list);
    if (bucket == PBD_NEVER && list->n_heap == 0)
      return;
    list->present = MIN(bucket, heap_bucket);
    if (bucket != PBD_NEVER && bucket <= heap_bucket)
      bring_forward(list, (guint)bucket % PBD_RING_SIZE, ledger);
  }
}
