#include "analysis/link/memory.h"

#define FIRST_SIZE 256
#define LAST_SIZE (1 << 22) /* 64 MiB */
#define PROBES 8

/* Also the fingerprint of the cleared board, which is never lost. */
static gboolean is_empty(PbdFingerprint slot) {
  return slot.low == 0 && slot.high == 0;
}

/* The slot that holds the position, else a free one, else one to overwrite. */
static PbdFingerprint *find(const PbdMemory *memory, PbdFingerprint position) {
  for (gsize probe = 0; probe < PROBES; probe++) {
    PbdFingerprint *slot = &memory->slots[(position.low + probe) & (memory->size - 1)];
    if (is_empty(*slot) || (slot->low == position.low && slot->high == position.high))
      return slot;
  }
  return &memory->slots[(position.low + position.high % PROBES) & (memory->size - 1)];
}

void pbd_memory_init(PbdMemory *memory) {
  *memory = (PbdMemory){g_new0(PbdFingerprint, FIRST_SIZE), FIRST_SIZE, 0};
}

void pbd_memory_clear(PbdMemory *memory) {
  g_clear_pointer(&memory->slots, g_free);
}

static void grow(PbdMemory *memory) {
  g_autofree PbdFingerprint *old = memory->slots;
  const gsize old_size = memory->size;
  memory->size *= 2;
  memory->slots = g_new0(PbdFingerprint, memory->size);
  for (gsize i = 0; i < old_size; i++)
    if (!is_empty(old[i]))
      *find(memory, old[i]) = old[i];
}

void pbd_memory_add(PbdMemory *memory, PbdFingerprint position) {
  if (memory->used * 2 > memory->size && memory->size < LAST_SIZE)
    grow(memory);
  PbdFingerprint *slot = find(memory, position);
  memory->used += is_empty(*slot);
  *slot = position;
}

gboolean pbd_memory_holds(const PbdMemory *memory, PbdFingerprint position) {
  const PbdFingerprint *slot = find(memory, position);
  return !is_empty(*slot) && slot->low == position.low && slot->high == position.high;
}
