#include "render/faces.h"

#include "render/art.h"
#include "render/type.h"

enum {
  RED = 0xdc2f3c,
  ORANGE = 0xf07818,
  GOLD = 0xf2b007,
  LIME = 0x6ab52b,
  GREEN = 0x17804a,
  TEAL = 0x0d9c9c,
  SKY = 0x3fa9f0,
  BLUE = 0x1f62d0,
  NAVY = 0x2b2f7e,
  PURPLE = 0x8440c4,
  PINK = 0xf0609f,
  BROWN = 0x8a5329,
  TAN = 0xdcb27a,
  GREY = 0x768094,
  BLACK = 0x252833,
  WHITE = 0xfffdf6,
};

typedef struct {
  guint32 rgb;
  const char *outline;
  int pen;    /* the width of a line, or 0 to fill */
  int spokes; /* above 1: repeated that many times round the centre */
} Shape;

/* No two share an outline, so colour is never the only difference. */
static const Shape faces[PBD_PICTURED_FACES][4] = {
    /* heart */
    {{RED, "M50 90 C20 66 6 50 6 33 C6 10 38 4 50 28 C62 4 94 10 94 33 C94 50 80 66 50 90 Z"}},
    /* star */
    {{GOLD, "M50 4 63 35 97 38 71 60 79 93 50 75 21 93 29 60 3 38 37 35 Z"}},
    /* drop */
    {{BLUE, "M50 3 C62 26 82 44 82 64 C82 106 18 106 18 64 C18 44 38 26 50 3 Z"},
     {WHITE, "M33 64 Q34 78 46 81", 6}},
    /* leaf */
    {{LIME, "M90 8 C96 62 66 92 22 78 C2 36 40 8 90 8 Z"}, {GREEN, "M10 92 Q36 54 68 30", 6}},
    /* moon */
    {{NAVY, "M56 6 C-6 8 -8 92 54 94 Q78 94 91 72 C46 84 24 34 56 6 Z"}, {GOLD, "O74 36 8"}},
    /* sun */
    {{ORANGE, "O50 50 24"}, {ORANGE, "M50 5 50 16", 8, 8}},
    /* gem */
    {{TEAL, "M25 14 75 14 96 40 50 92 4 40 Z"},
     {WHITE, "M8 40 92 40 M40 15 33 40 50 88 67 40 60 15", 3}},
    /* flower */
    {{PINK, "E50 24 17 21", 0, 5}, {WHITE, "O50 50 15"}, {GOLD, "O50 50 11"}},
    /* bolt */
    {{PURPLE, "M62 2 16 57 44 57 36 98 84 39 55 39 Z"}},
    /* cherries */
    {{RED, "O27 72 21 O74 76 19"},
     {GREEN, "M29 52 Q38 24 60 9 Q60 36 72 57", 6},
     {GREEN, "M60 8 Q84 2 92 26 Q68 30 60 8 Z"}},
    /* fish */
    {{ORANGE, "M3 50 C22 14 56 16 74 44 L96 24 Q88 50 96 76 L74 56 C56 84 22 86 3 50 Z"},
     {WHITE, "M42 30 Q52 50 42 70", 6},
     {BLACK, "O24 46 5"}},
    /* mushroom */
    {{RED, "M5 56 C5 -8 95 -8 95 56 Z"},
     {TAN, "M37 56 63 56 68 86 Q50 100 32 86 Z"},
     {WHITE, "O29 39 8 O54 24 7 O72 42 7"}},
    /* crown */
    {{GOLD, "M12 74 4 24 30 46 50 12 70 46 96 24 88 74 Z"}, {PURPLE, "R12 76 76 12 3 O50 56 8"}},
    /* clover */
    {{GREEN, "O50 26 21 O26 56 21 O74 56 21 O50 50 12 M50 50 62 96 38 96 Z"}},
    /* key */
    {{BROWN, "O30 30 18 M44 44 88 88 M66 66 54 78 M81 81 69 93", 11}},
    /* bell */
    {{TEAL, "M8 77 Q22 64 22 44 C22 2 78 2 78 44 Q78 64 92 77 Z O50 10 7"}, {BLACK, "E50 88 12 8"}},
    /* snowflake */
    {{SKY, "M50 50 50 5 M37 13 50 26 63 13", 7, 6}},
    /* flame */
    {{RED, "M48 2 C52 24 84 36 84 64 C84 106 16 106 16 64 Q16 46 28 34 Q30 46 38 48 Q32 22 48 2 Z"},
     {GOLD, "M52 50 C58 64 67 68 67 78 C67 98 34 98 34 78 C34 68 48 64 52 50 Z"}},
    /* spade */
    {{BLACK, "M50 4 C70 28 92 40 92 58 C92 80 62 82 54 66 Q56 84 68 94 L32 94 Q44 84 46 66 "
             "C38 82 8 80 8 58 C8 40 30 28 50 4 Z"}},
    /* rain cloud */
    {{GREY, "O24 46 19 O50 33 25 O77 47 18 R24 40 54 25 1"},
     {BLUE, "M30 76 25 91 M53 76 48 91 M76 76 71 91", 7}},
    /* anchor */
    {{NAVY, "O50 15 9 M50 25 50 90 M32 38 68 38 M12 60 Q18 88 50 90 Q82 88 88 60", 9}},
    /* notes */
    {{PINK, "E23 80 17 14 E73 70 17 14 M31 18 90 5 90 70 81 70 81 26 40 35 40 80 31 80 Z"}},
    /* umbrella */
    {{PURPLE, "M3 54 C6 -8 94 -8 97 54 Q81 42 66 54 Q50 42 34 54 Q19 42 3 54 Z"},
     {BLACK, "M50 50 50 82 C50 96 30 96 30 82", 7}},
    /* house */
    {{BLUE, "M18 46 82 46 82 92 18 92 Z"}, {RED, "M50 5 98 48 2 48 Z"}, {WHITE, "R40 62 20 31 2"}},
    /* pine */
    {{GREEN, "M50 2 74 32 63 32 84 57 70 57 92 82 8 82 30 57 16 57 37 32 26 32 Z"},
     {BROWN, "R42 82 16 16 1"}},
    /* butterfly */
    {{SKY, "M50 50 C30 -6 -18 10 16 52 Z M50 50 C70 -6 118 10 84 52 Z"},
     {PURPLE, "E30 69 17 17 E70 69 17 17"},
     {BLACK, "M50 30 50 78", 9}},
    /* grapes */
    {{PURPLE, "O23 36 13 O50 36 13 O77 36 13 O36 60 13 O64 60 13 O50 84 13"},
     {LIME, "M48 22 Q50 -2 80 6 Q72 24 48 22 Z"}},
    /* melon */
    {{GREEN, "M2 28 C2 102 98 102 98 28 Z"},
     {PINK, "M13 28 C13 87 87 87 87 28 Z"},
     {BLACK, "E32 43 4 6 E50 54 4 6 E68 43 4 6"}},
    /* carrot */
    {{ORANGE, "M5 95 Q20 52 44 30 C60 18 82 40 70 56 Q48 80 5 95 Z"},
     {GREEN, "M68 32 70 6 M68 32 89 11 M68 32 94 30", 8}},
    /* boat */
    {{BLUE, "M52 3 90 64 52 64 Z"},
     {SKY, "M45 20 45 64 14 64 Z"},
     {BROWN, "M4 71 96 71 80 93 20 93 Z"}},
    /* eye */
    {{BLACK, "M5 50 Q50 0 95 50 Q50 100 5 50 Z", 7}, {TEAL, "O50 50 19"}, {BLACK, "O50 50 8"}},
    /* hourglass */
    {{BROWN, "M20 8 80 8 M20 92 80 92 M27 9 C27 50 73 50 73 91 M73 9 C73 50 27 50 27 91", 8},
     {GOLD, "M50 62 67 87 33 87 Z M38 26 62 26 50 41 Z"}},
    /* yin and yang */
    {{BLACK, "O50 50 43", 5},
     {BLACK, "M50 7 C107 7 107 93 50 93 C21 93 21 50 50 50 C79 50 79 7 50 7 Z O50 28 7"},
     {WHITE, "O50 72 7"}},
    /* die */
    {{RED, "R10 10 80 80 15"}, {WHITE, "O30 30 8 O70 30 8 O50 50 8 O30 70 8 O70 70 8"}},
    /* cat */
    {{GREY, "E50 60 42 33 M10 52 12 6 44 30 Z M90 52 56 30 88 6 Z"},
     {WHITE, "E33 56 8 9 E67 56 8 9 M43 71 57 71 50 80 Z"},
     {BLACK, "E33 56 3 8 E67 56 3 8"}},
    /* planet */
    {{BLUE, "O50 50 31"}, {ORANGE, "M20 54 C-24 92 40 76 62 62 C100 40 110 14 73 28", 7}},
    /* bamboo */
    {{LIME, "R12 6 20 42 6 R12 52 20 42 6 R68 6 20 42 6 R68 52 20 42 6"},
     {GREEN, "R40 6 20 27 6 R40 37 20 26 6 R40 67 20 27 6"}},
    /* cup */
    {{BROWN, "M10 38 72 38 72 66 Q72 92 41 92 Q10 92 10 66 Z"},
     {BROWN, "M72 48 C100 44 98 76 68 74", 8},
     {GREY, "M30 27 Q22 18 32 7 M52 27 Q44 18 54 7", 6}},
    /* rainbow */
    {{RED, "M7 76 C7 4 93 4 93 76", 11},
     {GOLD, "M19 76 C19 21 81 21 81 76", 11},
     {BLUE, "M31 76 C31 38 69 38 69 76", 11}},
    /* gear */
    {{NAVY, "O50 50 24", 20}, {NAVY, "R41 3 18 22 3", 0, 8}},
    /* ice cream */
    {{PINK, "O50 29 26 O31 46 11 O50 48 11 O69 46 11"}, {BROWN, "M27 61 73 61 50 99 Z"}},
    /* paw */
    {{BLACK, "E14 46 10 13 E36 22 11 15 E64 22 11 15 E86 46 10 13 "
             "M50 46 C68 46 98 92 66 92 Q50 86 34 92 C2 92 32 46 50 46 Z"}},
};

