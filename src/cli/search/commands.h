/* The commands `solve`, `trace` and `scen`, and what they share. */
#pragma once

#include "cli/command.h"
#include "rules/solver.h"

extern const PbdCommand pbd_solve_command, pbd_trace_command, pbd_scen_command;

/* Prints the board with the outcome's path on it, unless it is too large for a terminal. */
void pbd_print_sketch(const PbdBoard *board, const PbdOutcome *outcome);

/* Applies --by-rounds, and --range unless `range` is 0. Without either, a saved aim of rounds stays
 * and one of range gives way to cost. */
gboolean pbd_choose_aim(PbdBoard *board, gboolean by_rounds, int range, GError **error);
