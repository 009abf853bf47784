/* The options, shared by every command, that say what an imported file means. */
#pragma once

#include "formats/format.h"

extern const GOptionEntry pbd_read_option_entries[];

/* Sets all of `options` but the mode, which comes from --mode. */
gboolean pbd_read_options_from_flags(PbdReadOptions *options, GError **error);
