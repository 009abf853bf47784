/* What the Lua table and the C header share: a board with its solved path, as source code. */
#pragma once

#include "formats/cells.h"
#include "formats/codec.h"
#include "rules/solver.h"

/* Searches the board. `outcome` is left NULL when it has no start or no goal. */
gboolean pbd_code_solve(const PbdExport *export, PbdOutcome **outcome, GError **error);

/* A row in braces on each line: what each cell costs the unit on the start cell. */
void pbd_code_append_costs(GString *out, const PbdBoard *board);

/* The same with each cell's terrain id, plus `first`. */
void pbd_code_append_terrain_ids(GString *out, const PbdBoard *board, int first);

/* Numbers with a full stop in every locale. */
PbdText pbd_code_price(PbdPrice price);
PbdText pbd_code_cost(PbdCost cost);

guint pbd_code_keeps(const PbdBoard *board, const PbdWriteOptions *options);