static const Shape *shapes_of(int face) {
  return faces[(MAX(face, 1) - 1) % PBD_PICTURED_FACES];
}

PbdColour pbd_face_colour(int face) {
  return pbd_colour_from_rgb(shapes_of(face)->rgb);
}

static void draw_shape(cairo_t *cr, const Shape *shape) {
  const int spokes = MAX(shape->spokes, 1);
  for (int spoke = 0; spoke < spokes; spoke++) {
    cairo_save(cr);
    cairo_translate(cr, 50, 50);
    cairo_rotate(cr, 2 * G_PI * spoke / spokes);
    cairo_translate(cr, -50, -50);
    if (shape->pen > 0)
      pbd_art_stroke(cr, shape->outline, pbd_colour_from_rgb(shape->rgb), shape->pen);
    else
      pbd_art_fill(cr, shape->outline, pbd_colour_from_rgb(shape->rgb));
    cairo_restore(cr);
  }
}

static void draw_picture(cairo_t *cr, int face) {
  const Shape *shapes = shapes_of(face);
  for (gsize i = 0; i < G_N_ELEMENTS(faces[0]) && shapes[i].outline != NULL; i++)
    draw_shape(cr, &shapes[i]);
}

void pbd_face_draw(cairo_t *cr, int face) {
  char number[12];
  if (face <= PBD_PICTURED_FACES) {
    draw_picture(cr, face);
    return;
  }
  pbd_art_enter(cr, (PbdPoint){23, -3}, 54);
  draw_picture(cr, face);
  cairo_restore(cr);
  g_snprintf(number, sizeof number, "%d", face);
  pbd_type_label(cr, (PbdPoint){50, 80}, number, 58, 1, 108, pbd_colour_from_rgb(BLACK));
}
