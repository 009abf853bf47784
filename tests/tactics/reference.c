#include "reference.h"

gboolean reference_can_enter(const PbdBoard *board, PbdCell mover, PbdCell cell) {
  const PbdPiece *unit = pbd_board_unit_at(board, mover);
  const PbdPiece *piece = pbd_board_piece_at(board, cell);
  if (!pbd_board_contains(board, cell) ||
      pbd_board_price(board, pbd_board_get(board, cell), unit ? unit->unit_class : NULL) == 0)
    return FALSE;
  return piece == NULL ||
         (unit != NULL && piece->kind == PBD_PIECE_UNIT && piece->side == unit->side);
}

gboolean reference_can_stop(const PbdBoard *board, PbdCell mover, PbdCell cell) {
  return reference_can_enter(board, mover, cell) &&
         (pbd_cell_equal(cell, mover) || pbd_board_piece_at(board, cell) == NULL);
}

PbdCost reference_step(const PbdBoard *board, PbdCell mover, PbdCell from, PbdCell to) {
  static const int sides_needed[] = {3, 2, 1, 0};
  const int dx = ABS(to.x - from.x), dy = ABS(to.y - from.y);
  if (MAX(dx, dy) != 1 || !reference_can_enter(board, mover, to))
    return 0;

  const PbdPiece *unit = pbd_board_unit_at(board, mover);
  const PbdCost price =
      pbd_board_price(board, pbd_board_get(board, to), unit ? unit->unit_class : NULL);
  if (dx + dy == 1)
    return price * PBD_COST_STRAIGHT;
  const int sides = reference_can_enter(board, mover, (PbdCell){from.x, to.y}) +
                    reference_can_enter(board, mover, (PbdCell){to.x, from.y});
  return sides >= sides_needed[board->setup.rules.diagonals] ? price * PBD_COST_DIAGONAL : 0;
}

static gboolean in_zone(const PbdBoard *board, PbdCell mover, PbdCell cell) {
  for (guint i = 0; board->setup.rules.zone_of_control && i < board->pieces->len; i++) {
    const PbdPiece *piece = pbd_board_piece(board, i);
    if (piece->kind == PBD_PIECE_UNIT && piece->side != pbd_board_unit_at(board, mover)->side &&
        ABS(piece->at.x - cell.x) + ABS(piece->at.y - cell.y) == 1)
      return TRUE;
  }
  return FALSE;
}

/* Tries every way to spend the points of one round. */
static void spend(const PbdBoard *board, PbdCell mover, PbdCell from, PbdCost points,
                  PbdCost best[REFERENCE_SIDE][REFERENCE_SIDE]) {
  if (points <= best[from.y][from.x])
    return;
  best[from.y][from.x] = points;
  for (int i = 0; i < 9; i++) {
    const PbdCell to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
    const PbdCost cost = reference_step(board, mover, from, to);
    if (cost > 0 && cost <= points)
      spend(board, mover, to, in_zone(board, mover, to) ? 0 : points - cost, best);
  }
}

ReferenceRange reference_range(const PbdBoard *board, PbdCell unit) {
  const PbdCost move = (PbdCost)pbd_board_unit_at(board, unit)->move * PBD_COST_STRAIGHT;
  ReferenceRange range = {0};
  gboolean grew = reference_can_enter(board, unit, unit);
  range.round[unit.y][unit.x] = 1;
  range.left[unit.y][unit.x] = move;

  for (int round = 1; grew; round++) {
    PbdCost best[REFERENCE_SIDE][REFERENCE_SIDE];
    FOR_EACH_CELL(cell, board) {
      best[cell.y][cell.x] = -1;
    }
    FOR_EACH_CELL(cell, board) {
      if (range.round[cell.y][cell.x] >= MAX(1, round - 1))
        spend(board, unit, cell, move, best);
    }
    grew = FALSE;
    FOR_EACH_CELL(cell, board) {
      if (best[cell.y][cell.x] < 0 || range.round[cell.y][cell.x] > 0 ||
          !reference_can_stop(board, unit, cell))
        continue;
      range.round[cell.y][cell.x] = round;
      range.left[cell.y][cell.x] = best[cell.y][cell.x];
      grew = TRUE;
    }
  }
  return range;
}

gboolean reference_attacks(const PbdBoard *board, const PbdPiece *unit, const ReferenceRange *range,
                           PbdCell cell) {
  FOR_EACH_CELL(post, board) {
    const int distance = ABS(post.x - cell.x) + ABS(post.y - cell.y);
    if (range->round[post.y][post.x] == 1 && distance >= unit->attack_min &&
        distance <= unit->attack_max)
      return TRUE;
  }
  return FALSE;
}

PbdBoard *random_battle(GRand *rand, int max_side) {
  for (;;) {
    g_autoptr(PbdBoard) board = test_random_board(rand, PBD_MODE_TACTICS, max_side);
    const PbdCell start = board->setup.start;
    if (pbd_board_unit_at(board, start) != NULL && reference_can_enter(board, start, start))
      return g_steal_pointer(&board);
  }
}

void set_move(PbdBoard *board, PbdCell cell, PbdPrice move) {
  PbdPiece unit = *pbd_board_unit_at(board, cell);
  unit.move = move;
  pbd_board_put_piece(board, unit);
}
