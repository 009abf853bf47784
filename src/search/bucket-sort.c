#include "search/bucket-sort.h"

#include <string.h>

/* A rough key holds the top of what the keys differ in, then of the tie, and then the age. */
#define KEY_BITS 9
#define TIE_BITS 16
#define AGE_BITS 7

/* Up to this many entries are sorted by comparing all with all, GROUP at a time. */
#define MOST_RANKED (1 << AGE_BITS)
#define GROUP 16

/* More are sorted by counting, into so many bins for each and in all. */
#define BINS_EACH 3
#define MOST_BINS 4096

/* An entry that is further than this from its place calls for a merge sort. */
#define NEAR 16

/* Four numbers that are worked on at once. A comparison gives -1 where it holds. */
typedef gint32 Quad __attribute__((vector_size(16)));

typedef union {
  gint32 each[MOST_RANKED + GROUP];
  Quad quads[(MOST_RANKED + GROUP) / 4];
} Numbers;

PBD_INLINE gint32 rough_key(const PbdEntry *entry, int shift, guint32 newer) {
  const guint32 key = (guint32)((guint64)entry->key << KEY_BITS >> shift);
  const guint32 tie = (guint32)((guint64)entry->tie >> shift) % (1 << TIE_BITS);
  return (gint32)(((key << TIE_BITS | tie) << AGE_BITS | (MOST_RANKED - 1 - newer)) ^ 1u << 31);
}

/* An entry's place is the number of higher keys. */
PBD_INLINE void place_by_rank(const PbdEntry **picked, gsize count, int shift, PbdEntry *sorted) {
  Numbers keys, places;

  for (gsize i = 0; i < count; i++)
    keys.each[i] = rough_key(picked[i], shift, i);
  for (int i = 0; i < GROUP; i++)
    keys.each[count + i] = G_MININT32;
  for (gsize first = 0; first < count; first += GROUP) {
    const Quad *group = keys.quads + first / 4;
    Quad higher[GROUP / 4] = {0};
    for (const Quad *others = keys.quads; others < keys.quads + (count + 3) / 4; others++) {
#pragma GCC unroll 16
      for (int k = 0; k < GROUP; k++)
        higher[k % 4] -= (*others)[k / 4] > group[k % 4];
    }
#pragma GCC unroll 4
    for (int k = 0; k < GROUP / 4; k++)
      places.quads[first / 4 + k] = higher[k];
  }
  for (gsize i = 0; i < count; i++)
    sorted[places.each[i]] = *picked[i];
}

typedef struct {
  gint64 low, high;
} Range;

PBD_INLINE void widen(Range *range, gint64 value) {
  *range = (Range){MIN(range->low, value), MAX(range->high, value)};
}

PBD_INLINE gsize bin_of(const PbdEntry *entry, gboolean by_key, Range range, int shift) {
  return ((guint64)range.high - (guint64)(by_key ? entry->key : entry->tie)) >> shift;
}

/* One stable pass of a counting sort, by the top bits of the key or the tie, highest first. */
PBD_INLINE void distribute(const PbdEntry **from, gsize count, Range range, gboolean by_key,
                           const PbdEntry **to) {
  const guint32 most = MIN(BINS_EACH * count, MOST_BINS);
  const guint64 span = (guint64)range.high - (guint64)range.low;
  const int shift = span < most ? 0 : 64 - __builtin_clzll(span / most);
  guint32 starts[MOST_BINS + 1];

  memset(starts, 0, ((span >> shift) + 2) * sizeof *starts);
  for (gsize i = 0; i < count; i++)
    starts[bin_of(from[i], by_key, range, shift) + 1]++;
#pragma GCC unroll 4
  for (guint32 bin = 0, sum = 0; bin <= span >> shift; bin++)
    starts[bin] = sum += starts[bin];
  for (gsize i = 0; i < count; i++)
    to[starts[bin_of(from[i], by_key, range, shift)]++] = from[i];
}

G_NO_INLINE static void place_by_counting(const PbdEntry **picked, gsize count, PbdEntry *sorted) {
  Range keys = {G_MAXINT64, G_MININT64}, ties = keys;

  for (gsize i = 0; i < count; i++) {
    widen(&keys, picked[i]->key);
    widen(&ties, picked[i]->tie);
  }
  if (ties.low != ties.high) {
    distribute(picked, count, ties, FALSE, picked + count);
    picked += count;
  }
  if (keys.low != keys.high) {
    distribute(picked, count, keys, TRUE, picked + count);
    picked += count;
  }
  for (gsize i = 0; i < count; i++)
    sorted[i] = *picked[i];
}

/* Moves an entry back among the sorted ones ahead of it. FALSE if it belongs too far back. */
G_NO_INLINE static gboolean move_back(const PbdEntry *first, PbdEntry *entry) {
  if (entry - first > NEAR && pbd_entry_before(entry - NEAR, entry))
    return FALSE;
  pbd_entries_insert(entry - 1, *entry);
  return TRUE;
}

/* Sorts entries that are nearly in order, and any others in reasonable time. */
PBD_INLINE void settle(PbdEntry *entries, gsize count, PbdEntry *spare) {
  for (PbdEntry *next = entries + 1; next < entries + count; next++)
    if (G_UNLIKELY(pbd_entry_before(next - 1, next)) && !move_back(entries, next)) {
      pbd_entries_sort(entries, count, spare);
      return;
    }
}

void pbd_bucket_sort(const PbdEntry **picked, guint32 count, int shift, PbdEntry *sorted) {
  if (count <= MOST_RANKED)
    place_by_rank(picked, count, shift, sorted);
  else
    place_by_counting(picked, count, sorted);
  settle(sorted, count, (PbdEntry *)picked);
}
