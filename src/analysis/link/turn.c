#include "analysis/link/turn.h"

#include "analysis/link/table.h"

static void take(PbdTable *table, PbdMove move) {
  pbd_table_take(table, pbd_table_tile_at(table, move.from), pbd_table_tile_at(table, move.to));
}

static PbdBoard *replay(const PbdBoard *board, const GArray *history) {
  if (history == NULL || history->len == 0)
    return pbd_board_copy(board);
  g_autoptr(PbdTable) table = pbd_table_new(board);
  for (guint i = 0; i < history->len; i++)
    take(table, g_array_index(history, PbdMove, i));
  return pbd_table_to_board(table);
}

static void make_move(PbdTurn *turn, const PbdBoard *before, PbdMove move) {
  g_autoptr(PbdTable) table = pbd_table_new(before);
  turn->face = pbd_board_tile_at(before, move.from)->face;
  take(table, move);
  turn->board = pbd_table_to_board(table);

  for (int i = 0; i < table->n_tiles; i++) {
    PbdTile *tile = &table->tiles[i];
    if (tile->spot == PBD_GONE || tile->spot == tile->home)
      continue;
    const PbdFall fall = {pbd_table_cell(table, tile->home), pbd_table_cell(table, tile->spot),
                          tile->face};
    g_array_append_val(turn->falls, fall);
    tile->spot = PBD_GONE;
  }
  turn->still = pbd_table_to_board(table);
}

static void list_choices(PbdTurn *turn, GCancellable *cancellable) {
  turn->tiles = pbd_board_count_tiles(turn->board);
  turn->routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  turn->links = pbd_links_find(turn->board, PBD_MOST_CHOICES + 1, turn->routes, cancellable);
  turn->more_links = turn->links->len > PBD_MOST_CHOICES;
  if (turn->more_links)
    g_array_set_size(turn->links, PBD_MOST_CHOICES);
}

PbdTurn *pbd_turn_new(const PbdBoard *board, const GArray *history, const PbdMove *move,
                      GCancellable *cancellable) {
  g_autoptr(PbdBoard) before = replay(board, history);
  PbdTurn *turn = g_new0(PbdTurn, 1);
  if (move != NULL) {
    turn->pairing = pbd_pairing_new(before, *move, cancellable);
    if (turn->pairing->kind != PBD_PAIRING_LINKED)
      return turn;
  }

  turn->falls = g_array_new(FALSE, FALSE, sizeof(PbdFall));
  if (move != NULL) {
    make_move(turn, before, *move);
  } else {
    turn->board = pbd_board_copy(before);
    turn->still = g_steal_pointer(&before);
  }
  list_choices(turn, cancellable);
  return turn;
}

void pbd_turn_free(PbdTurn *turn) {
  g_clear_pointer(&turn->pairing, pbd_pairing_free);
  if (turn->board != NULL) {
    pbd_board_unref(turn->board);
    pbd_board_unref(turn->still);
    g_array_unref(turn->falls);
    g_array_unref(turn->links);
    g_ptr_array_unref(turn->routes);
  }
  g_free(turn);
}
