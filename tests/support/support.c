#include "support/support.h"

#include <string.h>
#include <sys/wait.h>

static void place(PbdBoard *board, PbdCell cell, char key) {
  if (key == 'S' || key == 'U')
    board->setup.start = cell;
  if (key == 'G') {
    board->setup.goal = cell;
  } else if (key == 'A' || key == 'U' || key == 'E') {
    pbd_board_put_piece(board, pbd_piece_unit(cell, key == 'E' ? PBD_SIDE_ENEMY : PBD_SIDE_ALLY));
  } else if (key == 'L') {
    pbd_board_put_piece(board, pbd_piece_landmark(cell, "Bomb"));
  } else if (g_ascii_islower(key)) {
    board->setup.mode = PBD_MODE_LINK;
    pbd_board_put_piece(board, pbd_piece_tile(cell, key - 'a' + 1));
  } else if (key != 'S') {
    const int terrain = pbd_board_find_terrain(board, key);
    g_assert_cmpint(terrain, >=, 0);
    pbd_board_set(board, cell, terrain);
  }
}

PbdBoard *test_board(const char *picture) {
  g_auto(GStrv) rows = g_strsplit(picture, "/", -1);
  PbdBoard *board = pbd_board_new((int)strlen(rows[0]), (int)g_strv_length(rows));
  for (int y = 0; y < board->height; y++) {
    g_assert_cmpuint(strlen(rows[y]), ==, board->width);
    for (int x = 0; x < board->width; x++)
      place(board, (PbdCell){x, y}, rows[y][x]);
  }
  return board;
}

static PbdCell random_cell(GRand *rand, const PbdBoard *board) {
  const int x = g_rand_int_range(rand, 0, board->width);
  return (PbdCell){x, g_rand_int_range(rand, 0, board->height)};
}

static PbdPiece random_unit(GRand *rand, PbdCell cell) {
  static const char *const sides[] = {PBD_SIDE_ALLY, PBD_SIDE_ALLY, PBD_SIDE_ENEMY, "bandit"};
  static const char *const classes[] = {NULL, "foot", "horse", "air"};
  PbdPiece unit = pbd_piece_unit(cell, sides[g_rand_int_range(rand, 0, 4)]);
  unit.unit_class = classes[g_rand_int_range(rand, 0, 4)];
  unit.move = g_rand_int_range(rand, 1, 7) * PBD_PRICE_ONE;
  unit.attack_min = g_rand_int_range(rand, 0, 3);
  unit.attack_max = unit.attack_min + g_rand_int_range(rand, 0, 3);
  return unit;
}

static void scatter(GRand *rand, PbdBoard *board) {
  const double walls = g_rand_double_range(rand, 0, 0.3);
  const double rough = g_rand_boolean(rand) ? g_rand_double_range(rand, 0, 0.6) : 0;
  const double crowd = g_rand_double_range(rand, 0, 0.3);
  for (PbdCell cell = {0, 0}; cell.y < board->height; cell.y++)
    for (cell.x = 0; cell.x < board->width; cell.x++) {
      if (g_rand_double(rand) < walls) {
        pbd_board_set(board, cell, PBD_TERRAIN_WALL);
        continue;
      }
      if (g_rand_double(rand) < rough)
        pbd_board_set(
            board, cell,
            g_rand_int_range(rand, PBD_TERRAIN_WEIGHT(1), (int)board->setup.terrains->len));
      if (g_rand_double(rand) >= crowd)
        continue;
      if (g_rand_int_range(rand, 0, 8) == 0)
        pbd_board_put_piece(board, pbd_piece_landmark(cell, "Bomb"));
      else if (board->setup.mode == PBD_MODE_LINK)
        pbd_board_put_piece(board, pbd_piece_tile(cell, g_rand_int_range(rand, 1, 5)));
      else
        pbd_board_put_piece(board, random_unit(rand, cell));
    }
}

PbdBoard *test_random_board(GRand *rand, PbdMode mode, int max_side) {
  const int width = g_rand_int_range(rand, 2, max_side + 1);
  PbdBoard *board = pbd_board_new(width, g_rand_int_range(rand, 1, max_side + 1));
  PbdSetup *setup = &board->setup;

  setup->mode = mode;
  setup->rules.diagonals = g_rand_int_range(rand, 0, 4);
  setup->rules.zone_of_control = g_rand_boolean(rand);
  setup->rules.max_turns = g_rand_int_range(rand, 0, 5);
  setup->rules.border = g_rand_boolean(rand);
  setup->rules.gravity = g_rand_int_range(rand, 0, 5);
  if (mode == PBD_MODE_TACTICS)
    pbd_board_add_standard_terrains(board);
  scatter(rand, board);

  setup->start = random_cell(rand, board);
  do
    setup->goal = random_cell(rand, board);
  while (mode == PBD_MODE_LINK && pbd_cell_equal(setup->start, setup->goal));
  if (mode == PBD_MODE_LINK) {
    const PbdCell ends[] = {setup->start, setup->goal};
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
      pbd_board_set(board, ends[i], PBD_TERRAIN_OPEN);
      pbd_board_put_piece(board, pbd_piece_tile(ends[i], 1));
    }
  } else if (g_rand_int_range(rand, 0, 3) > 0) {
    pbd_board_set(board, setup->start, PBD_TERRAIN_OPEN);
    pbd_board_put_piece(board, random_unit(rand, setup->start));
  }
  return board;
}

char *test_shared_file(const char *name) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../../shared/data", name, NULL);
  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&path);
  g_test_skip("../shared/data is absent");
  return NULL;
}

char *test_scratch_file(const char *name, const char *contents) {
  char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
  g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
  if (contents != NULL)
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
  return path;
}

TestAnswer *test_cli(const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_autofree char *arguments = g_strdup_vprintf(format, args);
  va_end(args);

  g_autofree char *program =
      g_shell_quote(g_test_get_filename(G_TEST_BUILT, "../src/pathboard-cli", NULL));
  g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
  g_autoptr(GError) error = NULL;
  TestAnswer *answer = g_new0(TestAnswer, 1);
  int status = 0;

  g_spawn_command_line_sync(line, &answer->out, &answer->err, &status, &error);
  g_assert_no_error(error);
  if (!WIFEXITED(status) || WEXITSTATUS(status) > 2)
    g_error("%s crashed: %s", line, answer->err);
  answer->status = WEXITSTATUS(status);
  answer->json = json_loads(answer->out, 0, NULL);
  return answer;
}

void test_answer_free(TestAnswer *answer) {
  g_free(answer->out);
  g_free(answer->err);
  json_decref(answer->json);
  g_free(answer);
}
