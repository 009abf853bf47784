/* Comparing a board with a picture in test_board()'s notation. */
#pragma once

#include "support/support.h"

#define assert_board(board, picture)                    \
  G_STMT_START {                                        \
    g_autoptr(PbdBoard) expected = test_board(picture); \
    g_assert_true(pbd_board_equal((board), expected));  \
  }                                                     \
  G_STMT_END
