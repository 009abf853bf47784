#include "search/entries.h"

#include <string.h>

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
  for (guint32 run = 1; run < count; run *= 2)
    for (guint32 first = 0; first + run < count; first += 2 * run)
      merge(entries + first, run, MIN(2 * run, count - first), spare);
}

void pbd_heap_push(PbdEntry *heap, guint32 count, PbdEntry entry) {
  guint32 place = count;
  for (; place > 0 && pbd_entry_before(&entry, &heap[(place - 1) / 2]); place = (place - 1) / 2)
    heap[place] = heap[(place - 1) / 2];
  heap[place] = entry;
}

/* The hole sinks to the bottom, and the last entry rises from there. */
void pbd_heap_pop(PbdEntry *heap, guint32 count, PbdEntry *first) {
  const PbdEntry last = heap[--count];
  guint32 hole = 0;

  *first = heap[0];
  for (guint32 child = 1; child < count; child = 2 * hole + 1) {
    child += pbd_entry_before(&heap[child + 1], &heap[child]) & (child + 1 < count);
    heap[hole] = heap[child];
    hole = child;
  }
  for (; hole > 0 && !pbd_entry_before(&heap[(hole - 1) / 2], &last); hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = last;
}
