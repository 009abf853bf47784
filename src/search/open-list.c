#include "search/open-list.h"

#include "search/bucket-sort.h"

/* An entry that belongs this near the top of the front is moved there, and not to the heap. */
#define FEW 12

/* Fewer outdated entries than this are not worth a sweep. */
#define SWEEP_SLACK 65536

/* The keys of a whole ring must fit a number. */
#define MOST_GRAIN ((gint64)1 << 48)

#define CHUNK_ENTRIES 84
#define SLAB_CHUNKS 32

struct PbdChunk {
  _Alignas(8) PbdEntry *older; /* the end of the bucket's chunk before this one, or NULL */
  _Alignas(8) PbdChunk *next_vacant;
  gint64 padding[2];
  PbdEntry entries[CHUNK_ENTRIES];
};

G_STATIC_ASSERT(sizeof(PbdChunk) == PBD_CHUNK_BYTES);

static const PbdEntry sentinel = {G_MAXINT64, G_MAXINT64, PBD_NO_RECORD};

/* `end` lies just past one of its entries. */
PBD_INLINE PbdChunk *chunk_of(PbdEntry *end) {
  char *inside = (char *)(end - 1);
  return (PbdChunk *)(inside - (guintptr)inside % PBD_CHUNK_BYTES);
}

PBD_INLINE void vacate(PbdOpenList *list, PbdChunk *chunk) {
  chunk->next_vacant = list->vacant;
  list->vacant = chunk;
}

G_NO_INLINE static void add_slab(PbdOpenList *list) {
  PbdChunk *slab = g_aligned_alloc(SLAB_CHUNKS, sizeof(PbdChunk), PBD_CHUNK_BYTES);

  list->slabs = g_slist_prepend(list->slabs, slab);
  for (int i = SLAB_CHUNKS; i-- > 0;)
    vacate(list, &slab[i]);
}

PbdEntry *pbd_open_list_extend(PbdOpenList *list, guint slot) {
  if (list->vacant == NULL)
    add_slab(list);
  PbdChunk *chunk = list->vacant;

  list->vacant = chunk->next_vacant;
  chunk->older = list->ring[slot];
  list->n_full += chunk->older != NULL;
  list->filled[slot / 64] |= (guint64)1 << slot % 64;
  return chunk->entries;
}

/* Empties a bucket. Unless `store` is NULL, it lists the entries with open states in `picked`,
 * newest first, and returns their number. They last until the next push. */
PBD_INLINE guint32 drain(PbdOpenList *list, guint slot, const PbdNodeStore *store) {
  const PbdEntry **picked = list->picked;
  const PbdScore *scores = store != NULL ? store->scores : NULL;
  gsize count = 0;

  for (PbdEntry *end = list->ring[slot]; end != NULL;) {
    PbdChunk *chunk = chunk_of(end);
    while (store != NULL && end > chunk->entries) {
      picked[count] = --end;
      count += scores[end->state] & PBD_SCORE_OPEN;
    }
    end = chunk->older;
    list->n_full -= end != NULL;
    vacate(list, chunk);
  }
  list->ring[slot] = NULL;
  list->filled[slot / 64] &= ~((guint64)1 << slot % 64);
  return count;
}

static void empty(PbdOpenList *list) {
  for (guint word = 0; word < G_N_ELEMENTS(list->filled); word++)
    while (list->filled[word] != 0)
      drain(list, word * 64 + __builtin_ctzll(list->filled[word]), NULL);
  list->top = list->floor = list->front;
  list->n_heap = 0;
}

PBD_INLINE void set_present(PbdOpenList *list, gint64 bucket) {
  list->present = bucket;
  list->first_key = ((guint64)bucket + 1) << list->shift;
}

void pbd_open_list_reset(PbdOpenList *list, gint64 grain) {
  empty(list);
  list->shift = 63 - __builtin_clzll(CLAMP(grain, 1, MOST_GRAIN));
  list->n_keys = (guint64)(PBD_RING_SIZE - 1) << list->shift;
  set_present(list, 0);
}

void pbd_open_list_clear(PbdOpenList *list) {
  g_clear_pointer(&list->front, g_free);
  g_clear_pointer(&list->heap, g_free);
  g_clear_pointer(&list->picked, g_free);
  empty(list);
  g_clear_slist(&list->slabs, g_aligned_free);
  list->vacant = NULL;
  list->capacity = 0;
}

typedef void (*Visit)(const PbdEntry *entry, gpointer data);

PBD_INLINE void visit_range(const PbdEntry *entry, const PbdEntry *end, Visit visit,
                            gpointer data) {
  for (; entry < end; entry++)
    visit(entry, data);
}

PBD_INLINE void visit_all(const PbdOpenList *list, Visit visit, gpointer data) {
  for (guint word = 0; word < G_N_ELEMENTS(list->filled); word++)
    for (guint64 left = list->filled[word]; left != 0; left &= left - 1)
      for (PbdEntry *end = list->ring[word * 64 + __builtin_ctzll(left)]; end != NULL;
           end = chunk_of(end)->older)
        visit_range(chunk_of(end)->entries, end, visit, data);
  visit_range(list->front + 1, list->top + 1, visit, data);
  visit_range(list->heap, list->heap + list->n_heap, visit, data);
}

