#include "cli/command.h"

const PbdCommand *const pbd_lesson_commands[] = {NULL};
