#include "render/export/task.h"

#include <glib/gi18n.h>

#include "board/pieces.h"
#include "lesson/ranking.h"
#include "lesson/words.h"

static char *add_sentence(char *text, const char *sentence) {
  return pbd_sentences(text, g_strdup(sentence));
}

static char *link_moves(const PbdRules *rules) {
  const int turns = rules->max_turns;
  char *text =
      g_strdup_printf(ngettext("A link runs over empty cells with at most %d turn.",
                               "A link runs over empty cells with at most %d turns.", turns),
                      turns);
  if (rules->border)
    text = add_sentence(text, _("It may use the ring around the board."));
  return add_sentence(text, _("A cell counts once for each direction in which it is entered."));
}

char *pbd_task_moves(const PbdBoard *board) {
  static const char *const diagonals[] = {
      [PBD_DIAGONALS_NONE] =
          N_("A step goes up, down, left or right, and costs what the entered cell costs."),
      [PBD_DIAGONALS_STRICT] = N_("A step costs what the entered cell costs. A diagonal step costs "
                                  "√2 times that, and needs both cells beside it to be free."),
      [PBD_DIAGONALS_LOOSE] = N_("A step costs what the entered cell costs. A diagonal step costs "
                                 "√2 times that, and needs one cell beside it to be free."),
      [PBD_DIAGONALS_ANY] =
          N_("A step costs what the entered cell costs. A diagonal step costs √2 times that."),
  };
  const PbdSetup *setup = &board->setup;
  const PbdPiece *mover = pbd_board_unit_at(board, setup->start);
  if (setup->mode == PBD_MODE_LINK)
    return link_moves(&setup->rules);

  char *text = g_strdup(_(diagonals[setup->rules.diagonals]));
  if (board->pieces->len > (mover != NULL))
    text = add_sentence(
        text, mover != NULL ? _("Units of the mover’s side can be crossed; all other pieces block.")
                            : _("All pieces block."));
  if (mover == NULL || setup->search.aim == PBD_AIM_COST)
    return text;

  text =
      pbd_sentences(text, g_strdup_printf(_("Points in each round: %g. Those left over are lost."),
                                          (double)mover->move / PBD_PRICE_ONE));
  if (setup->rules.zone_of_control)
    text = add_sentence(text, _("Entering a cell that shares an edge with a unit of another side "
                                "uses up the round’s points."));
  return text;
}

/* What the named terrains on the board cost the mover. Weights show their own cost. */
char *pbd_task_costs(const PbdBoard *board) {
  const PbdPiece *mover = pbd_board_unit_at(board, board->setup.start);
  gboolean listed[PBD_TERRAIN_SLOTS] = {0};
  GString *text = g_string_new(NULL);

  for (int i = 0; board->setup.mode == PBD_MODE_TACTICS && i < board->width * board->height; i++) {
    const PbdTerrainId id = pbd_board_get(board, (PbdCell){i % board->width, i / board->width});
    const PbdTerrain *terrain = pbd_board_terrain(board, id);
    const PbdPrice price = pbd_board_price(board, id, mover != NULL ? mover->unit_class : NULL);
    if (terrain->name == NULL || listed[id])
      continue;
    g_autofree char *name = pbd_terrain_label(terrain);
    listed[id] = TRUE;
    g_string_append(text, text->len > 0 ? " · " : "");
    if (price == PBD_IMPASSABLE)
      g_string_append_printf(text, _("%s: impassable"), name);
    else /* Translators: a terrain and its cost, as in "Forest: 2". */
      g_string_append_printf(text, _("%s: %g"), name, (double)price / PBD_PRICE_ONE);
  }
  return g_string_free(text, FALSE);
}

char *pbd_task_method(const PbdBoard *board) {
  static const char *const ties[] = {
      [PBD_TIES_LOW_H] = N_("In a tie, take the lower h, and then the older entry."),
      [PBD_TIES_OLDEST] = N_("In a tie, take the older entry."),
      [PBD_TIES_NEWEST] = N_("In a tie, take the newer entry."),
  };
  const PbdSetup *setup = &board->setup;
  const gboolean slants =
      setup->mode == PBD_MODE_TACTICS && setup->rules.diagonals != PBD_DIAGONALS_NONE;
  char *text = pbd_heuristic_text(board);

  if (pbd_search_has_ties(board))
    text = add_sentence(text, _(ties[setup->search.ties]));
  return add_sentence(text, slants ? _("Try the neighbours clockwise from the north: first the "
                                       "straight ones, then the diagonals.")
                                   : _("Try the neighbours clockwise from the north."));
}
