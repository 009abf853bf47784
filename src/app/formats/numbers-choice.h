/* Radio buttons for what a matrix's numbers mean.
 *
 * Action "numbers.choose", with a name from pbd_numbers_names. Signal "changed", for the user's
 * choices only. */
#pragma once

#include <gtk/gtk.h>

#include "formats/format.h"

#define PBD_TYPE_NUMBERS_CHOICE (pbd_numbers_choice_get_type())
G_DECLARE_FINAL_TYPE(PbdNumbersChoice, pbd_numbers_choice, PBD, NUMBERS_CHOICE, GtkBox)

/* PBD_NUMBERS_UNKNOWN until one is set or chosen. */
PbdNumbers pbd_numbers_choice_get(PbdNumbersChoice *self);
void pbd_numbers_choice_set(PbdNumbersChoice *self, PbdNumbers numbers);
