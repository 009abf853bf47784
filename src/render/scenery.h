/* How each terrain looks: a colour, and a motif that still names it under a tint. */
#pragma once

#include "render/stamp.h"

/* A stamp's variant. */
typedef enum {
  PBD_SCENERY_WHOLE,  /* the colour and a large motif */
  PBD_SCENERY_COLOUR, /* for a cell that has something else in its middle */
  PBD_SCENERY_CORNER, /* a small motif alone, which goes over the tint */
} PbdSceneryPart;

/* Has no `draw` for plain ground. */
PbdStamp pbd_scenery_stamp(const PbdPalette *palette, const PbdTerrain *terrain);
