/* The picture of an exported map's tiles: a swatch for each terrain, then a mark for each piece. */
#pragma once

#include "board/terrain.h"

#define PBD_TILE_PIXELS 32

typedef enum {
  PBD_TILE_MARK_START,
  PBD_TILE_MARK_GOAL,
  PBD_TILE_MARK_ALLY,
  PBD_TILE_MARK_FOE,
  PBD_TILE_MARK_TILE,
  PBD_TILE_MARK_LANDMARK,
  PBD_TILE_MARKS,
} PbdTileMark;

/* A PNG with all of the tiles in one row. */
GBytes *pbd_tileset_image(const PbdBoard *board, GError **error);
