#include "analysis/link/pairing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/link/sight.h"

#define MAX_NEAR_MISSES 3
#define MAX_NEAR_MISS_WORK 20000000 /* about a tenth of a second */

const char *const pbd_pairing_names[] = {
    "linked", "not-two-tiles", "different-faces", "boxed-in", "cut-off", "too-many-turns", NULL};

static void add_near_miss(PbdPairing *pairing, const PbdTable *table, GArray *route) {
  g_ptr_array_add(pairing->near_misses, route);
  for (guint i = 1; i + 1 < route->len; i++) {
    const PbdCell cell = g_array_index(route, PbdCell, i);
    if (pbd_table_tile_at(table, cell) != PBD_GONE)
      g_array_append_val(pairing->blockers, cell);
  }
}

/* Imagines away, one at a time, each tile that both ends can see. */
static void find_single_blockers(PbdPairing *pairing, PbdSight *sight, int a, int b) {
  const PbdTable *table = sight->table;
  const int from = table->tiles[a].spot, to = table->tiles[b].spot;
  g_autofree gboolean *seen_from_b = g_new0(gboolean, table->n_tiles);
  const GArray *seen = pbd_sight_neighbours(sight, b);
  for (guint i = 0; i < seen->len; i++)
    seen_from_b[g_array_index(seen, int, i)] = TRUE;

  seen = pbd_sight_neighbours(sight, a);
  g_autofree guint64 *open = pbd_table_copy_bits(table, table->open);
  const gint64 last_work = sight->work + MAX_NEAR_MISS_WORK;
  sight->open = open;
  for (guint i = 0; i < seen->len && pairing->near_misses->len < MAX_NEAR_MISSES; i++) {
    const int tile = g_array_index(seen, int, i), spot = table->tiles[tile].spot;
    if (sight->work > last_work || pbd_sight_must_stop(sight))
      break;
    if (!seen_from_b[tile] || !pbd_bit(table->ground, spot))
      continue;
    pbd_bit_flip(open, spot);
    const int turns = pbd_sight_turns(sight, from, to, pairing->max_turns);
    if (turns >= 0)
      add_near_miss(pairing, table, pbd_sight_route(sight, from, to, turns));
    pbd_bit_flip(open, spot);
  }
  sight->open = table->open;
}

/* A route of three straight legs, of which any may be empty. */
typedef struct {
  PbdCell corners[4];
  int tiles, turns, steps;
} Shape;

/* Counts what the shape crosses, and adds its cells to `route` unless that is NULL. FALSE when it
 * meets something that never goes away, or more than `max_tiles` tiles. */
static gboolean walk(const PbdTable *table, Shape *shape, int max_tiles, GArray *route) {
  PbdCell at = shape->corners[0];
  shape->tiles = shape->steps = 0;
  shape->turns = -1;
  for (int leg = 1; leg < 4; leg++) {
    const PbdCell to = shape->corners[leg];
    shape->turns += !pbd_cell_equal(at, to);
    for (; !pbd_cell_equal(at, to); shape->steps++) {
      at.x += (to.x > at.x) - (to.x < at.x);
      at.y += (to.y > at.y) - (to.y < at.y);
      if (route != NULL)
        g_array_append_val(route, at);
      if (pbd_cell_equal(at, shape->corners[3])) {
        shape->steps++;
        return TRUE;
      }
      const int spot = pbd_table_spot(table, at);
      shape->tiles += pbd_bit(table->tiled, spot);
      if (!pbd_bit(table->ground, spot) || shape->tiles > max_tiles)
        return FALSE;
    }
  }
  return FALSE;
}

/* Tries every route of up to two turns: each has a middle leg along one row or column. */
static void find_fewest_blockers(PbdPairing *pairing, const PbdTable *table) {
  const PbdCell a = pairing->move.from, b = pairing->move.to;
  Shape best = {.tiles = G_MAXINT};
  for (int across = 0; across < 2; across++)
    for (int line = -1; line <= (across ? table->board->height : table->board->width); line++) {
      Shape shape = {{a, across ? (PbdCell){a.x, line} : (PbdCell){line, a.y},
                      across ? (PbdCell){b.x, line} : (PbdCell){line, b.y}, b}};
      if (!pbd_cell_equal(shape.corners[1], shape.corners[2]) &&
          walk(table, &shape, best.tiles, NULL) && shape.turns <= pairing->max_turns &&
          (shape.tiles < best.tiles || shape.steps < best.steps))
        best = shape;
    }
  if (best.tiles == G_MAXINT)
    return;
  GArray *route = g_array_new(FALSE, FALSE, sizeof(PbdCell));
  g_array_append_val(route, a);
  walk(table, &best, G_MAXINT, route);
  add_near_miss(pairing, table, route);
}

