/* The positions that are known to be lost. Its size is bounded: when it is full it forgets some,
 * which costs time and never a wrong answer. Private to this folder. */
#pragma once

#include "analysis/link/table.h"

typedef struct {
  PbdFingerprint *slots;
  gsize size, used;
} PbdMemory;

void pbd_memory_init(PbdMemory *memory);
void pbd_memory_clear(PbdMemory *memory);
void pbd_memory_add(PbdMemory *memory, PbdFingerprint position);
gboolean pbd_memory_holds(const PbdMemory *memory, PbdFingerprint position);
