/* The commands `solve`, `trace` and `scen`, and what they share. */
#pragma once

#include "cli/command.h"
#include "rules/solver.h"

extern const PbdCommand pbd_solve_command, pbd_trace_command, pbd_scen_command;

/* Prints the board with the outcome's path on it, unless it is too large for a terminal. */
void pbd_print_sketch(const PbdBoard *board, const PbdOutcome *outcome);
