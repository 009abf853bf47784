#include "analysis/link/table.h"

/* Odd multipliers and shifts make this a bijection in which each bit stirs all the others. */
static guint64 scramble(guint64 bits) {
  bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  bits = (bits ^ bits >> 29) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
  return bits ^ bits >> 32;
}

static void toggle(PbdTable *table, int tile) {
  const int spot = table->tiles[tile].spot;
  const guint64 key = scramble((guint64)spot << 16 | (guint64)table->tiles[tile].face);
  if (pbd_bit(table->ground, spot))
    pbd_bit_flip(table->open, spot);
  pbd_bit_flip(table->tiled, spot);
  table->fingerprint.low ^= key;
  table->fingerprint.high ^= scramble(~key);
}

static void lift(PbdTable *table, int tile) {
  toggle(table, tile);
  table->tiles[tile].spot = PBD_GONE;
}

static void lay(PbdTable *table, int tile, int spot) {
  table->tiles[tile].spot = spot;
  table->occupant[spot] = tile;
  toggle(table, tile);
}

static void shift(PbdTable *table, int from, int to) {
  const int tile = table->occupant[from];
  lift(table, tile);
  lay(table, tile, to);
}

static void find_ground(PbdTable *table) {
  const PbdBoard *board = table->board;
  const int ring = board->setup.rules.border ? 1 : 0;
  gboolean passable[PBD_TERRAIN_SLOTS] = {FALSE};
  for (guint id = 0; id < board->setup.terrains->len; id++)
    passable[id] = pbd_board_price(board, id, NULL) != PBD_IMPASSABLE;

  for (PbdCell cell = {0, -ring}; cell.y < board->height + ring; cell.y++)
    for (cell.x = -ring; cell.x < board->width + ring; cell.x++)
      if (!pbd_board_contains(board, cell) || passable[pbd_board_get(board, cell)])
        pbd_bit_flip(table->ground, pbd_table_spot(table, cell));

  for (guint i = 0; i < board->pieces->len; i++) {
    const PbdPiece *piece = pbd_board_piece(board, i);
    const int spot = pbd_table_spot(table, piece->at);
    if (piece->kind != PBD_PIECE_TILE && pbd_bit(table->ground, spot))
      pbd_bit_flip(table->ground, spot);
  }
}

PbdTable *pbd_table_new(const PbdBoard *board) {
  PbdTable *table = g_new0(PbdTable, 1);
  table->board = pbd_board_ref(board);
  table->words = (board->width + 4 + 63) / 64;
  table->stride = table->words * 64;
  table->rows = board->height + 4;
  table->ground = g_new0(guint64, table->words * table->rows);
  table->tiled = g_new0(guint64, table->words * table->rows);
  table->occupant = g_new(int, table->stride * table->rows);
  table->tiles = g_new0(PbdTile, board->pieces->len + 1);
  table->taken = g_new0(PbdTaken, board->pieces->len / 2 + 1);

  const int falls[] = {[PBD_GRAVITY_DOWN] = table->stride,
                       [PBD_GRAVITY_UP] = -table->stride,
                       [PBD_GRAVITY_LEFT] = -1,
                       [PBD_GRAVITY_RIGHT] = 1};
  table->fall = falls[board->setup.rules.gravity];

  find_ground(table);
  table->open = pbd_table_copy_bits(table, table->ground);
  for (guint i = 0; i < board->pieces->len; i++) {
    const PbdPiece *piece = pbd_board_piece(board, i);
    const int spot = pbd_table_spot(table, piece->at);
    if (piece->kind == PBD_PIECE_TILE) {
      table->tiles[table->n_tiles] = (PbdTile){.home = spot, .face = piece->face};
      table->face_left[piece->face]++;
      lay(table, table->n_tiles++, spot);
    }
  }
  table->left = table->n_tiles;
  return table;
}

void pbd_table_free(PbdTable *table) {
  pbd_board_unref(table->board);
  g_free(table->ground);
  g_free(table->open);
  g_free(table->tiled);
  g_free(table->occupant);
  g_free(table->tiles);
  g_free(table->taken);
  g_free(table);
}

