#include "edit/history.h"
#include "support/support.h"

static void assert_round_trip(const PbdBoard *before, const PbdBoard *after) {
  g_autoptr(PbdHistory) history = pbd_history_new();
  pbd_history_record(history, before, after);
  g_autoptr(PbdBoard) undone = pbd_history_undo(history, after);
  g_assert_true(pbd_board_equal(undone, before));
  g_autoptr(PbdBoard) redone = pbd_history_redo(history, undone);
  g_assert_true(pbd_board_equal(redone, after));
}

static void test_any_two_boards(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 300; i++) {
    g_autoptr(PbdBoard) before = test_random_board(rand, g_rand_int_range(rand, 0, 2), 9);
    g_autoptr(PbdBoard) after = test_random_board(rand, g_rand_int_range(rand, 0, 2), 9);
    assert_round_trip(before, after);
  }
}

static void test_terrain_removal(void) {
  g_autoptr(PbdBoard) before = pbd_board_new(4, 1);
  pbd_board_add_standard_terrains(before);
  for (int x = 0; x < 4; x++)
    pbd_board_set(before, (PbdCell){x, 0}, PBD_BUILT_IN_TERRAINS + x);
  g_autoptr(PbdBoard) after = pbd_board_copy(before);
  pbd_board_remove_terrain(after, PBD_BUILT_IN_TERRAINS + 1);
  assert_round_trip(before, after);
}

static void test_new_step_drops_redo(void) {
  g_autoptr(PbdHistory) history = pbd_history_new();
  g_autoptr(PbdBoard) first = test_board("..");
  g_autoptr(PbdBoard) second = test_board("#.");
  g_autoptr(PbdBoard) third = test_board(".#");

  pbd_history_record(history, first, first);
  g_assert_false(pbd_history_can_undo(history));
  pbd_history_record(history, first, second);
  g_autoptr(PbdBoard) undone = pbd_history_undo(history, second);
  pbd_history_record(history, undone, first);
  g_assert_true(pbd_history_can_redo(history));
  pbd_history_record(history, undone, third);
  g_assert_false(pbd_history_can_redo(history));
}

static gsize size_of_one_stroke(int side, int pieces) {
  g_autoptr(PbdHistory) history = pbd_history_new();
  g_autoptr(PbdBoard) before = pbd_board_new(side, side);
  for (int i = 0; i < pieces; i++)
    pbd_board_put_piece(before, pbd_piece_tile((PbdCell){i % side, 8 + i / side}, 1));
  g_autoptr(PbdBoard) after = pbd_board_copy(before);
  for (int y = 0; y < 8; y++)
    pbd_board_set(after, (PbdCell){y, y}, PBD_TERRAIN_WALL);
  pbd_board_put_piece(after, pbd_piece_tile((PbdCell){1, 0}, 2));
  pbd_history_record(history, before, after);
  return pbd_history_size(history);
}

static void test_memory_follows_the_change(void) {
  g_assert_cmpuint(size_of_one_stroke(PBD_MAX_SIDE, 50000), ==, size_of_one_stroke(10, 0));
  g_assert_cmpuint(size_of_one_stroke(10, 0), <, 512);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/any-two-boards", test_any_two_boards);
  g_test_add_func("/history/terrain-removal", test_terrain_removal);
  g_test_add_func("/history/new-step-drops-redo", test_new_step_drops_redo);
  g_test_add_func("/history/memory-follows-the-change", test_memory_follows_the_change);
  return g_test_run();
}
