/* A write replaces a file whole or not at all. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "formats/checks.h"

static gboolean save(const char *path, GCancellable *cancellable, GError **error) {
  g_autoptr(PbdBoard) board = pbd_board_new(200, 200);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return pbd_export_file(board, pbd_format_for_writing(NULL, file, NULL), file, NULL, cancellable,
                         error);
}

static void assert_old_and_alone(const char *path) {
  g_autofree char *text = contents_of(path), *folder = g_path_get_dirname(path);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  g_assert_cmpstr(text, ==, "old");
  g_assert_nonnull(g_dir_read_name(entries));
  g_assert_null(g_dir_read_name(entries));
}

/* A limit on the size of files stands in for a full disk. */
static void test_full_disk(gconstpointer name) {
  g_autofree char *path = test_scratch_file(name, "old");
  g_autoptr(GError) error = NULL;
  struct rlimit usual;
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20000, usual.rlim_max}));
  const gboolean saved = save(path, NULL, &error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

  g_assert_false(saved);
  assert_contains(error->message, name);
  assert_old_and_alone(path);
}

static void test_cancelled(void) {
  g_autofree char *path = test_scratch_file("a.tmx", "old");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_cancellable_cancel(cancellable);
  g_assert_false(save(path, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_old_and_alone(path);
}

static void test_read_only(void) {
  g_autofree char *path = test_scratch_file("a.pathboard", "old");
  g_autoptr(GError) error = NULL;
  g_assert_no_errno(g_chmod(path, 0444));
  g_assert_false(save(path, NULL, &error));
  assert_contains(error->message, "read-only");
  assert_old_and_alone(path);
}

static void test_keeps_link_and_permissions(void) {
  g_autofree char *path = test_scratch_file("a.pathboard", "old");
  g_autofree char *link = test_scratch_file("link.pathboard", NULL);
  GStatBuf status;
  g_assert_no_errno(g_chmod(path, 0640));
  g_assert_no_errno(symlink("a.pathboard", link));
  g_assert_true(save(link, NULL, NULL));

  g_autoptr(PbdBoard) board = must_load(path, NULL);
  g_assert_cmpint(board->width, ==, 200);
  g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0640);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func("/saving/full-disk/pathboard", "a.pathboard", test_full_disk);
  g_test_add_data_func("/saving/full-disk/tmx", "a.tmx", test_full_disk);
  g_test_add_func("/saving/cancelled", test_cancelled);
  g_test_add_func("/saving/read-only", test_read_only);
  g_test_add_func("/saving/keeps-link-and-permissions", test_keeps_link_and_permissions);
  return g_test_run();
}
