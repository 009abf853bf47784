#include "cli/command.h"

const PbdCommand *const pbd_tactics_commands[] = {NULL};
