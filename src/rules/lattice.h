/* Numbers the cells of a rectangle and of a margin one cell wide around it, so that a neighbour is
 * an addition away and no search checks bounds. */
#pragma once

#include "board/grid.h"
#include "search/node-store.h"

/* The square grid's directions as constants, for the code that is specialised to it. */
#define PBD_STRAIGHTS 4
#define PBD_HEXAGON_SIDES 6

static const PbdCell pbd_square_steps[] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                           {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

typedef struct {
  const PbdGrid *grid;
  PbdRect area;
  int stride;
  guint32 size;
  guint64 reciprocal;                      /* of the stride, to divide by multiplying */
  int offsets[2][PBD_MAX_DIRECTIONS];      /* to the neighbours of a cell of each parity */
  PbdCell axial_steps[PBD_MAX_DIRECTIONS]; /* the same in axial coordinates */
} PbdLattice;

static inline PbdLattice pbd_lattice(const PbdGrid *grid, PbdRect area) {
  PbdLattice lattice = {.grid = grid, .area = area, .stride = area.width + 2};
  lattice.size = (guint32)lattice.stride * (area.height + 2);
  lattice.reciprocal = ((guint64)1 << 40) / lattice.stride + 1;
  for (int parity = 0; parity < 2; parity++)
    for (int d = 0; d < grid->n_directions; d++) {
      const PbdCell step = grid->directions[d].step[parity];
      lattice.offsets[parity][d] = step.y * lattice.stride + step.x;
    }
  for (int d = 0; d < grid->n_directions; d++)
    lattice.axial_steps[d] = pbd_grid_to_axial(grid, grid->directions[d].step[0]);
  return lattice;
}

PBD_INLINE guint32 pbd_lattice_index(const PbdLattice *lattice, PbdCell cell) {
  return (cell.y - lattice->area.y + 1) * lattice->stride + cell.x - lattice->area.x + 1;
}

/* Counted from the margin. */
PBD_INLINE int pbd_lattice_row(guint64 reciprocal, guint32 index) {
  return (int)(index * reciprocal >> 40);
}

PBD_INLINE PbdCell pbd_lattice_cell(const PbdLattice *lattice, guint32 index) {
  const int row = pbd_lattice_row(lattice->reciprocal, index);
  return (PbdCell){(int)index - row * lattice->stride + lattice->area.x - 1,
                   row + lattice->area.y - 1};
}

PBD_INLINE const int *pbd_lattice_offsets(const PbdLattice *lattice, guint32 index) {
  if (pbd_grid_is_square(lattice->grid))
    return lattice->offsets[0];
  return lattice->offsets[pbd_grid_parity(lattice->grid, pbd_lattice_cell(lattice, index))];
}

/* The part of the area that holds a cell and all its neighbours. */
static inline PbdRect pbd_lattice_around(const PbdLattice *lattice, PbdCell cell) {
  return pbd_rect_intersect((PbdRect){cell.x - 1, cell.y - 1, 3, 3}, lattice->area);
}

/* Each coordinate is -1, 0 or 1. */
static inline PbdCell pbd_cell_towards(PbdCell from, PbdCell to) {
  return (PbdCell){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

/* A jump on squares goes diagonally as far as it can, and then straight. */
static inline PbdCell pbd_jump_last_step(PbdCell from, PbdCell to) {
  const int across = ABS(to.x - from.x), down = ABS(to.y - from.y);
  const PbdCell step = pbd_cell_towards(from, to);
  return (PbdCell){step.x * (across >= down), step.y * (down >= across)};
}

/* Where its diagonal part ends. */
static inline PbdCell pbd_jump_bend(PbdCell from, PbdCell to) {
  const int diagonals = MIN(ABS(to.x - from.x), ABS(to.y - from.y));
  const PbdCell step = pbd_cell_towards(from, to);
  return (PbdCell){from.x + diagonals * step.x, from.y + diagonals * step.y};
}
