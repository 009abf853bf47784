/* A search that reuses an earlier one, or its memory, against the same search made afresh. */
#include "board/edges.h"
#include "board/weights.h"
#include "rules/run-private.h"
#include "support/support.h"

typedef struct {
  int runs, reused, rejoined;
} Tally;

static void assert_same_run(const PbdRun *run, const PbdRun *fresh) {
  const PbdSearch *a = run->search, *b = fresh->search;

  g_assert_cmpmem(a->store.records, a->store.n_records * sizeof(PbdRecord), b->store.records,
                  b->store.n_records * sizeof(PbdRecord));
  g_assert_cmpmem(a->taken, a->expanded * sizeof(guint32), b->taken, b->expanded * sizeof(guint32));
  g_assert_cmpint(a->status, ==, b->status);
  g_assert_cmpuint(a->found, ==, b->found);
  g_assert_cmpint(run->outcome->result, ==, fresh->outcome->result);
  g_assert_cmpint(run->outcome->cost, ==, fresh->outcome->cost);
  g_assert_cmpint(run->outcome->peak_open, ==, fresh->outcome->peak_open);
}

/* One that copied its end has paused for the last time well before that. */
static gboolean has_rejoined(const PbdRun *run) {
  return run->space->changed != NULL && run->search->pause + 100 < run->search->expanded;
}

/* Takes `earlier`, and returns the board's run, or NULL where the settings are refused. */
static PbdRun *check_after(const PbdBoard *board, PbdRun *earlier, Tally *tally) {
  g_autoptr(PbdRun) fresh = pbd_run_new(board, NULL, NULL);
  PbdRun *run = pbd_run_new_after(board, earlier, NULL, NULL);

  g_clear_pointer(&earlier, pbd_run_unref);
  g_assert_cmpint(run == NULL, ==, fresh == NULL);
  if (run == NULL)
    return NULL;
  assert_same_run(run, fresh);
  tally->runs++;
  tally->reused += run->space->changed != NULL;
  tally->rejoined += has_rejoined(run);
  return run;
}

static PbdCell any_cell(GRand *rand, const PbdBoard *board) {
  return (PbdCell){g_rand_int_range(rand, 0, board->width),
                   g_rand_int_range(rand, 0, board->height)};
}

static PbdTerrainId any_terrain(GRand *rand, int weights) {
  return g_rand_int_range(rand, 0, 6) == 0 ? PBD_TERRAIN_WALL
         : weights > 1 && g_rand_boolean(rand)
             ? PBD_TERRAIN_WEIGHT(g_rand_int_range(rand, 2, weights + 1))
             : PBD_TERRAIN_OPEN;
}

static void choose_settings(GRand *rand, PbdSetup *setup) {
  static const PbdAlgorithm algorithms[] = {
      PBD_ALGORITHM_ASTAR,  PBD_ALGORITHM_ASTAR, PBD_ALGORITHM_ASTAR, PBD_ALGORITHM_DIJKSTRA,
      PBD_ALGORITHM_GREEDY, PBD_ALGORITHM_BFS,   PBD_ALGORITHM_DFS,   PBD_ALGORITHM_FIELD};
  PbdSearchSettings *search = &setup->search;

  search->algorithm = algorithms[g_rand_int_range(rand, 0, G_N_ELEMENTS(algorithms))];
  if (g_rand_boolean(rand))
    return;
  search->weight = g_rand_int_range(rand, 1, 6) / 2.0;
  search->ties = g_rand_int_range(rand, 0, PBD_TIES_YX + 1);
  search->stop = g_rand_int_range(rand, 0, 2);
  search->reopen = g_rand_int_range(rand, 0, 3);
  search->within = g_rand_int_range(rand, 0, 2);
}

