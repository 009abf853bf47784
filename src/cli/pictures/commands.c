#include "cli/command.h"

const PbdCommand *const pbd_pictures_commands[] = {NULL};
