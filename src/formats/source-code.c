#include "formats/source-code.h"

gboolean pbd_code_solve(const PbdExport *export, PbdOutcome **outcome, GError **error) {
  const PbdSetup *setup = &export->board->setup;
  if (!pbd_cell_is_set(setup->start) || !pbd_cell_is_set(setup->goal))
    return TRUE;

  /* A game tests against the best path, whatever method the board was set up to show. */
  g_autoptr(PbdBoard) board = pbd_board_copy(export->board);
  board->setup.search = pbd_default_search;
  *outcome = pbd_solve(board, export->cancellable, error);
  return *outcome != NULL;
}

static void append_matrix(GString *out, const PbdBoard *board, const PbdCellTexts *texts) {
  for (int y = 0; y < board->height; y++) {
    g_string_append(out, "    {");
    pbd_append_row(out, board, y, texts, ',');
    g_string_append(out, "},\n");
  }
}

void pbd_code_append_costs(GString *out, const PbdBoard *board) {
  const PbdPiece *mover = pbd_board_unit_at(board, board->setup.start);
  const gboolean by_class = mover != NULL && board->setup.mode == PBD_MODE_TACTICS;
  PbdCellTexts texts = {0};
  pbd_cell_texts_set_costs(&texts, board, by_class ? mover->unit_class : NULL);
  append_matrix(out, board, &texts);
}

void pbd_code_append_terrain_ids(GString *out, const PbdBoard *board, int first) {
  PbdCellTexts texts = {0};
  pbd_cell_texts_set_ids(&texts, first);
  append_matrix(out, board, &texts);
}

static PbdText number_text(double number) {
  PbdText text;
  g_ascii_formatd(text.text, sizeof text.text, "%.12g", number);
  return text;
}

PbdText pbd_code_price(PbdPrice price) {
  return number_text((double)price / PBD_PRICE_ONE);
}

PbdText pbd_code_cost(PbdCost cost) {
  return number_text(pbd_cost_to_number(cost));
}

guint pbd_code_keeps(const PbdBoard *board, const PbdWriteOptions *options) {
  return PBD_PART_ALL & ~(PBD_PART_SEARCH | PBD_PART_CHECKS | PBD_PART_CAPTIONS);
}