static PbdBoard *random_field(GRand *rand, int weights) {
  PbdBoard *board = pbd_board_new(g_rand_int_range(rand, 20, 60), g_rand_int_range(rand, 20, 60));

  for (int i = 0; i < board->width * board->height; i++)
    pbd_board_set(board, (PbdCell){i % board->width, i / board->width}, any_terrain(rand, weights));
  board->setup.start = any_cell(rand, board);
  board->setup.goal = any_cell(rand, board);
  if (g_rand_int_range(rand, 0, 5) == 0)
    board->setup.grid = PBD_GRID_HEX_ODD_R;
  else
    board->setup.rules.diagonals = g_rand_int_range(rand, 0, PBD_DIAGONALS_ANY + 1);
  choose_settings(rand, &board->setup);
  return board;
}

/* A short line of one terrain. */
static void stroke(GRand *rand, PbdBoard *board, PbdTerrainId terrain) {
  PbdCell cell = any_cell(rand, board);

  for (int left = g_rand_int_range(rand, 1, 6); left > 0 && pbd_board_contains(board, cell);
       left--) {
    pbd_board_set(board, cell, terrain);
    cell = (PbdCell){cell.x + g_rand_int_range(rand, 0, 2), cell.y + g_rand_int_range(rand, -1, 2)};
  }
}

static void edit(PbdBoard **board) {
  g_autoptr(PbdBoard) old = *board;
  *board = pbd_board_copy(old);
}

static void test_strokes(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  Tally tally = {0};

  for (int trial = 0; trial < (g_test_thorough() ? 30000 : 1500); trial++) {
    const int weights = trial % 3 * 4 + 1;
    g_autoptr(PbdBoard) board = random_field(rand, weights);
    g_autoptr(PbdRun) run = NULL;

    for (int i = 0; i < 12; i++) {
      edit(&board);
      stroke(rand, board, i % 3 == 0 ? PBD_TERRAIN_WALL : any_terrain(rand, weights));
      run = check_after(board, run, &tally);
    }
  }
  g_test_message("%d runs, %d reused, %d rejoined", tally.runs, tally.reused, tally.rejoined);
  g_assert_cmpint(tally.reused, >, tally.runs / 2);
  g_assert_cmpint(tally.rejoined, >, tally.runs / 20);
}

static void set_price(PbdBoard *board, PbdCell cell, PbdPrice price) {
  PbdPriceIndex index = pbd_price_index_begin(board);
  pbd_board_set(board, cell, pbd_price_index_terrain(&index, price, NULL));
  pbd_price_index_clear(&index);
}

/* Each changes the answer, or may, in some way other than a cell's terrain. */
static void change_otherwise(GRand *rand, PbdBoard *board) {
  g_autoptr(PbdBoard) sample = test_board("AE");
  PbdPiece unit = *pbd_board_unit_at(sample, (PbdCell){g_rand_int_range(rand, 0, 2), 0});
  const PbdCell cell = any_cell(rand, board);
  const PbdEdge edge = g_rand_int_range(rand, 0, 8) == 0
                           ? (PbdEdge){cell, any_cell(rand, board), PBD_PRICE_ONE}
                           : (PbdEdge){cell, {cell.x + 1, cell.y}, PBD_IMPASSABLE};
  const PbdTerrainId dear = PBD_TERRAIN_WEIGHT(3);

  switch (g_rand_int_range(rand, 0, 10)) {
  case 0:
    board->setup.start = cell;
    break;
  case 1:
    board->setup.goal = cell;
    break;
  case 2:
    choose_settings(rand, &board->setup);
    break;
  case 3:
    board->setup.rules.step_costs = (PbdStepCosts){10, g_rand_int_range(rand, 10, 21)};
    break;
  case 4:
    unit.at = cell;
    pbd_board_put_piece(board, unit);
    break;
  case 5:
    unit.at = board->setup.start;
    unit.unit_class = g_rand_boolean(rand) ? g_intern_static_string("scout") : NULL;
    pbd_board_put_piece(board, unit);
    break;
  case 6:
    pbd_board_set_class_cost(board, dear, g_intern_static_string("scout"),
                             g_rand_int_range(rand, 1, 9) * PBD_PRICE_ONE);
    break;
  case 7:
    set_price(board, cell, g_rand_int_range(rand, 90, 500));
    break;
  default:
    if (pbd_board_contains(board, edge.to) && !pbd_cell_equal(edge.from, edge.to))
      g_assert_true(pbd_board_put_edge(board, edge, g_rand_boolean(rand), NULL));
  }
}

