/* A table whose rows are asked for as they come into view: an emblem, a title and a few numbers. */
#pragma once

#include "app/tactics/emblem.h"
#include "app/tactics/panel.h"

#define PBD_LISTING_NUMBERS 4

/* The listing frees the texts. It leaves out the numbers that are NULL. */
typedef struct {
  PbdEmblem emblem;
  char *title;
  char *numbers[PBD_LISTING_NUMBERS];
} PbdListingRow;

/* `index` is below the count last given, which may be out of date until the next refresh. */
typedef void (*PbdListingFunc)(PbdPanel *panel, guint index, PbdListingRow *row);

typedef enum {
  PBD_CHOOSE_NONE,
  PBD_CHOOSE_ONE,
  PBD_CHOOSE_MANY,
} PbdListingChoice;

#define PBD_TYPE_LISTING (pbd_listing_get_type())
G_DECLARE_FINAL_TYPE(PbdListing, pbd_listing, PBD, LISTING, GtkBox)

/* Returns the selection, whose changes refresh the panel. */
GtkSelectionModel *pbd_listing_attach(PbdListing *self, PbdPanel *panel, PbdListingFunc fill,
                                      PbdListingChoice choice);

/* Asks for the rows again. `titles` has one for the rows' titles, one for each number, and NULL. */
void pbd_listing_update(PbdListing *self, const char *const *titles, guint count);

/* Selects one row and scrolls to it. */
void pbd_listing_choose(PbdListing *self, guint index);
