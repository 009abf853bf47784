/* The selection and the clipboard. */
#include "app/editor/pictures.h"
#include "formats/format.h"

#define FIELD "#A../3.../...E"

static PbdWindow *window_with_selection(void) {
  PbdWindow *window = window_on(FIELD);
  test_activate(window, "win.tool::select");
  test_drag(window, (PbdCell){1, 1}, (PbdCell){0, 0});
  return window;
}

static gboolean has_selection(PbdWindow *window) {
  return g_action_group_get_action_enabled(G_ACTION_GROUP(window), "cut");
}

static void test_commands(void) {
  static const struct {
    const char *action, *result;
  } cases[] = {
      {"win.turn::flip-horizontal", "A#../.3../...E"},
      {"win.turn::flip-vertical", "3.../#A../...E"},
      {"win.turn::right", "3#../.A../...E"},
      {"win.turn::left", "A.../#3../...E"},
      {"win.move-selection((1, 0))", ".#A./.3../...E"},
      {"win.delete", "..../..../...E"},
      {"win.cut", "..../..../...E"},
  };
  PbdWindow *window = window_with_selection();
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    test_activate(window, cases[i].action);
    assert_step(window, FIELD, cases[i].result);
    g_assert_false(has_selection(window));
    test_drag(window, (PbdCell){0, 0}, (PbdCell){1, 1});
  }
  test_activate(window, "win.select-all");
  test_activate(window, "win.turn::right");
  assert_step(window, FIELD, ".3#/..A/.../E..");
  test_window_close(window);
}

static void test_moving(void) {
  PbdWindow *window = window_with_selection();
  PbdWorkspace *workspace = pbd_window_get_workspace(window);

  test_drag(window, (PbdCell){0, 0}, (PbdCell){2, 1});
  assert_window(window, "..../..#A/..3.");
  test_drag(window, (PbdCell){2, 1}, (PbdCell){0, 1});
  assert_window(window, "..../#A../3..E");

  pbd_workspace_press(workspace, &(PbdTouch){.cell = {0, 1}});
  pbd_workspace_drag(workspace, &(PbdTouch){.cell = {1, 0}});
  test_activate(window, "win.escape");
  assert_window(window, "..../#A../3..E");
  test_activate(window, "win.move-selection((0, -1))");
  assert_window(window, FIELD);
  test_click(window, 3, 0);
  g_assert_false(has_selection(window));
  test_window_close(window);
}

static void test_crop_asks_first(void) {
  PbdWindow *window = window_with_selection();
  test_activate(window, "win.crop");
  g_assert_nonnull(test_find_text(test_dialog(window), "1 piece will be cut off"));
  test_activate(test_dialog(window), "window.close");
  assert_window(window, FIELD);
  test_activate(window, "win.crop");
  test_activate(test_dialog(window), "prompt.answer(1)");
  assert_step(window, FIELD, "#A/3.");
  test_window_close(window);
}

static void paste_at(PbdWindow *window, int x, int y) {
  pbd_workspace_set_hover(pbd_window_get_workspace(window), (PbdCell){x, y});
  test_activate(window, "win.paste");
}

static void test_between_windows(void) {
  PbdWindow *source = window_with_selection();
  test_activate(source, "win.copy");
  test_window_close(source);

  PbdWindow *window = window_on("222/222");
  paste_at(window, 1, 0);
  g_assert_true(has_selection(window));
  assert_step(window, "222/222", "2#A/23.");
  test_window_close(window);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer text) {
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void test_text_both_ways(void) {
  PbdWindow *window = window_on("S#./.4G");
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  g_autofree char *text = NULL;

  test_activate(window, "win.copy");
  gdk_clipboard_read_text_async(clipboard, NULL, on_text, &text);
  test_wait_until(text != NULL);
  g_assert_cmpstr(text, ==, "S#.\n.4G\n");

  gdk_clipboard_set_text(clipboard, "G9#S\r\n");
  paste_at(window, 0, 1);
  test_wait_until(has_selection(window));
  assert_step(window, "S#./.4G", ".#../G9#S");

  gdk_clipboard_set_text(clipboard, "Dear diary?");
  paste_at(window, 0, 0);
  test_wait_until(test_find_text(window, "Nothing was pasted") != NULL);
  assert_window(window, "S#./.4G");
  test_window_close(window);
}

static void paste_as_board(PbdWindow *window, GBytes *bytes) {
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_for_bytes("application/x-pathboard", bytes);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
  paste_at(window, 1, 0);
  test_wait_until(has_selection(window));
}

static void test_from_another_program(void) {
  g_autoptr(PbdBoard) clip = test_board("AE");
  g_autoptr(GBytes) file = pbd_native_write(clip);
  g_autoptr(GBytes) text = g_bytes_new_static("#2", 2);
  PbdWindow *window = window_on("...");

  paste_as_board(window, file);
  assert_step(window, "...", ".AE");
  /* As xclip does, whatever type it is asked for. */
  paste_as_board(window, text);
  assert_step(window, "...", ".#2");
  /* Closing in the middle of a paste. */
  gtk_widget_activate_action(GTK_WIDGET(window), "win.paste", NULL);
  test_window_close(window);
}

int main(int argc, char **argv) {
  test_app_init(&argc, &argv);
  g_test_add_func("/editor/selection-commands", test_commands);
  g_test_add_func("/editor/moving-a-selection", test_moving);
  g_test_add_func("/editor/crop-asks-first", test_crop_asks_first);
  g_test_add_func("/editor/clipboard/another-program", test_from_another_program);
  g_test_add_func("/editor/clipboard/between-windows", test_between_windows);
  g_test_add_func("/editor/clipboard/text-both-ways", test_text_both_ways);
  return g_test_run();
}
