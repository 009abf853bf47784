#include "cli/command.h"

const PbdCommand *const pbd_link_commands[] = {NULL};
