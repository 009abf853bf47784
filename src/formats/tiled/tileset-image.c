#include "formats/tiled/tileset-image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#define CLEAR (-1)

static gint32 blend(gint32 from, gint32 to, double share) {
  gint32 colour = 0;
  for (int shift = 0; shift < 24; shift += 8)
    colour |= (int)(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share)
              << shift;
  return colour;
}

static gint32 terrain_pixel(const PbdTerrain *terrain, int x, int y) {
  const double weight = CLAMP((terrain->cost - PBD_PRICE_ONE) / (8.0 * PBD_PRICE_ONE), 0, 1);
  gint32 colour = terrain->colour;
  if (colour == PBD_NO_COLOUR)
    colour = terrain->cost == PBD_IMPASSABLE ? 0x3d4452 : blend(0xf6f3ec, 0x9a6b32, sqrt(weight));
  return x == 0 || y == 0 ? blend(colour, 0, 0.12) : colour;
}

static gint32 mark_pixel(PbdTileMark mark, int x, int y) {
  static const gint32 colours[] = {0x1a9e5f, 0xe08a00, 0x2f6fd6, 0xd6453d, 0xfff1c9, 0x7a4fb5};
  const double across = fabs(x + 0.5 - PBD_TILE_PIXELS / 2.0);
  const double down = fabs(y + 0.5 - PBD_TILE_PIXELS / 2.0);
  const gboolean frame = mark == PBD_TILE_MARK_START || mark == PBD_TILE_MARK_GOAL;
  double distance = hypot(across, down);
  if (frame || mark == PBD_TILE_MARK_TILE)
    distance = MAX(across, down);
  else if (mark == PBD_TILE_MARK_LANDMARK)
    distance = across + down;

  if (frame)
    return distance > 13 ? colours[mark] : CLEAR;
  if (distance > 12)
    return CLEAR;
  return distance > 10 ? blend(colours[mark], 0, 0.4) : colours[mark];
}

GBytes *pbd_tileset_image(const PbdBoard *board, GError **error) {
  const int terrains = (int)board->setup.terrains->len;
  const int width = (terrains + PBD_TILE_MARKS) * PBD_TILE_PIXELS;
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, PBD_TILE_PIXELS);

  for (int y = 0; y < PBD_TILE_PIXELS; y++) {
    guchar *pixel = gdk_pixbuf_get_pixels(image) + y * gdk_pixbuf_get_rowstride(image);
    for (int x = 0; x < width; x++) {
      const int tile = x / PBD_TILE_PIXELS, inside = x % PBD_TILE_PIXELS;
      const gint32 colour = tile < terrains
                                ? terrain_pixel(pbd_board_terrain(board, tile), inside, y)
                                : mark_pixel(tile - terrains, inside, y);
      for (int shift = 16; shift >= 0; shift -= 8)
        *pixel++ = ((guint32)colour >> shift) & 0xff;
      *pixel++ = colour == CLEAR ? 0 : 0xff;
    }
  }
  char *png = NULL;
  gsize size = 0;
  if (!gdk_pixbuf_save_to_buffer(image, &png, &size, "png", error, NULL))
    return NULL;
  return g_bytes_new_take(png, size);
}
