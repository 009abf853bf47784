#include "cli/search/commands.h"

#include <glib/gi18n.h>

const PbdCommand *const pbd_search_commands[] = {&pbd_solve_command, &pbd_trace_command,
                                                 &pbd_scen_command, NULL};

gboolean pbd_choose_aim(PbdBoard *board, gboolean by_rounds, int range, GError **error) {
  PbdSearchSettings *search = &board->setup.search;

  if (by_rounds && range > 0)
    return pbd_fail(error, PBD_ERROR_USAGE, _("--by-rounds and --range exclude each other"));
  if ((by_rounds || range > 0) && board->setup.mode == PBD_MODE_LINK)
    return pbd_fail(error, PBD_ERROR_USAGE,
                    _("range and rounds need a unit in tactics mode, and this is link mode"));
  if (range > 0) {
    search->aim = PBD_AIM_RANGE;
    search->rounds = range;
  } else if (by_rounds) {
    search->aim = PBD_AIM_ROUNDS;
  } else if (search->aim == PBD_AIM_RANGE) {
    search->aim = PBD_AIM_COST;
  }
  return TRUE;
}