static void examine(PbdPairing *pairing, PbdSight *sight, int a, int b) {
  const int from = sight->table->tiles[a].spot, to = sight->table->tiles[b].spot;
  const int turns = pbd_sight_turns(sight, from, to, PBD_PAIRING_MAX_TURNS);
  if (turns >= 0) {
    g_array_unref(pairing->route);
    pairing->route = pbd_sight_route(sight, from, to, turns);
    pairing->turns = turns;
    pairing->kind = turns <= pairing->max_turns ? PBD_PAIRING_LINKED : PBD_PAIRING_TOO_MANY_TURNS;
  } else if (pbd_sight_boxed_in(sight, from) || pbd_sight_boxed_in(sight, to)) {
    pairing->kind = PBD_PAIRING_BOXED_IN;
    pairing->boxed_in = pbd_sight_boxed_in(sight, from) ? pairing->move.from : pairing->move.to;
  } else {
    pairing->kind = turns == PBD_UNREACHABLE ? PBD_PAIRING_CUT_OFF : PBD_PAIRING_TOO_MANY_TURNS;
  }

  if (pairing->kind == PBD_PAIRING_LINKED)
    return;
  find_single_blockers(pairing, sight, a, b);
  if (pairing->near_misses->len == 0)
    find_fewest_blockers(pairing, sight->table);
}

PbdPairing *pbd_pairing_new(const PbdBoard *board, PbdMove move, GCancellable *cancellable) {
  PbdPairing *pairing = g_new(PbdPairing, 1);
  *pairing = (PbdPairing){
      .move = move,
      .boxed_in = PBD_NO_CELL,
      .route = g_array_new(FALSE, FALSE, sizeof(PbdCell)),
      .max_turns = board->setup.rules.max_turns,
      .near_misses = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
      .blockers = g_array_new(FALSE, FALSE, sizeof(PbdCell)),
  };

  const PbdPiece *a = pbd_board_tile_at(board, move.from), *b = pbd_board_tile_at(board, move.to);
  if (a == NULL || b == NULL || a == b) {
    pairing->kind = PBD_PAIRING_NOT_TWO_TILES;
  } else if (a->face != b->face) {
    pairing->kind = PBD_PAIRING_DIFFERENT_FACES;
  } else {
    g_autoptr(PbdTable) table = pbd_table_new(board);
    g_autoptr(PbdSight) sight = pbd_sight_new(table, INFINITY, cancellable);
    examine(pairing, sight, pbd_table_tile_at(table, move.from), pbd_table_tile_at(table, move.to));
  }
  return pairing;
}

void pbd_pairing_free(PbdPairing *pairing) {
  g_array_unref(pairing->route);
  g_ptr_array_unref(pairing->near_misses);
  g_array_unref(pairing->blockers);
  g_free(pairing);
}

static char *explain_kind(const PbdPairing *pairing) {
  switch (pairing->kind) {
  case PBD_PAIRING_LINKED:
    return g_strdup_printf(
        ngettext("The tiles link with %d turn.", "The tiles link with %d turns.", pairing->turns),
        pairing->turns);
  case PBD_PAIRING_NOT_TWO_TILES:
    return g_strdup(_("A link needs two different tiles."));
  case PBD_PAIRING_DIFFERENT_FACES:
    return g_strdup(_("The tiles have different faces."));
  case PBD_PAIRING_BOXED_IN:
    return g_strdup_printf(_("The tile at (%d, %d) is boxed in: no cell beside it is empty."),
                           pairing->boxed_in.x, pairing->boxed_in.y);
  case PBD_PAIRING_CUT_OFF:
    return g_strdup(_("No route over empty cells joins the tiles, however often it turns."));
  default:
    if (pairing->route->len == 0)
      return g_strdup_printf(_("No route joins the tiles within %d turns."), PBD_PAIRING_MAX_TURNS);
    return g_strdup_printf(ngettext("The best route has %d turn, and the limit is %d.",
                                    "The best route has %d turns, and the limit is %d.",
                                    pairing->turns),
                           pairing->turns, pairing->max_turns);
  }
}

static char *explain_blockers(const PbdPairing *pairing) {
  const guint count = pairing->blockers->len;
  const PbdCell *cells = (const PbdCell *)pairing->blockers->data;
  if (count == 1)
    return g_strdup_printf(_("They would link without the tile at (%d, %d)."), cells[0].x,
                           cells[0].y);
  if (pairing->near_misses->len == 1)
    return g_strdup_printf(ngettext("The nearest miss is blocked by %u tile.",
                                    "The nearest miss is blocked by %u tiles.", count),
                           count);
  if (count == 2)
    return g_strdup_printf(
        _("They would link without the tile at (%d, %d) or the one at (%d, %d)."), cells[0].x,
        cells[0].y, cells[1].x, cells[1].y);
  return g_strdup_printf(
      _("They would link without any one of the tiles at (%d, %d), (%d, %d) and (%d, %d)."),
      cells[0].x, cells[0].y, cells[1].x, cells[1].y, cells[2].x, cells[2].y);
}

char *pbd_pairing_explain(const PbdPairing *pairing) {
  g_autofree char *kind = explain_kind(pairing);
  if (pairing->blockers->len == 0)
    return g_steal_pointer(&kind);
  g_autofree char *blockers = explain_blockers(pairing);
  /* Translators: two whole sentences, one after the other. */
  return g_strdup_printf(C_("two sentences", "%s %s"), kind, blockers);
}
