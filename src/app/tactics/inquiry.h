/* A panel's question about a board, answered in the background and kept until the question changes
 * or the panel is hidden. As a widget it shows slow work, with a button to stop it.
 * It emits "answered". */
#pragma once

#include "app/tactics/panel.h"

/* Each kind of inquiry uses the fields that it needs, and leaves the rest zero. */
typedef struct {
  const PbdBoard *board;
  PbdCell from, to;
  int count;
  gboolean option;
  const char *side;
} PbdQuery;

typedef struct {
  /* Runs on a worker thread. It may set `progress` atomically, up to the query's `count`. */
  gpointer (*answer)(const PbdQuery *query, int *progress, GCancellable *cancellable,
                     GError **error);
  GDestroyNotify free;
  const char *caption; /* marked with N_(); without one the inquiry never shows itself */
} PbdInquiryKind;

#define PBD_TYPE_INQUIRY (pbd_inquiry_get_type())
G_DECLARE_FINAL_TYPE(PbdInquiry, pbd_inquiry, PBD, INQUIRY, GtkBox)

void pbd_inquiry_attach(PbdInquiry *self, const PbdInquiryKind *kind, PbdPanel *panel);

/* The answer, or NULL while there is none: the panel is refreshed when one comes. A query without a
 * board asks nothing. */
gconstpointer pbd_inquiry_ask(PbdInquiry *self, PbdQuery query);

/* The answer when it is about this very board, so that nothing stale is drawn; otherwise NULL. */
gconstpointer pbd_inquiry_answer(PbdInquiry *self, const PbdBoard *board);
