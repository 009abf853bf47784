#include "cli/command.h"

const PbdCommand *const pbd_search_commands[] = {NULL};
