#include "analysis/link/links.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/link/sight.h"

static PbdLink measure(PbdSight *sight, int a, int b, GPtrArray *routes) {
  const PbdTable *table = sight->table;
  const int from = table->tiles[a].spot, to = table->tiles[b].spot;
  PbdLink link = {.move = {pbd_table_cell(table, from), pbd_table_cell(table, to)},
                  .turns = pbd_sight_turns(sight, from, to, PBD_MAX_TURNS)};
  g_autoptr(GArray) route = pbd_sight_route(sight, from, to, link.turns);
  link.length = (int)route->len - 1;
  if (routes != NULL)
    g_ptr_array_add(routes, g_steal_pointer(&route));
  return link;
}

GArray *pbd_links_find(const PbdBoard *board, int limit, GPtrArray *routes,
                       GCancellable *cancellable) {
  g_autoptr(PbdTable) table = pbd_table_new(board);
  g_autoptr(PbdSight) sight = pbd_sight_new(table, INFINITY, cancellable);
  GArray *links = g_array_new(FALSE, FALSE, sizeof(PbdLink));

  for (int tile = 0; tile < table->n_tiles; tile++) {
    const GArray *partners = pbd_sight_partners(sight, tile);
    for (guint i = 0; i < partners->len && !pbd_sight_must_stop(sight); i++) {
      const int partner = g_array_index(partners, int, i);
      if (partner > tile && (int)links->len < limit) {
        const PbdLink link = measure(sight, tile, partner, routes);
        g_array_append_val(links, link);
      }
    }
    if ((int)links->len == limit || pbd_sight_must_stop(sight))
      break;
  }
  return links;
}

int pbd_board_count_tiles(const PbdBoard *board) {
  int count = 0;
  for (guint i = 0; i < board->pieces->len; i++)
    count += pbd_board_piece(board, i)->kind == PBD_PIECE_TILE;
  return count;
}

gboolean pbd_same_puzzle(const PbdBoard *a, const PbdBoard *b) {
  g_autoptr(PbdBoard) aimed = pbd_board_copy(a);
  aimed->setup.start = b->setup.start;
  aimed->setup.goal = b->setup.goal;
  aimed->setup.search = b->setup.search;
  return pbd_board_equal(aimed, b);
}

PbdBoard *pbd_board_with_ends(const PbdBoard *board, PbdMove move) {
  PbdBoard *aimed = pbd_board_copy(board);
  aimed->setup.start = move.from;
  aimed->setup.goal = move.to;
  return aimed;
}

char *pbd_move_label(PbdMove move) {
  /* Translators: the cells of two tiles that are removed together. */
  return g_strdup_printf(_("(%d, %d) to (%d, %d)"), move.from.x, move.from.y, move.to.x, move.to.y);
}
