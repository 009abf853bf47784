/* A small picture of a piece, a terrain or a colour, as the board would draw it. */
#pragma once

#include <gtk/gtk.h>

#include "render/marks.h"

typedef enum {
  PBD_EMBLEM_NONE,
  PBD_EMBLEM_PIECE,
  PBD_EMBLEM_TERRAIN,
  PBD_EMBLEM_COLOUR,
} PbdEmblemKind;

typedef struct {
  PbdEmblemKind kind;
  PbdPiece piece;
  PbdTerrain terrain;
  PbdColour colour;
} PbdEmblem;

void pbd_emblem_show(GtkDrawingArea *area, const PbdPalette *palette, PbdEmblem emblem);
