/* The parts of the .pathboard file that a Tiled map carries too. */
#pragma once

#include "formats/codec.h"
#include "formats/fields.h"

#define PBD_NATIVE_VERSION 1
#define PBD_MAX_CLASS_COSTS 1000 /* for each terrain */

/* The settings are all of the setup but its terrains, start and goal. */
void pbd_native_read_settings(PbdFields root, PbdSetup *setup);
json_t *pbd_native_settings(const PbdSetup *setup);

/* One entry of "pieces", less its "at". */
PbdPiece pbd_native_read_piece(PbdFields fields);

/* Defines one entry of "terrains". Returns its id, or -1 with a fault. */
int pbd_native_read_terrain(PbdFields fields, const char *key, PbdBoard *board);
json_t *pbd_native_terrain(const PbdBoard *board, PbdTerrainId id);

gboolean pbd_native_export(PbdExport *export, GError **error);
