/* Images as boards. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/checks.h"

#define GREYS "P2\n# a robot's map\n3 2\n255\n0 205 254\n127 128 255"

/* The picture of GREYS in the format `type`. */
static GBytes *encode(const char *type) {
  static const guchar greys[] = {0, 205, 254, 127, 128, 255};
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 3, 2);
  char *data = NULL;
  gsize size = 0;
  if (g_str_equal(type, "pgm"))
    return g_bytes_new_static("P5 3 2 255\n\0\xcd\xfe\x7f\x80\xff", 17);
  for (int i = 0; i < 6; i++)
    memset(gdk_pixbuf_get_pixels(image) + i / 3 * gdk_pixbuf_get_rowstride(image) + i % 3 * 3,
           greys[i], 3);
  g_assert_true(gdk_pixbuf_save_to_buffer(image, &data, &size, type, NULL, NULL));
  return g_bytes_new_take(data, size);
}

static void test_whole_or_refused(gconstpointer type) {
  g_autofree char *name = g_strconcat("image.", type, NULL);
  g_autoptr(GBytes) bytes = encode(type);
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autoptr(PbdImport) import = import_text(name, data, size, NULL, NULL);
  assert_grid(import->board, "#../#..");
  g_assert_cmpint(import->question, ==, PBD_QUESTION_PIXELS);

  while (size-- > 0) {
    g_autoptr(GError) error = NULL;
    g_assert_null(import_text(name, data, size, NULL, &error));
    g_assert_nonnull(error);
  }
}

static void test_options(void) {
  assert_reads("a.pgm", GREYS, NULL, "#../#..");
  assert_reads("a.PGM", GREYS, &(PbdReadOptions){.threshold = 250}, "##./##.");
  assert_reads("a.pgm", GREYS, &(PbdReadOptions){.invert = TRUE}, ".##/.##");
  assert_reads("a.pgm", GREYS, &(PbdReadOptions){.cell_size = 2}, "#.");
}

static void test_transparent_is_open(void) {
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 2, 1);
  g_autofree char *path = test_scratch_file("clear.png", NULL);
  gdk_pixbuf_fill(image, 0);
  gdk_pixbuf_get_pixels(image)[3] = 255;
  g_assert_true(gdk_pixbuf_save(image, path, "png", NULL, NULL));
  g_autoptr(PbdBoard) board = must_load(path, NULL);
  assert_grid(board, "#.");
}

static void test_too_large(void) {
  assert_refused("a.pgm", "P5 60000 60000 255\n", "limit of 256 MiB");
  assert_refused("a.pgm", "P5 #\n9000 1 255\n", "cell size of at least 3");
  assert_refused("a.pgm", "P5 0 1 255\n", "lacks the width");
  assert_refused("a.png", "GIF89a", "not a PNG");
}

/* Found by fuzzing: for each of these the loader asked for gigabytes. */
static void test_boastful_headers(void) {
  static const char *const names[] = {"huge-header.bmp", "huge-palette.bmp"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = sample_path(names[i]);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_assert_null(pbd_import_file(file, NULL, NULL, &error));
    g_assert_error(error, PBD_ERROR, PBD_ERROR_INVALID);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func("/image/png", "png", test_whole_or_refused);
  g_test_add_data_func("/image/bmp", "bmp", test_whole_or_refused);
  g_test_add_data_func("/image/pgm", "pgm", test_whole_or_refused);
  g_test_add_func("/image/options", test_options);
  g_test_add_func("/image/transparent-is-open", test_transparent_is_open);
  g_test_add_func("/image/too-large", test_too_large);
  g_test_add_func("/image/boastful-headers", test_boastful_headers);
  return g_test_run();
}
