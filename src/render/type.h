/* Lettering. Numbers are set straight from a table of glyphs, thousands to a call, because a Pango
 * layout for each is ten times slower. */
#pragma once

#include "render/palette.h"
#include "render/view.h"

typedef enum {
  PBD_TYPE_REGULAR,
  PBD_TYPE_BOLD,
} PbdTypeWeight;

/* A digit's height, as a share of the font size. */
#define PBD_TYPE_HEIGHT 0.73

/* Numbers of one weight, size and colour, gathered to be drawn at once. */
typedef struct {
  PbdTypeWeight weight;
  double size;
  GArray *glyphs;
} PbdTypeRun;

/* These take ASCII, √ and ∞, and skip anything else. */
double pbd_type_width(PbdTypeWeight weight, double size, const char *text);

/* `left` is halfway up the digits. Returns the x at which the text ends. */
double pbd_type_add(PbdTypeRun *run, PbdPoint left, const char *text);
void pbd_type_add_centred(PbdTypeRun *run, PbdPoint centre, const char *text);

/* Draws the run and empties it. */
void pbd_type_show(cairo_t *cr, PbdTypeRun *run, PbdColour colour);

/* Any short text in bold, shrunk to `room` if need be, and left out below the size `least`. */
void pbd_type_label(cairo_t *cr, PbdPoint centre, const char *text, double size, double least,
                    double room, PbdColour colour);

/* The same text, in which no line can break inside "(5, 3)" or "2|5". */
char *pbd_type_keep_together(const char *text);

/* Plain text, never markup, that is laid out the same on every kind of surface. */
typedef struct {
  const char *text;
  double size;
  double width; /* to wrap at, or 0 */
  PbdColour colour;
  PbdTypeWeight weight;
  int most_lines; /* more end in an ellipsis; 0 for any number */
} PbdProse;

/* Returns its width and height. With no `cr` it only measures. */
PbdPoint pbd_type_prose(cairo_t *cr, const PbdProse *prose, PbdPoint corner);
