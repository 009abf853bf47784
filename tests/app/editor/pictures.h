/* Windows and their boards, written as test_board() pictures. */
#pragma once

#include "app/harness.h"
#include "edit/assert-board.h"

static inline PbdWindow *window_on(const char *picture) {
  g_autoptr(PbdBoard) board = test_board(picture);
  return test_window_new(board);
}

static inline const PbdBoard *board_of(PbdWindow *window) {
  return pbd_document_get_board(pbd_window_get_document(window));
}

#define assert_window(window, picture) assert_board(board_of(window), picture)

/* Also checks that the change from `before` was one undo step. */
#define assert_step(window, before, after) \
  G_STMT_START {                           \
    assert_window(window, after);          \
    test_activate(window, "win.undo");     \
    assert_window(window, before);         \
  }                                        \
  G_STMT_END
