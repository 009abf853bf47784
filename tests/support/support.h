/* What the test programs share. */
#pragma once

#include <gio/gio.h>
#include <jansson.h>

#include "board/pieces.h"

#define assert_cell(cell, want_x, want_y)      \
  G_STMT_START {                               \
    const PbdCell asserted = (cell);           \
    g_assert_cmpint(asserted.x, ==, (want_x)); \
    g_assert_cmpint(asserted.y, ==, (want_y)); \
  }                                            \
  G_STMT_END

/* Rows are split by "/". Beside ".", "#" and "1" to "9": S start, G goal, A ally, E enemy,
 * U an ally on the start, L landmark, and "a" to "z" tiles of faces 1 to 26, which set link mode.
 */
PbdBoard *test_board(const char *picture);

/* A board of up to `max_side` cells each way, with random ground, pieces, rules, start and goal.
 * A tactics board has the standard terrains; a link board's ends are two equal tiles. */
PbdBoard *test_random_board(GRand *rand, PbdMode mode, int max_side);

/* The path of a file in ../shared/data, or NULL after marking the test as skipped. */
char *test_shared_file(const char *name);

/* Writes a file into the test's own folder, which needs G_TEST_OPTION_ISOLATE_DIRS. With NULL
 * contents it only names the file. Returns its path. */
char *test_scratch_file(const char *name, const char *contents);

typedef struct {
  int status;
  char *out, *err;
  json_t *json; /* standard output, where that is one JSON value */
} TestAnswer;

/* Runs pathboard-cli with a command line that is split as a shell would. */
TestAnswer *test_cli(const char *format, ...) G_GNUC_PRINTF(1, 2);
void test_answer_free(TestAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestAnswer, test_answer_free)
