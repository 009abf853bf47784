#include "cli/command.h"

const PbdCommand *const pbd_generate_commands[] = {NULL};
