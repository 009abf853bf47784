#include "render/stamp.h"

#include <math.h>

#include "render/art.h"

/* So few cells of this size are visible that drawing each is as quick as keeping them. */
#define LARGEST_SPRITE 320
#define MOST_CACHED_PIXELS (6 << 20)

typedef struct {
  PbdStamp stamp;
  int width, height; /* in pixels */
  double scale;
  pixman_image_t *image;
} Sprite;

typedef struct {
  GHashTable *sprites;
  int pixels;
} Cache;

static guint sprite_hash(gconstpointer data) {
  const Sprite *sprite = data;
  const PbdStamp *stamp = &sprite->stamp;
  return ((((stamp->kind * 1009U + stamp->number) * 263 + stamp->variant) * 31 + sprite->width) *
              31 +
          sprite->height) *
             31 +
         stamp->rgb + g_direct_hash(stamp->text);
}

static gboolean sprite_equal(gconstpointer first, gconstpointer second) {
  const Sprite *a = first, *b = second;
  return a->stamp.draw == b->stamp.draw && a->stamp.palette == b->stamp.palette &&
         a->stamp.text == b->stamp.text && a->stamp.kind == b->stamp.kind &&
         a->stamp.number == b->stamp.number && a->stamp.variant == b->stamp.variant &&
         a->stamp.rgb == b->stamp.rgb && a->width == b->width && a->height == b->height &&
         a->scale == b->scale;
}

static void sprite_free(gpointer data) {
  Sprite *sprite = data;
  pixman_image_unref(sprite->image);
  g_free(sprite);
}

static void cache_free(gpointer data) {
  Cache *cache = data;
  g_hash_table_unref(cache->sprites);
  g_free(cache);
}

static Cache *thread_cache(void) {
  static GPrivate slot = G_PRIVATE_INIT(cache_free);
  Cache *cache = g_private_get(&slot);
  if (cache == NULL) {
    cache = g_new0(Cache, 1);
    cache->sprites = g_hash_table_new_full(sprite_hash, sprite_equal, sprite_free, NULL);
    g_private_set(&slot, cache);
  }
  return cache;
}

static pixman_image_t *draw_sprite(const Sprite *sprite) {
  pixman_image_t *image =
      pixman_image_create_bits(PIXMAN_a8r8g8b8, sprite->width, sprite->height, NULL, 0);
  cairo_surface_t *surface = cairo_image_surface_create_for_data(
      (guchar *)pixman_image_get_data(image), CAIRO_FORMAT_ARGB32, sprite->width, sprite->height,
      pixman_image_get_stride(image));
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, sprite->width / 100.0, sprite->height / 100.0);
  sprite->stamp.draw(cr, &sprite->stamp, sprite->width / sprite->scale);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return image;
}

static pixman_image_t *find_sprite(const Sprite *wanted) {
  Cache *cache = thread_cache();
  Sprite *sprite = g_hash_table_lookup(cache->sprites, wanted);
  if (sprite != NULL)
    return sprite->image;

  if (cache->pixels > MOST_CACHED_PIXELS) {
    g_hash_table_remove_all(cache->sprites);
    cache->pixels = 0;
  }
  sprite = g_memdup2(wanted, sizeof *wanted);
  sprite->image = draw_sprite(sprite);
  cache->pixels += sprite->width * sprite->height + 256; /* the rest is about 1 KiB */
  g_hash_table_add(cache->sprites, sprite);
  return sprite->image;
}

double pbd_pixel_scale(cairo_t *cr) {
  double x = 1, y = 0, across, down;
  cairo_user_to_device_distance(cr, &x, &y);
  cairo_surface_get_device_scale(cairo_get_group_target(cr), &across, &down);
  return hypot(x, y) * across;
}

static int nearest(double place) {
  return (int)floor(place + 0.5);
}

PbdBox pbd_snapped_box(const PbdView *view, PbdRect cells, double scale) {
  const PbdPoint first = pbd_view_corner(view, (PbdCell){cells.x, cells.y});
  const PbdPoint last =
      pbd_view_corner(view, (PbdCell){cells.x + cells.width, cells.y + cells.height});
  const double x = nearest(first.x * scale) / scale, y = nearest(first.y * scale) / scale;
  return (PbdBox){x, y, nearest(last.x * scale) / scale - x, nearest(last.y * scale) / scale - y};
}

static pixman_box32_t to_pixels(const PbdStamper *stamper, PbdBox box) {
  const double x = box.x * stamper->scale + stamper->offset.x;
  const double y = box.y * stamper->scale + stamper->offset.y;
  return (pixman_box32_t){nearest(x), nearest(y), nearest(x + box.width * stamper->scale),
                          nearest(y + box.height * stamper->scale)};
}

static gboolean clip_box(pixman_box32_t *box, pixman_box32_t clip) {
  *box = (pixman_box32_t){MAX(box->x1, clip.x1), MAX(box->y1, clip.y1), MIN(box->x2, clip.x2),
                          MIN(box->y2, clip.y2)};
  return box->x1 < box->x2 && box->y1 < box->y2;
}

