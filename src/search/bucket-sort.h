/* Sorts the entries of one bucket. It orders them roughly without a branch to guess wrong, and then
 * mends the few that are out of place. */
#pragma once

#include "search/entries.h"

/* Copies the `count` entries that `picked` points at to `sorted`, in the order of
 * pbd_entries_sort(). They come newest first, and their keys differ only in the lowest `shift`
 * bits. The entry ahead of `sorted` must be one that is taken after any other. `picked` has room
 * for three times as many pointers, and is used up. */
void pbd_bucket_sort(const PbdEntry **picked, guint32 count, int shift, PbdEntry *sorted);
