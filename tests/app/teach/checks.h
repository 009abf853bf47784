/* What the window tests of the teaching parts ask of a window. */
#pragma once

#include "app/harness.h"

#define assert_shown(window, text) g_assert_nonnull(test_find_text(window, text))
#define assert_not_shown(window, text) g_assert_null(test_find_text(window, text))

static inline const PbdSetup *setup_of(PbdWindow *window) {
  return &pbd_document_get_board(pbd_window_get_document(window))->setup;
}

static inline int position_of(PbdWindow *window) {
  return pbd_playback_get_position(pbd_window_get_playback(window));
}

static inline PbdWindow *window_on(const char *picture) {
  g_autoptr(PbdBoard) board = test_board(picture);
  return test_window_new(board);
}
