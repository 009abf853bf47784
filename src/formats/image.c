/* Images, whose dark pixels are walls. */
#include "formats/codec.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#define PNG_SIGNATURE_BYTES 8
#define PNG_CHUNK_FRAME_BYTES 12
#define FEED_BYTES (256 * 1024)

static const char *image_type(PbdSpan text) {
  const gsize size = pbd_span_length(text);
  if (size >= PNG_SIGNATURE_BYTES && memcmp(text.at, "\x89PNG", 4) == 0)
    return "png";
  if (size > 10 && memcmp(text.at, "BM", 2) == 0 && text.at[9] == '\0')
    return "bmp";
  if (size > 3 && text.at[0] == 'P' && text.at[1] >= '1' && text.at[1] <= '6' &&
      g_ascii_isspace(text.at[2]))
    return "pnm";
  return NULL;
}

/* "P1 " could start a line of text as well, so there the ending has to agree. */
static gboolean recognise(const PbdSource *source) {
  const char *type = image_type(source->text);
  return type != NULL && !g_str_equal(type, "pnm");
}

typedef struct {
  GdkPixbufLoader *loader;
  GCancellable *cancellable;
  int cell_size;
  GError *too_large;
} Decoding;

static int cells_along(int pixels, int cell_size) {
  return (pixels - 1) / cell_size + 1;
}

/* The loader asks before it takes the memory, and gives up when told a size of zero. */
static void check_size(GdkPixbufLoader *loader, int width, int height, Decoding *decoding) {
  const int size = decoding->cell_size;
  if ((gint64)width * height > PBD_MAX_FILE_BYTES / 4)
    pbd_fail(&decoding->too_large, PBD_ERROR_LIMIT,
             _("an image of %dx%d pixels unpacks to more than the limit of %d MiB"), width, height,
             PBD_MAX_FILE_BYTES >> 20);
  else if (cells_along(MAX(width, height), size) > PBD_MAX_SIDE)
    pbd_fail(&decoding->too_large, PBD_ERROR_AMBIGUOUS,
             _("an image of %dx%d pixels is past the limit of %d cells each way; choose a cell "
               "size of at least %d with --cell-size"),
             width, height, PBD_MAX_SIDE, cells_along(MAX(width, height), PBD_MAX_SIDE));
  if (decoding->too_large != NULL)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static gboolean feed(Decoding *decoding, PbdSpan bytes, GError **error) {
  for (gsize size; (size = MIN(pbd_span_length(bytes), FEED_BYTES)) > 0; bytes.at += size)
    if (decoding->too_large != NULL ||
        g_cancellable_set_error_if_cancelled(decoding->cancellable, error) ||
        !gdk_pixbuf_loader_write(decoding->loader, (const guchar *)bytes.at, size, error))
      return FALSE;
  return TRUE;
}

/* The loader accepts a PNG that is cut short, and unpacks text chunks of any size, so it gets only
 * the chunks that make up the picture. */
static gboolean feed_png(Decoding *decoding, PbdSpan bytes, GError **error) {
  const char *at = bytes.at + PNG_SIGNATURE_BYTES;
  if (!feed(decoding, (PbdSpan){bytes.at, at}, error))
    return FALSE;
  while (bytes.end - at >= PNG_CHUNK_FRAME_BYTES) {
    guint32 length = 0;
    memcpy(&length, at, sizeof length);
    const gint64 size = (gint64)GUINT32_FROM_BE(length) + PNG_CHUNK_FRAME_BYTES;
    const char *type = at + sizeof length;
    if (size > bytes.end - at)
      break;
    if ((g_ascii_isupper(*type) || memcmp(type, "tRNS", 4) == 0) &&
        !feed(decoding, (PbdSpan){at, at + size}, error))
      return FALSE;
    if (memcmp(type, "IEND", 4) == 0)
      return TRUE;
    at += size;
  }
  return pbd_fail(error, PBD_ERROR_INVALID, _("the file is cut short"));
}

static void note_progress(GdkPixbufLoader *loader, int x, int y, int width, int height,
                          int *rows_done) {
  *rows_done = MAX(*rows_done, y + height);
}

static GdkPixbuf *decode(const PbdSource *source, int cell_size, GError **error) {
  const char *type = image_type(source->text);
  if (type == NULL) {
    pbd_fail(error, PBD_ERROR_INVALID,
             pbd_span_is_empty(source->text) ? _("the file is empty")
                                             : _("this is not a PNG, PGM or BMP image"));
    return NULL;
  }
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, error);
  if (loader == NULL)
    return NULL;

  Decoding decoding = {loader, source->cancellable, cell_size};
  const gboolean png = g_str_equal(type, "png");
  int rows_done = 0;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), &decoding);
  g_signal_connect(loader, "area-updated", G_CALLBACK(note_progress), &rows_done);
  gboolean whole = (png ? feed_png : feed)(&decoding, source->text, error);
  whole &= gdk_pixbuf_loader_close(loader, whole ? error : NULL);
  if (decoding.too_large != NULL) {
    g_clear_error(error);
    g_propagate_error(error, decoding.too_large);
    return NULL;
  }
  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
  if (whole && (pixbuf == NULL || (png && rows_done < gdk_pixbuf_get_height(pixbuf))))
    whole = pbd_fail(error, PBD_ERROR_INVALID, _("the file is cut short"));
  return whole ? g_object_ref(pixbuf) : NULL;
}

