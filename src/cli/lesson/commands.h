/* The commands that teach, each in a file of its own. */
#pragma once

#include "cli/command.h"

extern const PbdCommand pbd_explain_command;
extern const PbdCommand pbd_compare_command;
extern const PbdCommand pbd_audit_command;