static void test_other_edits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  Tally tally = {0};

  for (int trial = 0; trial < (g_test_thorough() ? 10000 : 500); trial++) {
    g_autoptr(PbdBoard) board = random_field(rand, 5);
    g_autoptr(PbdRun) run = NULL;

    for (int i = 0; i < 12; i++) {
      edit(&board);
      change_otherwise(rand, board);
      run = check_after(board, run, &tally);
    }
  }
  g_assert_cmpint(tally.reused, >, tally.runs / 10);
}

/* A corridor has a dear door near the start, which the first search opens only just before it ends.
 * Without the wall at its far end, the corridor is closed by then. */
static void test_corridor_entered_from_behind(void) {
  const PbdCell door = {1, 2}, end = {30, 2};
  g_autoptr(PbdBoard) board = pbd_board_new(60, 40);
  Tally tally = {0};

  board->setup.search.algorithm = PBD_ALGORITHM_DIJKSTRA;
  board->setup.start = (PbdCell){0, 0};
  board->setup.goal = (PbdCell){59, 39};
  set_price(board, door, 90 * PBD_PRICE_ONE);
  for (int x = door.x + 1; x <= end.x; x++)
    for (int y = end.y - 1; y <= end.y + 1; y += x < end.x ? 2 : 1)
      pbd_board_set(board, (PbdCell){x, y}, PBD_TERRAIN_WALL);
  g_autoptr(PbdRun) run = check_after(board, NULL, &tally);

  edit(&board);
  pbd_board_set(board, end, PBD_TERRAIN_OPEN);
  run = check_after(board, run, &tally);
  g_assert_cmpint(tally.reused, ==, 1);
}

/* One dear cell makes each search lift its scores so far that they soon have to be cleared. */
static void test_lifted_scores(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(PbdBoard) board = pbd_board_new(60, 60);
  int clearings = 0;

  board->setup.rules.diagonals = PBD_DIAGONALS_STRICT;
  board->setup.rules.step_costs = (PbdStepCosts){PBD_MAX_STEP_COST, 1.5 * PBD_MAX_STEP_COST};
  for (int i = 0; i < 2000; i++)
    pbd_board_set(board, any_cell(rand, board), any_terrain(rand, 9));
  set_price(board, (PbdCell){0, 0}, PBD_MAX_PRICE);
  g_autoptr(PbdSolver) solver = pbd_solver_new(board);

  for (int i = 0; i < 200; i++) {
    const PbdCell start = any_cell(rand, board), goal = any_cell(rand, board);
    const PbdScore lift = solver->search.store.lift;
    g_autoptr(PbdSolver) other = pbd_solver_new(board);
    g_autoptr(PbdOutcome) fresh = pbd_solver_solve(other, start, goal, NULL, NULL);
    g_autoptr(PbdOutcome) again = pbd_solver_solve(solver, start, goal, NULL, NULL);

    g_assert_cmpint(again->cost, ==, fresh->cost);
    g_assert_cmpint(again->expanded, ==, fresh->expanded);
    g_assert_cmpint(again->peak_open, ==, fresh->peak_open);
    clearings += solver->search.store.lift < lift;
  }
  g_assert_cmpint(clearings, >, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reuse/strokes", test_strokes);
  g_test_add_func("/reuse/other-edits", test_other_edits);
  g_test_add_func("/reuse/corridor-entered-from-behind", test_corridor_entered_from_behind);
  g_test_add_func("/reuse/lifted-scores", test_lifted_scores);
  return g_test_run();
}
