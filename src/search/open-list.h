/* A priority queue that keeps an exact order at about the price of a bucket queue.
 *
 * Keys a little ahead of the present wait unsorted in a ring of buckets. A bucket is sorted when
 * its turn comes, and becomes the front. What fits neither goes to a binary heap. */
#pragma once

#include "search/entries.h"

#define PBD_RING_SIZE 4096

/* A bucket is a chain of chunks. Each is aligned to its size and ends in its entries, so the place
 * for a bucket's next entry also tells its chunk and whether that is full. */
#define PBD_CHUNK_BYTES 2048

typedef struct PbdChunk PbdChunk;

typedef struct {
  int shift;                 /* a key's bucket is key >> shift */
  gint64 present;            /* the ring holds later buckets only, and the front no later one */
  guint64 first_key, n_keys; /* what the ring has room for */
  PbdEntry *front;           /* sorted, with the first to be taken last; front[0] is a sentinel */
  PbdEntry *top;             /* the front's last */
  PbdEntry *floor;           /* the front comes before the heap while its top is above this */
  PbdEntry *heap;
  const PbdEntry **picked; /* for sorting a bucket */
  guint32 n_heap, capacity;
  guint32 n_full;   /* chunks behind the newest of their bucket */
  PbdChunk *vacant; /* a chain */
  GSList *slabs;    /* what the chunks are cut from */
  guint64 filled[PBD_RING_SIZE / 64];
  PbdEntry *ring[PBD_RING_SIZE]; /* the place for each bucket's next entry, or NULL */
} PbdOpenList;

/* Empties a list that is zeroed or in use. Keys within `grain` of each other may share a bucket. */
void pbd_open_list_reset(PbdOpenList *list, gint64 grain);
void pbd_open_list_clear(PbdOpenList *list);

/* PbdEntry: those of the records that are open, in no order. */
GArray *pbd_open_list_entries(const PbdOpenList *list, const PbdNodeStore *store);

/* Zeroes the scores of all the states that it holds. */
void pbd_open_list_forget(const PbdOpenList *list, PbdNodeStore *store);

/* How many entries take memory, outdated ones included, but for each bucket's newest chunk. */
guint32 pbd_open_list_length(const PbdOpenList *list);

/* Makes room for `count` more pushes. */
void pbd_open_list_reserve(PbdOpenList *list, guint32 count);

/* Drops the entries of records that were improved on, once they far outnumber the `n_open` others.
 */
void pbd_open_list_sweep(PbdOpenList *list, const PbdNodeStore *store, guint32 n_open);

/* The slow halves of push and pop. */
void pbd_open_list_insert(PbdOpenList *list, gint64 key, gint64 tie, guint32 record,
                          PbdState state);
PbdEntry *pbd_open_list_extend(PbdOpenList *list, guint slot);
gboolean pbd_open_list_advance(PbdOpenList *list, const PbdNodeStore *store);

PBD_INLINE void pbd_open_list_push(PbdOpenList *list, PbdEntry entry) {
  if (G_LIKELY((guint64)entry.key - list->first_key < list->n_keys)) {
    const gsize slot = ((guint64)entry.key >> list->shift) % PBD_RING_SIZE;
    PbdEntry *place = list->ring[slot];
    if (G_UNLIKELY((guintptr)place % PBD_CHUNK_BYTES == 0))
      place = pbd_open_list_extend(list, slot);
    *place = entry;
    list->ring[slot] = place + 1;
  } else if (G_LIKELY(entry.key < (gint64)list->first_key && pbd_entry_before(&entry, list->top))) {
    *++list->top = entry;
  } else {
    pbd_open_list_insert(list, entry.key, entry.tie, entry.record, entry.state);
  }
}

/* Takes the first entry whose state is open, though perhaps by a better record, or returns NULL.
 * The entry lasts until the next push. */
PBD_INLINE const PbdEntry *pbd_open_list_pop(PbdOpenList *list, const PbdNodeStore *store) {
  const gboolean ready =
      list->top > list->floor && store->scores[list->top->state] & PBD_SCORE_OPEN;
  return G_LIKELY(ready) || pbd_open_list_advance(list, store) ? list->top-- : NULL;
}
