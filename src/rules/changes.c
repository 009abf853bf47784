/* What an edit changed between two spaces, so that the search of one can reuse that of the other.
 */
#include "board/setting-table.h"
#include "rules/tactics.h"

/* With more changed cells than one in this many, looking them up would cost too much. */
#define MOST_CHANGED_SHARE 16

/* Whether every step is to a neighbour, and h depends on the goals and the distance alone. */
static gboolean is_local(const PbdSpace *space) {
  return space->class == &pbd_cost_class && !space->plan.bidirectional && !space->plan.copies &&
         space->ground->priced[PBD_STEPS_OUT] == NULL && space->remaining[0] == NULL &&
         space->settings.heuristic != PBD_HEURISTIC_TABLE;
}

static gboolean same_items(GArray *a, GArray *b) {
  return a->len == b->len &&
         (a->len == 0 ||
          memcmp(a->data, b->data, (gsize)a->len * g_array_get_element_size(a)) == 0);
}

static gboolean same_question(const PbdSpace *a, const PbdSpace *b) {
  return pbd_settings_equal(&a->board->setup, &b->board->setup) &&
         a->lattice.grid == b->lattice.grid && a->lattice.stride == b->lattice.stride &&
         a->lattice.size == b->lattice.size &&
         memcmp(a->ground->order.directions, b->ground->order.directions, PBD_MAX_DIRECTIONS) ==
             0 &&
         a->start_index == b->start_index && same_items(a->ground->aims, b->ground->aims) &&
         same_items(a->ground->goals, b->ground->goals) &&
         a->distance.straight == b->distance.straight &&
         a->distance.diagonal == b->distance.diagonal;
}

static const char *class_of_mover(const PbdSpace *space) {
  const PbdPiece *mover = pbd_board_unit_at(space->board, space->start);
  return mover != NULL ? mover->unit_class : NULL;
}

/* Whether each terrain id that both boards have costs the same on both. */
static gboolean same_prices(const PbdSpace *a, const PbdSpace *b) {
  const char *class_a = class_of_mover(a), *class_b = class_of_mover(b);

  if (a->board->setup.terrains->len != b->board->setup.terrains->len)
    return FALSE;
  PBD_FOR_EACH_TERRAIN (id, a->board) {
    if (id < pbd_board_terrain_slots(b->board) &&
        pbd_board_price(a->board, id, class_a) != pbd_board_price(b->board, id, class_b))
      return FALSE;
  }
  return TRUE;
}

static gboolean same_cells(const PbdSpace *a, const PbdSpace *b, PbdState first, gsize count) {
  return memcmp(a->ground->terrain + first, b->ground->terrain + first,
                count * sizeof(PbdTerrainId)) == 0 &&
         memcmp(a->ground->moves[a->sense] + first, b->ground->moves[a->sense] + first, count) == 0;
}

GArray *pbd_space_changes(const PbdSpace *space, const PbdSpace *earlier) {
  const PbdLattice *lattice = &space->lattice;

  if (!is_local(space) || !is_local(earlier) || !same_question(space, earlier) ||
      !same_prices(space, earlier))
    return NULL;
  g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(PbdState));
  for (int row = 1; row <= lattice->area.height; row++) {
    const PbdState first = row * lattice->stride + 1;
    if (same_cells(space, earlier, first, lattice->area.width))
      continue;
    for (PbdState state = first; state < first + lattice->area.width; state++)
      if (!same_cells(space, earlier, state, 1))
        g_array_append_val(changed, state);
    if (changed->len > lattice->size / MOST_CHANGED_SHARE)
      return NULL;
  }
  return g_steal_pointer(&changed);
}
