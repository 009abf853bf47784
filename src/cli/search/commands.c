#include "cli/search/commands.h"

const PbdCommand *const pbd_search_commands[] = {&pbd_solve_command, &pbd_trace_command,
                                                 &pbd_scen_command, NULL};
