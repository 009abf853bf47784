#include "search/bulk.h"

#include <sys/mman.h>
#include <unistd.h>

static gpointer advise(char *memory, gsize size) {
#ifdef MADV_HUGEPAGE
  if (size >= PBD_BULK_BYTES) {
    const gsize into_page = (guintptr)memory % (gsize)sysconf(_SC_PAGESIZE);
    madvise(memory - into_page, size + into_page, MADV_HUGEPAGE);
  }
#endif
  return memory;
}

gpointer pbd_bulk_new(gsize count, gsize item_size) {
  return advise(g_malloc_n(count, item_size), count * item_size);
}

gpointer pbd_bulk_new0(gsize count, gsize item_size) {
  return advise(g_malloc0_n(count, item_size), count * item_size);
}
