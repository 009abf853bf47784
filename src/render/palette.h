/* The colours of the board, shared by the legend, the panels and every picture. They differ in
 * lightness as well as hue, so that colour-blind people can tell them apart. */
#pragma once

#include <cairo.h>

#include "board/terrain.h"

typedef struct {
  double red, green, blue, alpha;
} PbdColour;

#define PBD_SERIES_COLOURS 8

typedef struct {
  gboolean dark;
  PbdColour backdrop; /* around the board */
  PbdColour ground, wall, grid;
  PbdColour ink, faint_ink;
  PbdColour open, closed, current, path;
  PbdColour start, goal;
  PbdColour accent; /* selection, cursor, previews */
  PbdColour good, bad;
  PbdColour ally, enemy;
  PbdColour series[PBD_SERIES_COLOURS]; /* for several routes or sides at once */
} PbdPalette;

const PbdPalette *pbd_palette_get(gboolean dark, gboolean high_contrast);
PbdColour pbd_palette_terrain(const PbdPalette *palette, const PbdTerrain *terrain);
PbdColour pbd_palette_side(const PbdPalette *palette, const char *side);

PbdColour pbd_colour_faded(PbdColour colour, double alpha);
void pbd_colour_use(cairo_t *cr, PbdColour colour);
