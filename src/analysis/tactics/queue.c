#include "analysis/tactics/queue.h"

static gboolean precedes(const PbdQueued *a, const PbdQueued *b) {
  return a->cost != b->cost ? a->cost < b->cost : a->tie < b->tie;
}

GArray *pbd_queue_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(PbdQueued));
}

void pbd_queue_push(GArray *queue, PbdQueued entry) {
  guint hole = queue->len;
  g_array_append_val(queue, entry);

  PbdQueued *heap = &g_array_index(queue, PbdQueued, 0);
  for (; hole > 0 && precedes(&entry, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
}

gboolean pbd_queue_pop(GArray *queue, PbdQueued *entry) {
  if (queue->len == 0)
    return FALSE;

  PbdQueued *heap = &g_array_index(queue, PbdQueued, 0);
  const guint length = queue->len - 1;
  guint hole = 0;
  *entry = heap[0];
  for (guint child = 1; child < length; hole = child, child = 2 * child + 1) {
    if (child + 1 < length && precedes(&heap[child + 1], &heap[child]))
      child++;
    if (!precedes(&heap[child], &heap[length]))
      break;
    heap[hole] = heap[child];
  }
  heap[hole] = heap[length];
  g_array_set_size(queue, length);
  return TRUE;
}
