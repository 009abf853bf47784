/* A set of a board's cells, one bit to a cell, and the shapes that tools add to one. Whatever
 * falls off the board is left out. */
#pragma once

#include "board/board.h"

typedef struct PbdCellSet PbdCellSet;

PbdCellSet *pbd_cell_set_new(const PbdBoard *board);
void pbd_cell_set_free(PbdCellSet *set);
gboolean pbd_cell_set_has(const PbdCellSet *set, PbdCell cell);

/* Moves `run` on to the next stretch of cells within one row, in reading order. Start from a
 * zeroed one. Returns FALSE after the last. */
gboolean pbd_cell_set_next_run(const PbdCellSet *set, PbdRect *run);

void pbd_cell_set_add_rect(PbdCellSet *set, PbdRect rect);
void pbd_cell_set_add_frame(PbdCellSet *set, PbdRect rect, int thickness);

/* A line drawn with a square nib of side `size`. In a `sealed` one each cell shares an edge with
 * the next, so that not even a diagonal step gets through. */
void pbd_cell_set_add_line(PbdCellSet *set, PbdCell from, PbdCell to, int size, gboolean sealed);

/* The cells of `seed`'s terrain that edges join to it. With `by_piece` they must also hold a
 * piece that looks like the seed's, or none if it has none. */
PbdCellSet *pbd_cell_set_flood(const PbdBoard *board, PbdCell seed, gboolean by_piece);

/* The cells under a square nib of side `size`. */
PbdRect pbd_nib_rect(PbdCell cell, int size);

/* The rectangle with these two corners. */
PbdRect pbd_rect_between(PbdCell a, PbdCell b);

/* The cell of the board that is nearest to `cell`. */
PbdCell pbd_nearest_cell(const PbdBoard *board, PbdCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdCellSet, pbd_cell_set_free)
