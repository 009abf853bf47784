/* A priority queue of numbered items, for the searches behind the K cheapest paths. */
#pragma once

#include "rules/value.h"

typedef struct {
  PbdCost cost;
  gint64 tie; /* the lower of two equal costs' ties leaves first */
  guint item;
} PbdQueued;

/* A GArray of PbdQueued, kept as a binary heap. */
GArray *pbd_queue_new(void);
void pbd_queue_push(GArray *queue, PbdQueued entry);

/* Takes the cheapest entry; FALSE when there is none. */
gboolean pbd_queue_pop(GArray *queue, PbdQueued *entry);
