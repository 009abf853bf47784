#include "cli/command.h"

const PbdCommand *const pbd_formats_commands[] = {NULL};