static int room_to_fall(const PbdTable *table, int spot) {
  const PbdCell cell = pbd_table_cell(table, spot);
  if (ABS(table->fall) == 1)
    return table->fall < 0 ? cell.x : table->board->width - 1 - cell.x;
  return table->fall < 0 ? cell.y : table->board->height - 1 - cell.y;
}

/* The first fall also brings down the tiles that floated in the design. The lowest go first. */
static void settle(PbdTable *table) {
  for (int i = 0; i < table->n_tiles; i++) {
    const int from = table->tiles[table->fall < 0 ? i : table->n_tiles - 1 - i].spot;
    if (from == PBD_GONE)
      continue;
    int to = from;
    for (int room = room_to_fall(table, from); room > 0 && pbd_bit(table->open, to + table->fall);
         room--)
      to += table->fall;
    if (to != from)
      shift(table, from, to);
  }
}

static void unsettle(PbdTable *table) {
  for (int tile = 0; tile < table->n_tiles; tile++)
    if (table->tiles[tile].spot != PBD_GONE)
      lift(table, tile);
  for (int tile = 0; tile < table->n_tiles; tile++)
    lay(table, tile, table->tiles[tile].home);
}

static void close_gap(PbdTable *table, int gap) {
  for (; pbd_bit(table->open, gap) && pbd_bit(table->tiled, gap - table->fall); gap -= table->fall)
    shift(table, gap - table->fall, gap);
}

static void reopen_gap(PbdTable *table, int gap) {
  int top = gap;
  while (pbd_bit(table->tiled, top))
    top -= table->fall;
  for (; top != gap; top += table->fall)
    shift(table, top + table->fall, top);
}

void pbd_table_take(PbdTable *table, int a, int b) {
  /* Of two in one stack the upper goes first, so that the lower is still on its spot. */
  const gboolean swap = (table->tiles[a].spot > table->tiles[b].spot) == (table->fall >= 0);
  PbdTaken *taken = &table->taken[table->n_taken++];
  *taken = (PbdTaken){.tile = {swap ? b : a, swap ? a : b}};
  for (int i = 0; i < 2; i++) {
    taken->spot[i] = table->tiles[taken->tile[i]].spot;
    lift(table, taken->tile[i]);
    table->face_left[table->tiles[taken->tile[i]].face]--;
    if (table->fall != 0 && table->n_taken > 1)
      close_gap(table, taken->spot[i]);
  }
  table->left -= 2;
  if (table->fall != 0 && table->n_taken == 1)
    settle(table);
}

void pbd_table_rewind(PbdTable *table, int n_taken) {
  while (table->n_taken > n_taken) {
    const PbdTaken *taken = &table->taken[--table->n_taken];
    const gboolean first_fall = table->fall != 0 && table->n_taken == 0;
    if (first_fall)
      unsettle(table);
    for (int i = 1; i >= 0; i--) {
      table->face_left[table->tiles[taken->tile[i]].face]++;
      if (first_fall)
        continue;
      if (table->fall != 0)
        reopen_gap(table, taken->spot[i]);
      lay(table, taken->tile[i], taken->spot[i]);
    }
    table->left += 2;
  }
}

PbdBoard *pbd_table_to_board(const PbdTable *table) {
  PbdBoard *board = pbd_board_copy(table->board);
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(PbdPiece));
  const PbdTile *tile = table->tiles;
  for (guint i = 0; i < board->pieces->len; i++) {
    PbdPiece piece = *pbd_board_piece(board, i);
    if (piece.kind == PBD_PIECE_TILE) {
      const int spot = tile++->spot;
      if (spot == PBD_GONE)
        continue;
      piece.at = pbd_table_cell(table, spot);
    }
    g_array_append_val(pieces, piece);
  }
  pbd_board_set_pieces(board, pieces, NULL);
  return board;
}

guint64 *pbd_table_copy_bits(const PbdTable *table, const guint64 *bits) {
  return g_memdup2(bits, sizeof(guint64) * table->words * table->rows);
}
