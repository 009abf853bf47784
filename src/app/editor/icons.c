#include "app/editor/icons.h"

/* Outlines as in render/art.h, but in a square of side 200. */
static const struct {
  const char *stroked, *filled;
} icons[] = {
    [PBD_ICON_BRUSH] = {"M85 95 155 27 Q183 17 173 45 L105 115 Z",
                        "M70 110 90 130 Q95 185 15 180 Q35 165 35 145 Q38 112 70 110 Z"},
    [PBD_ICON_LINE] = {"M40 160 160 40", "O40 160 23 O160 40 23"},
    [PBD_ICON_BOX] = {"R28 38 145 125 15", ""},
    [PBD_ICON_FILLED_BOX] = {"", "R20 30 160 140 22"},
    [PBD_ICON_FILL] =
        {"M85 40 150 105 85 170 20 105 Z M85 40 60 15",
         "M20 105 150 105 85 170 Z M170 125 Q192 155 190 168 Q170 198 150 168 Q148 155 170 125 Z"},
    [PBD_ICON_ERASER] = {"M115 30 175 90 95 172 55 172 20 130 Z M95 172 170 172",
                         "M115 30 175 90 125 140 65 80 Z"},
    [PBD_ICON_PICKER] = {"M100 70 35 135 25 175 65 165 130 100 M88 53 147 112",
                         "M100 60 140 22 C165 0 200 35 178 60 L140 100 Z"},
    [PBD_ICON_SELECT] =
        {"M28 55 28 28 55 28 M88 28 112 28 M145 28 172 28 172 55 M172 88 172 112 M172 145 172 172 "
         "145 172 M112 172 88 172 M55 172 28 172 28 145 M28 112 28 88",
         ""},
    [PBD_ICON_NO_SYMMETRY] = {"O100 100 65 M55 145 145 55", ""},
    [PBD_ICON_LEFT_RIGHT] = {"M100 25 100 175", "O45 100 26 O155 100 26"},
    [PBD_ICON_TOP_BOTTOM] = {"M25 100 175 100", "O100 45 26 O100 155 26"},
    [PBD_ICON_BOTH_WAYS] = {"M100 25 100 175 M25 100 175 100",
                            "O50 50 22 O150 50 22 O50 150 22 O150 150 22"},
    [PBD_ICON_HALF_TURN] = {"M95 32 Q162 32 168 95 M105 168 Q38 168 32 105",
                            "O50 50 25 O150 150 25 O100 100 13"},
    [PBD_ICON_CUT] = {"O55 148 25 O145 148 25 M70 126 140 25 M130 126 60 25", ""},
    [PBD_ICON_COPY] = {"R72 72 100 100 15 M45 128 28 128 28 28 128 28 128 45", ""},
    [PBD_ICON_PASTE] = {"R38 38 125 135 15 M70 100 130 100 M70 135 110 135", "R65 15 70 50 12"},
    [PBD_ICON_DELETE] = {"M30 52 170 52 M75 50 75 28 125 28 125 50 M48 55 58 172 142 172 152 55 "
                         "M84 85 84 140 M116 85 116 140",
                         ""},
    [PBD_ICON_SELECT_ALL] =
        {"M28 60 28 28 60 28 M140 28 172 28 172 60 M172 140 172 172 140 172 M60 172 28 172 28 140",
         "R60 60 80 80 10"},
    [PBD_ICON_FLIP_HORIZONTAL] = {"M78 40 78 160 20 160 Z M122 40 122 160 180 160 Z",
                                  "M78 40 78 160 20 160 Z"},
    [PBD_ICON_FLIP_VERTICAL] = {"M40 78 160 78 160 20 Z M40 122 160 122 160 180 Z",
                                "M40 78 160 78 160 20 Z"},
    [PBD_ICON_ROTATE_LEFT] = {"M50 70 C80 15 165 35 165 105 C165 175 75 190 45 135",
                              "M22 30 90 90 22 100 Z"},
    [PBD_ICON_ROTATE_RIGHT] = {"M150 70 C120 15 35 35 35 105 C35 175 125 190 155 135",
                               "M178 30 110 90 178 100 Z"},
    [PBD_ICON_CROP] = {"M52 20 52 148 180 148 M20 52 148 52 148 180", ""},
};

void pbd_icon_draw(cairo_t *cr, PbdIcon icon, PbdPoint corner, double size, PbdColour colour) {
  pbd_art_enter(cr, corner, size / 2);
  pbd_art_stroke(cr, icons[icon].stroked, colour, 15);
  pbd_art_fill(cr, icons[icon].filled, colour);
  cairo_restore(cr);
}
