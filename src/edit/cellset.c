#include "edit/cellset.h"

#include "board/pieces.h"

#define WORD_BITS 64
#define ALL_BITS G_MAXUINT64

struct PbdCellSet {
  int width, height;
  int stride;      /* words in a row, with at least one spare bit that ends the last run */
  int top, bottom; /* rows outside these are empty */
  guint64 *words;
};

PbdCellSet *pbd_cell_set_new(const PbdBoard *board) {
  PbdCellSet *set = g_new(PbdCellSet, 1);
  const int stride = board->width / WORD_BITS + 1;
  *set = (PbdCellSet){.width = board->width,
                      .height = board->height,
                      .stride = stride,
                      .top = board->height,
                      .bottom = -1,
                      .words = g_new0(guint64, stride * board->height)};
  return set;
}

void pbd_cell_set_free(PbdCellSet *set) {
  g_free(set->words);
  g_free(set);
}

static inline gboolean bit_at(const PbdCellSet *set, int x, int y) {
  return (set->words[y * set->stride + x / WORD_BITS] >> (x % WORD_BITS) & 1) != 0;
}

gboolean pbd_cell_set_has(const PbdCellSet *set, PbdCell cell) {
  return pbd_rect_contains((PbdRect){0, 0, set->width, set->height}, cell) &&
         bit_at(set, cell.x, cell.y);
}

/* The first column from `x` on whose bit differs from those of `skip`, or the width. */
static int skip_bits(const PbdCellSet *set, int x, int y, guint64 skip) {
  for (; x < set->width; x += WORD_BITS - x % WORD_BITS) {
    const guint64 word = (set->words[y * set->stride + x / WORD_BITS] ^ skip) >> (x % WORD_BITS);
    if (word != 0)
      return x + __builtin_ctzll(word);
  }
  return set->width;
}

gboolean pbd_cell_set_next_run(const PbdCellSet *set, PbdRect *run) {
  int x = run->x + run->width;
  for (int y = MAX(run->y, set->top); y <= set->bottom; y++) {
    x = skip_bits(set, x, y, 0);
    if (x < set->width) {
      *run = (PbdRect){x, y, skip_bits(set, x, y, ALL_BITS) - x, 1};
      return TRUE;
    }
    x = 0;
  }
  return FALSE;
}

void pbd_cell_set_add_rect(PbdCellSet *set, PbdRect rect) {
  const int left = MAX(rect.x, 0), end = MIN(rect.x + rect.width, set->width);
  for (int y = MAX(rect.y, 0); y < MIN(rect.y + rect.height, set->height); y++) {
    for (int x = left, count; x < end; x += count) {
      count = MIN(end - x, WORD_BITS - x % WORD_BITS);
      set->words[y * set->stride + x / WORD_BITS] |= ALL_BITS >> (WORD_BITS - count)
                                                                     << (x % WORD_BITS);
    }
    set->top = MIN(set->top, y);
    set->bottom = MAX(set->bottom, y);
  }
}

void pbd_cell_set_add_frame(PbdCellSet *set, PbdRect rect, int thickness) {
  const int across = MIN(thickness, rect.width), down = MIN(thickness, rect.height);
  pbd_cell_set_add_rect(set, (PbdRect){rect.x, rect.y, rect.width, down});
  pbd_cell_set_add_rect(set, (PbdRect){rect.x, rect.y + rect.height - down, rect.width, down});
  pbd_cell_set_add_rect(set, (PbdRect){rect.x, rect.y, across, rect.height});
  pbd_cell_set_add_rect(set, (PbdRect){rect.x + rect.width - across, rect.y, across, rect.height});
}

