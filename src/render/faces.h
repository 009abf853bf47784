/* The pictures on tiles. */
#pragma once

#include "render/palette.h"

/* Each of these faces has a picture of its own. Later ones add their number to a picture. */
#define PBD_PICTURED_FACES 42

/* Draws in a square of side 100, on a pale ground. */
void pbd_face_draw(cairo_t *cr, int face);

/* The colour that stands for the face where there is no room for its picture. */
PbdColour pbd_face_colour(int face);
