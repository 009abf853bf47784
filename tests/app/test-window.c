/* The window's shell: playback, the panels and the keys. */
#include "app/harness.h"

static void test_keys_work_at_once(void) {
  g_autoptr(PbdBoard) board = test_board("S..#./...../....G");
  g_autoptr(PbdOutcome) outcome = pbd_solve(board, NULL, NULL);
  g_autofree char *end = g_strdup_printf("step %d of %d", outcome->expanded, outcome->expanded);
  PbdWindow *window = test_window_new(board);

  test_xdotool("mousemove %s key Next Next Next Prior", test_screen_point(window, 1, 1).text);
  g_assert_nonnull(test_find_text(window, "step 2 of"));
  test_xdotool("key End");
  g_assert_nonnull(test_find_text(window, end));
  test_xdotool("key Home");
  g_assert_nonnull(test_find_text(window, "step 0 of"));
  test_xdotool("key space");
  test_wait_until(test_find_text(window, end) != NULL);
  test_window_close(window);
}

int main(int argc, char **argv) {
  test_app_init(&argc, &argv);
  g_test_add_func("/window/keys-work-at-once", test_keys_work_at_once);
  return g_test_run();
}