void pbd_cell_set_add_line(PbdCellSet *set, PbdCell from, PbdCell to, int size, gboolean sealed) {
  const int across = ABS(to.x - from.x), down = ABS(to.y - from.y);
  const PbdCell step = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
  int drift = across - down;

  pbd_cell_set_add_rect(set, pbd_nib_rect(from, size));
  for (PbdCell cell = from; !pbd_cell_equal(cell, to);) {
    const gboolean sideways = 2 * drift > -down, vertical = 2 * drift < across;
    if (sideways) {
      drift -= down;
      cell.x += step.x;
    }
    if (sideways && vertical && sealed)
      pbd_cell_set_add_rect(set, pbd_nib_rect(cell, size));
    if (vertical) {
      drift += across;
      cell.y += step.y;
    }
    pbd_cell_set_add_rect(set, pbd_nib_rect(cell, size));
  }
}

/* The cells that a flood may enter. */
static PbdCellSet *cells_like(const PbdBoard *board, PbdCell seed, gboolean by_piece) {
  PbdCellSet *like = pbd_cell_set_new(board);
  const PbdTerrainId terrain = pbd_board_get(board, seed);
  const PbdPiece *model = by_piece ? pbd_board_piece_at(board, seed) : NULL;

  for (int y = 0; model == NULL && y < board->height; y++) {
    const PbdTerrainId *row = pbd_board_row(board, y);
    for (int left = 0; left < board->width; left += WORD_BITS) {
      guint64 word = 0;
      for (int x = MIN(left + WORD_BITS, board->width); x-- > left;)
        word = word << 1 | (row[x] == terrain);
      like->words[y * like->stride + left / WORD_BITS] = word;
    }
  }
  for (guint i = 0; by_piece && i < board->pieces->len; i++) {
    const PbdPiece *piece = pbd_board_piece(board, i);
    guint64 *word = &like->words[piece->at.y * like->stride + piece->at.x / WORD_BITS];
    const guint64 bit = (guint64)1 << (piece->at.x % WORD_BITS);
    if (model == NULL)
      *word &= ~bit;
    else if (piece->kind == model->kind && piece->face == model->face &&
             piece->side == model->side && pbd_board_get(board, piece->at) == terrain)
      *word |= bit;
  }
  return like;
}

/* Adds the whole run of `like` that holds `cell`, and returns it. */
static PbdRect flood_run(PbdCellSet *set, const PbdCellSet *like, PbdCell cell) {
  while (cell.x > 0 && bit_at(like, cell.x - 1, cell.y))
    cell.x--;
  const PbdRect run = {cell.x, cell.y, skip_bits(like, cell.x, cell.y, ALL_BITS) - cell.x, 1};
  pbd_cell_set_add_rect(set, run);
  return run;
}

PbdCellSet *pbd_cell_set_flood(const PbdBoard *board, PbdCell seed, gboolean by_piece) {
  PbdCellSet *set = pbd_cell_set_new(board);
  if (!pbd_board_contains(board, seed))
    return set;

  g_autoptr(PbdCellSet) like = cells_like(board, seed, by_piece);
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(PbdRect));
  const PbdRect first = flood_run(set, like, seed);
  g_array_append_val(pending, first);
  while (pending->len > 0) {
    const PbdRect run = g_array_index(pending, PbdRect, pending->len - 1);
    g_array_set_size(pending, pending->len - 1);
    for (int y = run.y - 1; y <= run.y + 1; y += 2) {
      if (y < 0 || y >= board->height)
        continue;
      for (int x = skip_bits(like, run.x, y, 0); x < run.x + run.width;
           x = skip_bits(like, skip_bits(like, x, y, ALL_BITS), y, 0)) {
        if (bit_at(set, x, y))
          continue;
        const PbdRect next = flood_run(set, like, (PbdCell){x, y});
        g_array_append_val(pending, next);
      }
    }
  }
  return set;
}

PbdRect pbd_nib_rect(PbdCell cell, int size) {
  return (PbdRect){cell.x - (size - 1) / 2, cell.y - (size - 1) / 2, size, size};
}

PbdRect pbd_rect_between(PbdCell a, PbdCell b) {
  return (PbdRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

PbdCell pbd_nearest_cell(const PbdBoard *board, PbdCell cell) {
  return (PbdCell){CLAMP(cell.x, 0, board->width - 1), CLAMP(cell.y, 0, board->height - 1)};
}
