/* A ground as bits, so that a straight jump passes 64 cells at a time. */
#pragma once

#include "rules/ground.h"

/* 64 cells of a line. */
typedef struct {
  guint64 stops; /* where a jump ends: at a wall, or just past the end of a wall beside it */
  guint64 finds; /* where a jump that comes this far will end on a jump point, and not at a wall */
} PbdBitWord;

/* The lattice's rows or its columns, with the cells in the order in which a jump meets them. The
 * first words of all lines come first, then the second ones and so on, so that a diagonal finds its
 * words side by side. */
typedef struct {
  guint count, length; /* of lines, and of each in bits */
  guint64 *open;
  PbdBitWord *words;
} PbdBitLines;

struct PbdJumpGrid {
  PbdBitLines lines[PBD_STRAIGHTS]; /* by the direction of the jump */
  guint64 memory[];                 /* of all four */
};

/* One pass over the cells. Free it with g_free(). */
PbdJumpGrid *pbd_jump_grid_new(const PbdGround *ground);

/* Notes that a cell has been opened or closed. */
void pbd_jump_grid_toggle(PbdJumpGrid *grid, PbdCell cell);

typedef struct {
  guint line, place;
} PbdBit;

/* A cell among the lines of each direction. */
typedef struct {
  PbdBit in[PBD_STRAIGHTS];
} PbdCellBits;

PBD_INLINE PbdCellBits pbd_cell_bits(const PbdJumpGrid *grid, PbdCell cell) {
  const guint x = cell.x + 1, y = cell.y + 1;
  return (PbdCellBits){
      {{x, grid->lines[0].length - 1 - y}, {y, x}, {x, y}, {y, grid->lines[3].length - 1 - x}}};
}

PBD_INLINE gsize pbd_bit_word(const PbdBitLines *lines, PbdBit bit) {
  return bit.place / 64 * lines->count + bit.line;
}

/* Whether a jump whose first step is onto `first` finds a jump point, the goal aside. */
PBD_INLINE guint pbd_jump_finds(const PbdBitLines *lines, PbdBit first) {
  return lines->words[pbd_bit_word(lines, first)].finds >> first.place % 64 & 1;
}

/* How far that jump goes to the next jump point or to `goal`. 0 when a wall comes first. */
PBD_INLINE guint pbd_jump_along(const PbdBitLines *lines, PbdBit first, PbdBit goal) {
  const PbdBitWord *word = &lines->words[pbd_bit_word(lines, first)];
  const guint finds = pbd_jump_finds(lines, first);
  guint64 stops = word->stops >> first.place % 64;
  guint length = 1;

  if (G_UNLIKELY(stops == 0)) {
    if (!finds && first.line != goal.line)
      return 0;
    for (length += 64 - first.place % 64; (stops = (word += lines->count)->stops) == 0;)
      length += 64;
  }
  length += __builtin_ctzll(stops);
  if (G_UNLIKELY(first.line == goal.line) && goal.place - first.place < length)
    return goal.place - first.place + 1;
  return length & -finds;
}