/* From 0 to 255. What is transparent shows `paper`. */
static int lightness(const guchar *pixel, gboolean has_alpha, int paper) {
  const int grey = (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;
  return has_alpha ? (grey * pixel[3] + paper * (255 - pixel[3])) / 255 : grey;
}

/* A cell is as light as the mean of its pixels. */
static void fill_board(PbdBoard *board, const GdkPixbuf *pixbuf, const PbdReadOptions *options) {
  const int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
  const int channels = gdk_pixbuf_get_n_channels(pixbuf), size = options->cell_size;
  const gsize stride = gdk_pixbuf_get_rowstride(pixbuf);
  const guchar *pixels = gdk_pixbuf_read_pixels(pixbuf);

  for (int y = 0; y < board->height; y++) {
    PbdTerrainId *row = pbd_board_edit_row(board, y);
    for (int x = 0; x < board->width; x++) {
      int sum = 0, count = 0;
      for (int down = y * size; down < MIN((y + 1) * size, height); down++)
        for (int across = x * size; across < MIN((x + 1) * size, width); across++, count++)
          sum += lightness(pixels + down * stride + across * channels, channels == 4,
                           options->invert ? 0 : 255);
      const gboolean dark = sum < options->threshold * count;
      row[x] = dark == !options->invert ? PBD_TERRAIN_WALL : PBD_TERRAIN_OPEN;
    }
  }
}

static gboolean read_source(const PbdSource *source, PbdImport *import, GError **error) {
  PbdReadOptions options = source->options;
  options.cell_size = CLAMP(options.cell_size, 1, PBD_MAX_CELL_SIZE);
  options.threshold = options.threshold > 0 ? options.threshold : PBD_DEFAULT_THRESHOLD;
  g_autoptr(GdkPixbuf) pixbuf = decode(source, options.cell_size, error);
  if (pixbuf == NULL)
    return FALSE;

  import->question = PBD_QUESTION_PIXELS;
  import->board = pbd_board_new(cells_along(gdk_pixbuf_get_width(pixbuf), options.cell_size),
                                cells_along(gdk_pixbuf_get_height(pixbuf), options.cell_size));
  fill_board(import->board, pixbuf, &options);
  if (source->options.threshold == 0 && !options.invert)
    pbd_import_note(import, _("Pixels darker than %d of 255 were read as walls."),
                    options.threshold);
  return TRUE;
}

const PbdFormat pbd_format_image = {
    .name = "image",
    .label = N_("Image"),
    .endings = {".png", ".pgm", ".bmp", ".pbm", ".ppm"},
    .recognise = recognise,
    .read = read_source,
};
