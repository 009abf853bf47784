/* What the tests of the lesson layer share. */
#pragma once

#include <string.h>

#include "engine/reference.h"
#include "rules/run.h"

#define assert_contains(text, part)                             \
  G_STMT_START {                                                \
    if (strstr((text), (part)) == NULL)                         \
      g_error("%s: “%s” lacks “%s”", G_STRLOC, (text), (part)); \
  }                                                             \
  G_STMT_END

static inline PbdRun *run_board(const PbdBoard *board) {
  g_autoptr(GError) error = NULL;
  PbdRun *run = pbd_run_new(board, NULL, &error);
  g_assert_no_error(error);
  return run;
}

/* A small board of either mode, under any settings that it accepts. */
static inline PbdRun *random_run(guint32 seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  g_autoptr(PbdBoard) board =
      test_random_board(rand, seed % 3 == 0 ? PBD_MODE_LINK : PBD_MODE_TACTICS, 7);
  pick_settings(rand, board);
  board->setup.search.budget = 60;
  return run_board(board);
}
