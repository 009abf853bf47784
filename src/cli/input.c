#include "cli/input.h"

PbdExit pbd_input_blame(const char *path, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, "%s: ", name);
  return PBD_EXIT_BAD_INPUT;
}
