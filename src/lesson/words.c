#include "lesson/words.h"

#include <glib/gi18n.h>

#include "lesson/ranking.h"

PbdText pbd_cell_text(PbdCell cell) {
  PbdText words;
  g_snprintf(words.text, sizeof words.text, "(%d, %d)", cell.x, cell.y);
  return words;
}

PbdText pbd_state_text(PbdCell cell, PbdHeading heading) {
  PbdText words = pbd_cell_text(cell);
  const gsize size = sizeof words.text;
  if (heading == PBD_HEADING_NORTH)
    g_snprintf(words.text, size, _("(%d, %d) going north"), cell.x, cell.y);
  else if (heading == PBD_HEADING_EAST)
    g_snprintf(words.text, size, _("(%d, %d) going east"), cell.x, cell.y);
  else if (heading == PBD_HEADING_SOUTH)
    g_snprintf(words.text, size, _("(%d, %d) going south"), cell.x, cell.y);
  else if (heading == PBD_HEADING_WEST)
    g_snprintf(words.text, size, _("(%d, %d) going west"), cell.x, cell.y);
  return words;
}

PbdText pbd_node_text(const PbdNode *node) {
  return pbd_state_text(node->at, node->heading);
}

PbdText pbd_full(PbdValue value) {
  return pbd_value_text(value, PBD_VALUE_FULL);
}

PbdText pbd_short(PbdValue value) {
  return pbd_value_text(value, value.kind == PBD_VALUE_NUMBER ? PBD_VALUE_FULL : PBD_VALUE_BRIEF);
}

char *pbd_sentences(char *first, char *second) {
  if (second == NULL)
    return first;
  /* Translators: two whole sentences in a row. Drop the space if your script has none. */
  char *both = g_strdup_printf(C_("two sentences", "%s %s"), first, second);
  g_free(first);
  g_free(second);
  return both;
}

const char *pbd_ties_label(PbdTies ties) {
  static const char *const labels[] = {N_("Lower h"), N_("Oldest"), N_("Newest")};
  return _(labels[ties]);
}

const char *pbd_stop_label(PbdStop stop) {
  return stop == PBD_STOP_EXPANDED ? _("Goal taken") : _("Goal first seen");
}

char *pbd_settings_text(const PbdBoard *board) {
  const PbdSearchSettings *search = &board->setup.search;
  GString *text = g_string_new(pbd_algorithm_label(search->algorithm));
  if (pbd_search_uses_heuristic(board) && search->heuristic != pbd_default_search.heuristic)
    g_string_append_printf(text, " · %s", pbd_heuristic_label(search->heuristic));
  if (pbd_search_uses_heuristic(board) && search->weight != pbd_default_search.weight)
    g_string_append_printf(text, " · h × %g", search->weight);
  if (pbd_search_has_ties(board) && search->ties != pbd_default_search.ties)
    g_string_append_printf(text, " · %s", pbd_ties_label(search->ties));
  if (search->stop != pbd_default_search.stop)
    g_string_append_printf(text, " · %s", pbd_stop_label(search->stop));
  return g_string_free(text, FALSE);
}