PBD_INLINE void zero_score(const PbdEntry *entry, gpointer scores) {
  ((PbdScore *)scores)[entry->state] = 0;
}

void pbd_open_list_forget(const PbdOpenList *list, PbdNodeStore *store) {
  visit_all(list, zero_score, store->scores);
}

typedef struct {
  const PbdNodeStore *store;
  GArray *kept;
} Filter;

PBD_INLINE void keep_if_open(const PbdEntry *entry, gpointer data) {
  const Filter *filter = data;
  if (pbd_store_is_open(filter->store, entry->record))
    g_array_append_vals(filter->kept, entry, 1);
}

GArray *pbd_open_list_entries(const PbdOpenList *list, const PbdNodeStore *store) {
  Filter filter = {store, g_array_new(FALSE, FALSE, sizeof(PbdEntry))};
  visit_all(list, keep_if_open, &filter);
  return filter.kept;
}

static guint32 count_front(const PbdOpenList *list) {
  return list->front != NULL ? list->top - list->front : 0;
}

guint32 pbd_open_list_length(const PbdOpenList *list) {
  return count_front(list) + list->n_heap + list->n_full * CHUNK_ENTRIES;
}

PBD_INLINE gint64 heap_bucket(const PbdOpenList *list) {
  return list->n_heap > 0 ? list->heap[0].key >> list->shift : PBD_NEVER;
}

PBD_INLINE void set_floor(PbdOpenList *list) {
  list->floor = list->front + (heap_bucket(list) > list->present ? 0 : list->capacity);
}

void pbd_open_list_reserve(PbdOpenList *list, guint32 count) {
  const guint32 n_front = count_front(list);
  const guint32 needed = pbd_open_list_length(list) + CHUNK_ENTRIES + count + 1;

  if (needed <= list->capacity)
    return;
  list->capacity = needed + needed / 2;
  list->front = g_renew(PbdEntry, list->front, list->capacity);
  list->front[0] = sentinel;
  list->top = list->front + n_front;
  list->heap = g_renew(PbdEntry, list->heap, list->capacity);
  g_free(list->picked);
  list->picked = g_malloc_n(list->capacity, sizeof(PbdEntry));
  set_floor(list);
}

void pbd_open_list_sweep(PbdOpenList *list, const PbdNodeStore *store, guint32 n_open) {
  if (pbd_open_list_length(list) < 4 * n_open + SWEEP_SLACK)
    return;
  g_autoptr(GArray) kept = pbd_open_list_entries(list, store);

  empty(list);
  for (guint i = 0; i < kept->len; i++)
    pbd_open_list_push(list, g_array_index(kept, PbdEntry, i));
}

void pbd_open_list_insert(PbdOpenList *list, gint64 key, gint64 tie, guint32 record,
                          PbdState state) {
  const PbdEntry entry = {key, tie, record, state};

  if (key >> list->shift <= list->present &&
      (list->top - list->front <= FEW || pbd_entry_before(&entry, list->top - FEW))) {
    pbd_entries_insert(list->top++, entry);
  } else {
    pbd_heap_push(list->heap, list->n_heap++, entry);
    set_floor(list);
  }
}

/* The first bucket of the ring that holds anything, or PBD_NEVER. */
PBD_INLINE gint64 next_bucket(const PbdOpenList *list) {
  for (gint64 ahead = 1; ahead < PBD_RING_SIZE;) {
    const guint slot = (guint)(((guint64)list->present + ahead) % PBD_RING_SIZE);
    const guint64 bits = list->filled[slot / 64] >> slot % 64;
    if (bits != 0)
      return list->present + ahead + __builtin_ctzll(bits);
    ahead += 64 - slot % 64;
  }
  return PBD_NEVER;
}

/* Moves a bucket's entries to the front, which is empty. */
PBD_INLINE void bring_forward(PbdOpenList *list, guint slot, const PbdNodeStore *store) {
  const guint32 count = drain(list, slot, store);

  if (count > 2)
    pbd_bucket_sort(list->picked, count, list->shift, list->front + 1);
  else
    for (guint32 i = 0; i < count; i++)
      pbd_entries_insert(list->front + i, *list->picked[i]);
  list->top += count;
}

/* Puts the first entry on top of the front; FALSE when there is none. */
PBD_INLINE gboolean raise_first(PbdOpenList *list, const PbdNodeStore *store) {
  const gint64 in_heap = heap_bucket(list);

  while (list->top == list->front && in_heap > list->present) {
    const gint64 in_ring = next_bucket(list);
    if (in_ring == PBD_NEVER && list->n_heap == 0)
      return FALSE;
    set_present(list, MIN(in_ring, in_heap));
    if (in_ring != PBD_NEVER && in_ring <= in_heap)
      bring_forward(list, (guint)in_ring % PBD_RING_SIZE, store);
  }
  if (list->n_heap > 0 && pbd_entry_before(list->heap, list->top))
    pbd_heap_pop(list->heap, list->n_heap--, ++list->top);
  return list->top > list->front;
}

gboolean pbd_open_list_advance(PbdOpenList *list, const PbdNodeStore *store) {
  gboolean raised;

  while ((raised = raise_first(list, store)) && !(store->scores[list->top->state] & PBD_SCORE_OPEN))
    list->top--;
  set_floor(list);
  return raised;
}
