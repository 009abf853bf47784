#include "rules/jump-grid.h"

#include "search/bulk.h"

enum {
  NORTH,
  EAST,
  SOUTH,
  WEST
};

PBD_INLINE guint64 find_stops(const PbdBitLines *lines, gsize index) {
  const guint64 *open = lines->open + index;
  guint64 stops = ~*open;

  for (const guint64 *beside = open - 1; beside <= open + 1; beside += 2)
    stops |= *beside & ~(*beside << 1 | *(beside - lines->count) >> 63);
  return stops;
}

/* Works out a word from the one after it. Each jump point spreads back to the stop before it, in
 * strides that double. Returns whether that changed anything for the word before. */
PBD_INLINE gboolean survey(PbdBitLines *lines, gsize index) {
  PbdBitWord *word = &lines->words[index];
  const guint64 old = word->finds, stops = find_stops(lines, index);
  guint64 clear = ~stops;
  guint64 found = (lines->open[index] & stops) | (clear & word[lines->count].finds << 63);

#pragma GCC unroll 6
  for (int stride = 1; stride < 64; stride *= 2) {
    found |= clear & found >> stride;
    clear &= clear >> stride;
  }
  *word = (PbdBitWord){stops, found};
  return ((found ^ old) & 1) != 0;
}

static gsize count_words(const PbdBitLines *lines) {
  return (gsize)lines->length / 64 * lines->count;
}

/* The first and the last line are the lattice's rim, where no jump goes. */
static void survey_all(PbdBitLines *lines) {
  for (gsize end = count_words(lines); end > 0; end -= lines->count)
    for (gsize index = end - lines->count + 1; index < end - 1; index++)
      survey(lines, index);
}

static void flip_bits(PbdBitLines *lines, PbdBit first, guint8 bits) {
  lines->open[pbd_bit_word(lines, first)] ^= (guint64)bits << first.place % 64;
}

/* Enters a square of cells in the rows and in the columns. A row may get stray bits past its end,
 * where no jump comes. */
static void put_square(PbdJumpGrid *grid, const guint8 *flags, PbdCell corner, int width,
                       int height) {
  const guint64 gather_lanes = G_GUINT64_CONSTANT(0x0102040810204080);
  guint64 columns = 0;

  for (int y = corner.y; y < MIN(corner.y + PBD_LANES, height); y++) {
    const guint64 lanes = pbd_open_lanes(flags + y * width + corner.x);
    flip_bits(&grid->lines[EAST], (PbdBit){y, corner.x}, lanes * gather_lanes >> 56);
    columns |= lanes << (y - corner.y);
  }
  for (int x = corner.x; x < MIN(corner.x + PBD_LANES, width); x++, columns >>= 8)
    flip_bits(&grid->lines[SOUTH], (PbdBit){x, corner.y}, (guint8)columns);
}

static guint64 reverse_bits(guint64 bits) {
  bits = GUINT64_SWAP_LE_BE(bits);
#pragma GCC unroll 3
  for (int width = 4; width > 0; width /= 2) {
    const guint64 low = G_MAXUINT64 / ((1u << width) + 1);
    bits = (bits & low) << width | (bits >> width & low);
  }
  return bits;
}

static void mirror(PbdBitLines *to, const PbdBitLines *from) {
  const gsize last = count_words(from) - from->count;

  for (gsize first = 0; first <= last; first += from->count)
    for (guint line = 0; line < from->count; line++)
      to->open[last - first + line] = reverse_bits(from->open[first + line]);
}

/* Without their memory. */
static PbdBitLines lines_of(const PbdLattice *lattice, int direction) {
  const guint width = lattice->stride, height = lattice->area.height + 2;
  return direction == EAST || direction == WEST ? (PbdBitLines){height, (width + 63) / 64 * 64}
                                                : (PbdBitLines){width, (height + 63) / 64 * 64};
}

/* Each line has a blank word after its PbdBitWord, and one before its open bits. */
static gsize count_numbers(PbdBitLines lines) {
  return 3 * (count_words(&lines) + lines.count);
}

PbdJumpGrid *pbd_jump_grid_new(const PbdGround *ground) {
  const PbdLattice *lattice = &ground->lattice;
  const int width = lattice->stride, height = lattice->area.height + 2;
  const gsize numbers =
      2 * (count_numbers(lines_of(lattice, EAST)) + count_numbers(lines_of(lattice, SOUTH)));
  PbdJumpGrid *grid = pbd_bulk_new_table(sizeof *grid + numbers * sizeof(guint64), 1);
  guint64 *memory = grid->memory;

  for (int d = 0; d < PBD_STRAIGHTS; d++) {
    PbdBitLines *lines = &grid->lines[d];
    *lines = lines_of(lattice, d);
    lines->words = (PbdBitWord *)memory;
    memory += count_numbers(*lines);
    lines->open = memory - count_words(lines);
  }
  for (int y = 0; y < height; y += PBD_LANES)
    for (int x = 0; x < width; x += PBD_LANES)
      put_square(grid, ground->flags, (PbdCell){x, y}, width, height);
  mirror(&grid->lines[WEST], &grid->lines[EAST]);
  mirror(&grid->lines[NORTH], &grid->lines[SOUTH]);
  for (int d = 0; d < PBD_STRAIGHTS; d++)
    survey_all(&grid->lines[d]);
  return grid;
}

/* It changes the stops at its own place and at the next, in its line and in those beside it. */
static void toggle_bit(PbdBitLines *lines, PbdBit bit) {
  const int own = (int)(bit.place / 64), next = (int)((bit.place + 1) / 64);

  flip_bits(lines, bit, 1);
  for (guint line = MAX(bit.line - 1, 1); line <= MIN(bit.line + 1, lines->count - 2); line++)
    for (int word = next; word >= 0; word--)
      if (!survey(lines, (gsize)word * lines->count + line) && word <= own)
        break;
}

void pbd_jump_grid_toggle(PbdJumpGrid *grid, PbdCell cell) {
  const PbdCellBits bits = pbd_cell_bits(grid, cell);

  for (int d = 0; d < PBD_STRAIGHTS; d++)
    toggle_bit(&grid->lines[d], bits.in[d]);
}
