/* The controls for the one question that an imported file leaves open.
 *
 * Signal "changed", when the user gives another answer. */
#pragma once

#include <gtk/gtk.h>

#include "formats/format.h"

#define PBD_TYPE_IMPORT_OPTIONS (pbd_import_options_get_type())
G_DECLARE_FINAL_TYPE(PbdImportOptions, pbd_import_options, PBD, IMPORT_OPTIONS, GtkBox)

/* Shows the import's question, answered as it was read. Call it once. */
void pbd_import_options_ask(PbdImportOptions *self, const PbdImport *import,
                            const PbdReadOptions *taken);

/* The answer. The caller frees its `collision` with g_strfreev(). */
PbdReadOptions pbd_import_options_get(PbdImportOptions *self);
