/* Carrying a rectangle of cells, with all that is on it, to another place or another board. */
#pragma once

#include "board/pieces.h"

/* Where a rectangle goes and which way round. It is transposed first and flipped afterwards. */
typedef struct {
  PbdRect from;
  PbdCell to; /* the top left corner, afterwards */
  gboolean transpose, flip_x, flip_y;
} PbdPlacement;

PbdRect pbd_placement_target(const PbdPlacement *placement);

/* Whether a terrain id means the same on both boards. */
gboolean pbd_same_terrains(const PbdSetup *a, const PbdSetup *b);

/* Opens the cells and takes away the pieces, the start and the goal within `rect`. */
void pbd_region_clear(PbdBoard *board, PbdRect rect);

/* Replaces the target, which must lie on `board`, with a region of `source`. Terrains that `board`
 * lacks come along, and so do the start and the goal. The board's own start and goal are never
 * walled in or covered. Fails at the limit on terrains or pieces, and `board` is then of no use. */
gboolean pbd_region_stamp(PbdBoard *board, const PbdBoard *source, const PbdPlacement *placement,
                          GError **error);

/* Moves the cells that the board's design checks name along with the region. */
void pbd_region_move_checks(PbdBoard *board, const PbdPlacement *placement);

/* A new board of the given size with `board`'s settings, the region and nothing else. Design
 * checks that name a cell outside the region are dropped. */
PbdBoard *pbd_region_extract(const PbdBoard *board, const PbdPlacement *placement, int width,
                             int height);

PbdBoard *pbd_crop(const PbdBoard *board, PbdRect rect);

/* The anchor's x and y are each 0 (left or top), 1 (middle) or 2 (right or bottom). */
typedef struct {
  int width, height;
  PbdCell anchor;
} PbdResize;

/* The part of the board that stays, and where it goes. */
PbdPlacement pbd_resize_placement(const PbdBoard *board, const PbdResize *resize);
PbdBoard *pbd_resize(const PbdBoard *board, const PbdResize *resize);

typedef struct {
  guint pieces, checks;
  gboolean start, goal;
} PbdLoss;

/* What keeping only `rect` would cut off. */
PbdLoss pbd_crop_loss(const PbdBoard *board, PbdRect rect);

/* The same in translated sentences, one to a line, or NULL when only ground would go. */
char *pbd_crop_warning(const PbdBoard *board, PbdRect rect);
