/* Draws the same small picture on many cells. On an image each picture is drawn once, kept by the
 * thread and copied in as pixels; on any other surface it stays a drawing. */
#pragma once

#include <pixman.h>

#include "render/palette.h"
#include "render/view.h"

typedef struct PbdStamp PbdStamp;

/* Equal stamps must look the same. */
struct PbdStamp {
  /* Draws in a square of side 100 that will be `size` logical pixels wide. */
  void (*draw)(cairo_t *cr, const PbdStamp *stamp, double size);
  const PbdPalette *palette;
  const char *text; /* interned, or NULL */
  int kind, number, variant;
  guint32 rgb;
};

typedef struct {
  cairo_t *cr;
  const PbdView *view;
  double scale;           /* pixels to a logical pixel */
  PbdPoint offset;        /* where the logical origin lies, in pixels */
  pixman_image_t *pixels; /* of the target, or NULL where it has to be drawn on */
  pixman_box32_t clip;
} PbdStamper;

typedef struct {
  double x, y, width, height;
} PbdBox;

/* Until the stamper is cleared, draw on `cr` only through it. */
PbdStamper pbd_stamper_begin(cairo_t *cr, const PbdView *view);
void pbd_stamper_clear(PbdStamper *stamper);

void pbd_stamp(PbdStamper *stamper, PbdCell cell, const PbdStamp *stamp);

/* These use an opaque colour and, on an image, whole pixels. */
void pbd_stamper_fill(PbdStamper *stamper, PbdBox box, guint32 rgb);
void pbd_stamper_line(PbdStamper *stamper, PbdPoint from, PbdPoint to, double pen, guint32 rgb);

/* Draws a stamp once, anywhere. */
void pbd_stamp_draw(cairo_t *cr, const PbdStamp *stamp, PbdPoint corner, double size);

/* How many of the target's pixels make a logical pixel. */
double pbd_pixel_scale(cairo_t *cr);

/* Where cells lie, with every edge moved to the nearest edge of a pixel. */
PbdBox pbd_snapped_box(const PbdView *view, PbdRect cells, double scale);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PbdStamper, pbd_stamper_clear)
