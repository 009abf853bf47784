/* The toolbox's icons. They are drawn, so they need no icon theme and no SVG loader. */
#pragma once

#include "render/art.h"

typedef enum {
  PBD_ICON_BRUSH,
  PBD_ICON_LINE,
  PBD_ICON_BOX,
  PBD_ICON_FILLED_BOX,
  PBD_ICON_FILL,
  PBD_ICON_ERASER,
  PBD_ICON_PICKER,
  PBD_ICON_SELECT,
  PBD_ICON_NO_SYMMETRY,
  PBD_ICON_LEFT_RIGHT,
  PBD_ICON_TOP_BOTTOM,
  PBD_ICON_BOTH_WAYS,
  PBD_ICON_HALF_TURN,
  PBD_ICON_CUT,
  PBD_ICON_COPY,
  PBD_ICON_PASTE,
  PBD_ICON_DELETE,
  PBD_ICON_SELECT_ALL,
  PBD_ICON_FLIP_HORIZONTAL,
  PBD_ICON_FLIP_VERTICAL,
  PBD_ICON_ROTATE_LEFT,
  PBD_ICON_ROTATE_RIGHT,
  PBD_ICON_CROP,
} PbdIcon;

void pbd_icon_draw(cairo_t *cr, PbdIcon icon, PbdPoint corner, double size, PbdColour colour);
