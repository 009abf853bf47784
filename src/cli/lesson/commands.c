#include "cli/lesson/commands.h"

const PbdCommand *const pbd_lesson_commands[] = {&pbd_explain_command, &pbd_compare_command,
                                                 &pbd_audit_command, NULL};
