/* The order of an open list, with a sort and a binary heap that keep it for any keys. */
#pragma once

#include "search/node-store.h"

/* Entries are taken by key, then by tie, then oldest first. */
typedef struct {
  gint64 key, tie;
  guint32 record;
  PbdState state;
} PbdEntry;

/* Each comparison carries into the next, which spares the processor two guesses. */
PBD_INLINE gboolean pbd_entry_before(const PbdEntry *a, const PbdEntry *b) {
  return a->key - (a->tie - (a->record < b->record) < b->tie) < b->key;
}

/* Sorts so that the first to be taken comes last. `spare` has room for as many entries. */
void pbd_entries_sort(PbdEntry *entries, guint32 count, PbdEntry *spare);

/* `count` is the heap's length before the call, and a push needs room for one more. */
void pbd_heap_push(PbdEntry *heap, guint32 count, PbdEntry entry);
void pbd_heap_pop(PbdEntry *heap, guint32 count, PbdEntry *first);

/* Adds `entry` to sorted ones that end in `last` and begin with one that is taken after it. */
PBD_INLINE void pbd_entries_insert(PbdEntry *last, PbdEntry entry) {
  for (; pbd_entry_before(last, &entry); last--)
    last[1] = last[0];
  last[1] = entry;
}