/* Pixels can be copied when the target is an upright image, clipped to one rectangle. */
static void reach_pixels(PbdStamper *stamper, cairo_surface_t *target, cairo_matrix_t matrix) {
  const cairo_format_t format = cairo_image_surface_get_format(target);
  const int width = cairo_image_surface_get_width(target);
  const int height = cairo_image_surface_get_height(target);
  cairo_rectangle_list_t *clip = cairo_copy_clip_rectangle_list(stamper->cr);

  if (matrix.xy == 0 && matrix.yx == 0 && matrix.xx > 0 && matrix.xx == matrix.yy &&
      (format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24) &&
      clip->num_rectangles == 1) {
    const cairo_rectangle_t *box = clip->rectangles;
    cairo_surface_flush(target);
    stamper->clip = to_pixels(stamper, (PbdBox){box->x, box->y, box->width, box->height});
    clip_box(&stamper->clip, (pixman_box32_t){0, 0, width, height});
    stamper->pixels = pixman_image_create_bits(
        format == CAIRO_FORMAT_ARGB32 ? PIXMAN_a8r8g8b8 : PIXMAN_x8r8g8b8, width, height,
        (guint32 *)cairo_image_surface_get_data(target), cairo_image_surface_get_stride(target));
  }
  cairo_rectangle_list_destroy(clip);
}

PbdStamper pbd_stamper_begin(cairo_t *cr, const PbdView *view) {
  cairo_surface_t *target = cairo_get_group_target(cr);
  PbdStamper stamper = {cr, view, pbd_pixel_scale(cr)};
  cairo_matrix_t matrix;
  double across, down;

  cairo_get_matrix(cr, &matrix);
  cairo_surface_get_device_scale(target, &across, &down);
  cairo_surface_get_device_offset(target, &stamper.offset.x, &stamper.offset.y);
  stamper.offset.x += matrix.x0 * across;
  stamper.offset.y += matrix.y0 * down;
  if (cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_IMAGE &&
      view->cell * stamper.scale <= LARGEST_SPRITE)
    reach_pixels(&stamper, target, matrix);
  return stamper;
}

void pbd_stamper_clear(PbdStamper *stamper) {
  if (stamper->pixels != NULL)
    cairo_surface_mark_dirty(cairo_get_group_target(stamper->cr));
  g_clear_pointer(&stamper->pixels, pixman_image_unref);
}

void pbd_stamp_draw(cairo_t *cr, const PbdStamp *stamp, PbdPoint corner, double size) {
  pbd_art_enter(cr, corner, size);
  stamp->draw(cr, stamp, size);
  cairo_restore(cr);
}

void pbd_stamp(PbdStamper *stamper, PbdCell cell, const PbdStamp *stamp) {
  if (stamper->pixels == NULL) {
    pbd_stamp_draw(stamper->cr, stamp, pbd_view_corner(stamper->view, cell), stamper->view->cell);
    return;
  }
  const pixman_box32_t box = to_pixels(
      stamper, pbd_snapped_box(stamper->view, (PbdRect){cell.x, cell.y, 1, 1}, stamper->scale));
  pixman_box32_t seen = box;
  if (!clip_box(&seen, stamper->clip))
    return;
  pixman_image_t *sprite =
      find_sprite(&(Sprite){*stamp, box.x2 - box.x1, box.y2 - box.y1, stamper->scale});
  pixman_image_composite32(PIXMAN_OP_OVER, sprite, NULL, stamper->pixels, seen.x1 - box.x1,
                           seen.y1 - box.y1, 0, 0, seen.x1, seen.y1, seen.x2 - seen.x1,
                           seen.y2 - seen.y1);
}

void pbd_stamper_fill(PbdStamper *stamper, PbdBox box, guint32 rgb) {
  if (stamper->pixels == NULL) {
    cairo_rectangle(stamper->cr, box.x, box.y, box.width, box.height);
    pbd_art_fill(stamper->cr, "", pbd_colour_from_rgb(rgb));
    return;
  }
  pixman_box32_t seen = to_pixels(stamper, box);
  if (!clip_box(&seen, stamper->clip))
    return;
  guint32 *pixels = pixman_image_get_data(stamper->pixels);
  const gsize stride = pixman_image_get_stride(stamper->pixels) / sizeof *pixels;
  for (int y = seen.y1; y < seen.y2; y++)
    for (int x = seen.x1; x < seen.x2; x++)
      pixels[y * stride + x] = 0xff000000 | rgb;
}

void pbd_stamper_line(PbdStamper *stamper, PbdPoint from, PbdPoint to, double pen, guint32 rgb) {
  if (stamper->pixels == NULL) {
    cairo_move_to(stamper->cr, from.x, from.y);
    cairo_line_to(stamper->cr, to.x, to.y);
    pbd_art_stroke(stamper->cr, "", pbd_colour_from_rgb(rgb), pen);
    return;
  }
  /* A slanting line is a staircase of boxes. */
  const double across = to.x - from.x, down = to.y - from.y;
  const int stairs = (int)ceil(MIN(fabs(across), fabs(down)) - 0.01);
  if (stairs == 0) {
    pbd_stamper_fill(stamper,
                     (PbdBox){MIN(from.x, to.x) - pen / 2, MIN(from.y, to.y) - pen / 2,
                              fabs(across) + pen, fabs(down) + pen},
                     rgb);
    return;
  }
  const double width = MAX(fabs(across) / stairs, pen), height = MAX(fabs(down) / stairs, pen);
  for (int i = 0; i <= stairs; i++)
    pbd_stamper_fill(stamper,
                     (PbdBox){from.x + across * i / stairs - width / 2,
                              from.y + down * i / stairs - height / 2, width, height},
                     rgb);
}
