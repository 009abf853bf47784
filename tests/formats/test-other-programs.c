/* The real Tiled, Lua and C compiler accept the exports, and find in them what the board has. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/checks.h"

/* What the programs below print for exported_board(): a horse pays 3 for the forest. */
#define REPORT AWKWARD_NAME "|" AWKWARD_NAME "|" AWKWARD_NAME "|3x2|3 steps cost 5 of 5"

static gboolean have(const char *program) {
  g_autofree char *path = g_find_program_in_path(program);
  if (path == NULL)
    g_test_skip_printf("%s is not installed", program);
  return path != NULL;
}

/* Runs a command in the scratch folder, and returns what it prints. */
static char *run(const char *command) {
  const char *folder = g_get_user_cache_dir();
  g_auto(GStrv) arguments = NULL;
  g_auto(GStrv) environment = g_get_environ();
  g_autofree char *complaint = NULL;
  char *out = NULL;
  int status = -1;

  environment = g_environ_setenv(environment, "QT_QPA_PLATFORM", "offscreen", TRUE);
  environment = g_environ_setenv(environment, "XDG_CONFIG_HOME", folder, TRUE);
  g_assert_true(g_shell_parse_argv(command, NULL, &arguments, NULL));
  g_assert_true(g_spawn_sync(folder, arguments, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &out,
                             &complaint, &status, NULL));
  if (status != 0)
    g_error("%s failed: %s", command, complaint);
  return out;
}

static PbdBoard *exported_board(void) {
  PbdBoard *board = test_board("U.G/#.L");
  const char *name = g_intern_string(AWKWARD_NAME);
  const int forest = pbd_board_define_terrain(board, &(PbdTerrain){'"', name, 200, 0x00ff00}, NULL);
  PbdPiece horse = *pbd_board_piece(board, 0);
  horse.unit_class = name;
  pbd_board_put_piece(board, horse);
  pbd_board_put_piece(board, pbd_piece_landmark((PbdCell){2, 0}, name));
  pbd_board_remove_piece(board, (PbdCell){2, 1});
  pbd_board_set(board, (PbdCell){1, 1}, forest);
  pbd_board_set_class_cost(board, forest, name, 300);
  board->setup.goal = (PbdCell){2, 1};
  board->setup.title = name;
  return board;
}

static void test_tiled_saves_it_again(gconstpointer notation) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(9);
  const gboolean xml = g_str_equal(notation, "tmx");
  g_autofree char *again = test_scratch_file(xml ? "again.json" : "again.tmx", NULL);
  for (int i = 0; i < 5 && have("tiled"); i++) {
    g_autoptr(PbdBoard) board = i == 0 ? exported_board() : rich_board(rand);
    g_free(must_export(board, xml ? "a.tmx" : "a.tmj"));
    g_free(run(xml ? "tiled --export-map json a.tmx again.json"
                   : "tiled --export-map tmx a.tmj again.tmx"));
    g_autoptr(PbdBoard) loaded = must_load(again, NULL);
    assert_same_board(loaded, board);
  }
}

static guint32 colour_of(const GdkPixbuf *picture, const PbdBoard *board, PbdCell cell) {
  const int side = gdk_pixbuf_get_width(picture) / board->width;
  const guchar *pixel = gdk_pixbuf_read_pixels(picture) +
                        (cell.y * side + side / 2) * gdk_pixbuf_get_rowstride(picture) +
                        (cell.x * side + side / 2) * gdk_pixbuf_get_n_channels(picture);
  return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static void test_tiled_draws_it(gconstpointer notation) {
  g_autoptr(PbdBoard) board = exported_board();
  g_autofree char *name = g_strconcat("森 & #1.", notation, NULL);
  g_autofree char *command = g_strdup_printf("tmxrasterizer '%s' drawn.png", name);
  g_autofree char *drawn = test_scratch_file("drawn.png", NULL);
  if (!have("tmxrasterizer"))
    return;
  g_free(must_export(board, name));
  g_free(run(command));

  /* The loader is named because the test's own folders have no MIME database. */
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(drawn);
  g_autoptr(GBytes) bytes = pbd_file_load(file, NULL, NULL);
  g_assert_true(gdk_pixbuf_loader_write_bytes(loader, bytes, NULL));
  g_assert_true(gdk_pixbuf_loader_close(loader, NULL));
  const GdkPixbuf *picture = gdk_pixbuf_loader_get_pixbuf(loader);
  const guint32 open = colour_of(picture, board, (PbdCell){1, 0});
  g_assert_cmphex(colour_of(picture, board, (PbdCell){1, 1}), ==, 0x00ff00);
  g_assert_cmphex(colour_of(picture, board, (PbdCell){0, 1}), <, open);
  g_assert_cmphex(colour_of(picture, board, (PbdCell){0, 0}), !=, open);
}

static void test_lua(void) {
  g_autoptr(PbdBoard) board = exported_board();
  if (!have("lua5.4"))
    return;
  g_free(must_export(board, "level.lua"));
  g_free(test_scratch_file(
      "game.lua",
      "local map, paid = dofile('level.lua'), 0\n"
      "for i = 2, #map.path do paid = paid + map.costs[map.path[i].y + 1][map.path[i].x + 1] end\n"
      "assert(map.terrains[map.cells[2][2]].costs[map.pieces[1].class] == 3)\n"
      "io.write(map.title, '|', map.terrains[map.cells[2][2]].name, '|', map.pieces[2].name, '|',\n"
      "  map.width, 'x', map.height, '|', #map.path - 1, ' steps cost ', paid, ' of ', map.cost)"));
  g_autofree char *report = run("lua5.4 game.lua");
  g_assert_cmpstr(report, ==, REPORT);
}

static void test_c(void) {
  g_autoptr(PbdBoard) board = exported_board();
  g_autoptr(PbdBoard) bare = test_board(".");
  if (!have("cc"))
    return;
  g_free(must_export(board, "level.h"));
  g_free(must_export(bare, "2 森.h"));
  g_free(test_scratch_file(
      "game.c", "#include <stdio.h>\n#include \"level.h\"\n#include \"level.h\"\n"
                "#include \"2 森.h\"\nint main(void) {\n  double paid = 0;\n"
                "  for (int i = 1; i < LEVEL_PATH_COUNT; i++)\n"
                "    paid += level_costs[level_path[i].y][level_path[i].x];\n"
                "  printf(\"%s|%s|%s|%dx%d|%d steps cost %g of %g\", LEVEL_TITLE,\n"
                "    level_terrains[level_cells[1][1]].name, level_pieces[1].name, LEVEL_WIDTH,\n"
                "    LEVEL_HEIGHT, LEVEL_PATH_COUNT - 1, paid, LEVEL_COST);\n}\n"));
  g_free(run("cc -std=c99 -pedantic -Wall -Wextra -Werror game.c -o game"));
  g_autofree char *report = run("./game");
  g_assert_cmpstr(report, ==, REPORT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func("/tiled/saves-again/tmx", "tmx", test_tiled_saves_it_again);
  g_test_add_data_func("/tiled/saves-again/tmj", "tmj", test_tiled_saves_it_again);
  g_test_add_data_func("/tiled/draws/tmx", "tmx", test_tiled_draws_it);
  g_test_add_data_func("/tiled/draws/tmj", "tmj", test_tiled_draws_it);
  g_test_add_func("/lua/runs", test_lua);
  g_test_add_func("/c/compiles", test_c);
  return g_test_run();
}
