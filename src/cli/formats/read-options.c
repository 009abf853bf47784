#include "cli/formats/read-options.h"

#include <glib/gi18n.h>

#include "cli/input.h"

static char *numbers, *threshold, *cell_size;
static char **collision;
static gboolean invert;

const GOptionEntry pbd_read_option_entries[] = {
    {"numbers", 0, 0, G_OPTION_ARG_STRING, &numbers,
     N_("What a matrix’s numbers mean: walls, costs or tiles"), N_("MEANING")},
    {"collision", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &collision,
     N_("What blocks in a Tiled map: layer:NAME, objects:NAME, class:NAME, property:NAME, shapes "
        "or none; may be repeated"),
     N_("SOURCE")},
    {"threshold", 0, 0, G_OPTION_ARG_STRING, &threshold,
     N_("An image’s pixels darker than this are walls: 1 to 255, default 128"), "N"},
    {"cell-size", 0, 0, G_OPTION_ARG_STRING, &cell_size,
     N_("An image’s pixels along the side of one cell, default 1"), "N"},
    {"invert", 0, 0, G_OPTION_ARG_NONE, &invert, N_("An image’s light pixels are the walls"), NULL},
    G_OPTION_ENTRY_NULL,
};

gboolean pbd_read_options_from_flags(PbdReadOptions *options, GError **error) {
  const int meaning = numbers != NULL
                          ? pbd_name_parse(pbd_numbers_names, numbers, "--numbers", error)
                          : PBD_NUMBERS_UNKNOWN;
  if (meaning < 0)
    return FALSE;
  options->numbers = meaning;
  options->invert = invert;
  options->collision = (const char *const *)collision;
  return pbd_input_integer(threshold, "--threshold", 1, 255, &options->threshold, error) &&
         pbd_input_integer(cell_size, "--cell-size", 1, PBD_MAX_CELL_SIZE, &options->cell_size,
                           error);
}
