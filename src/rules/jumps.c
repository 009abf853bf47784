/* Jump point search, for uniform costs and strict diagonals. Of the many equally cheap routes it
 * follows those that go diagonally first, and opens only the cells where such a route may turn
 * round a wall. A cell where it merely leaves a diagonal is passed through, so a jump may bend. */
#include "rules/jump-grid.h"
#include "rules/tactics.h"

#define NO_DIRECTION PBD_MAX_DIRECTIONS

typedef struct {
  const guint8 *moves;
  const int *offsets;
  const PbdBitLines *lines;
  PbdCost costs[2];
  int most_passed; /* cells of one diagonal */
  PbdState goal_state;
  PbdCellBits at, goal;
  const PbdNodeStore *store; /* leaves out the offers that it would turn down, or NULL */
} Jumper;

/* Writes the offer `length` straight steps past `from`, and returns 1 if there is one. */
PBD_INLINE int offer_straight(const Jumper *jumper, PbdExpandedRecord from, gsize direction,
                              guint length, PbdOffer *offer) {
  offer->state = from.state + length * jumper->offsets[direction];
  offer->g = from.g + length * jumper->costs[0];
  offer->tag = jumper->store != NULL ? direction : 0;
  offer->rejection = PBD_REJECT_NONE;
  if (jumper->store == NULL)
    return length > 0;
  /* Without a branch, and without fetching a score for nothing. */
  return (length > 0) & pbd_store_wants(jumper->store, offer->state * (length > 0), offer->g);
}

PBD_INLINE PbdBit first_bit(const Jumper *jumper, gsize direction) {
  return (PbdBit){jumper->at.in[direction].line, jumper->at.in[direction].place + 1};
}

/* 0 where a straight jump is sure to find nothing, which is quicker to tell. */
PBD_INLINE guint may_find(const Jumper *jumper, gsize direction) {
  return pbd_jump_finds(&jumper->lines[direction], first_bit(jumper, direction)) |
         (jumper->at.in[direction].line == jumper->goal.in[direction].line);
}

PBD_INLINE int jump_straight(const Jumper *jumper, PbdExpandedRecord from, gsize direction,
                             PbdOffer *offer) {
  return offer_straight(jumper, from, direction,
                        pbd_jump_along(&jumper->lines[direction], first_bit(jumper, direction),
                                       jumper->goal.in[direction]),
                        offer);
}

/* Offers the jump points to either side of a diagonal. Far along it, the cell that sees one is
 * offered in their place, so that a diagonal which leads away from the goal is not followed on. */
PBD_INLINE int jump_diagonally(const Jumper *jumper, PbdExpandedRecord from, gsize direction,
                               PbdOffer *offers) {
  const PbdCell step = pbd_square_steps[direction];
  const gsize across = 2 - step.x, down = 1 + step.y; /* as directions */
  const PbdBitLines rows = jumper->lines[across], columns = jumper->lines[down];
  const PbdBit row_goal = jumper->goal.in[across], column_goal = jumper->goal.in[down];
  const int offset = jumper->offsets[direction];
  const guint8 move = 1 << direction;
  const PbdCost g = from.g;
  const guint first_place = first_bit(jumper, across).place;
  PbdBit row = first_bit(jumper, across), column = first_bit(jumper, down);
  int count = 0;

  while (jumper->moves[from.state] & move) {
    from.state += offset;
    row = (PbdBit){row.line + step.y, row.place + 1};
    column = (PbdBit){column.line + step.x, column.place + 1};
    if (!(pbd_jump_finds(&rows, row) | pbd_jump_finds(&columns, column)) &&
        G_LIKELY(row.line != row_goal.line) && G_LIKELY(column.line != column_goal.line))
      continue;

    const int length = (int)(row.place - first_place);
    const guint in_row = pbd_jump_along(&rows, row, row_goal),
                in_column = pbd_jump_along(&columns, column, column_goal);
    from.g = g + length * jumper->costs[1];
    if (G_UNLIKELY((length > jumper->most_passed && (in_row | in_column) != 0) ||
                   from.state == jumper->goal_state)) {
      offers[count] = (PbdOffer){from.state, jumper->store != NULL ? direction : 0, from.g};
      return count + 1;
    }
    count += offer_straight(jumper, from, across, in_row, &offers[count]);
    count += offer_straight(jumper, from, down, in_column, &offers[count]);
  }
  return count;
}

/* The directions worth trying from a cell that was entered in the direction `ahead`. */
PBD_INLINE guint onward_directions(const PbdGround *ground, guint32 index, guint ahead) {
  const guint right = (ahead + 1) % PBD_STRAIGHTS, left = (ahead + 3) % PBD_STRAIGHTS;

  if (ahead >= PBD_STRAIGHTS)
    return 1u << ahead | 1u << (ahead - PBD_STRAIGHTS) | 1u << right;
  /* A turn is called for only where a wall beside the last cell kept the route from cutting. */
  const guint walled = ~ground->moves[PBD_STEPS_OUT][index - ground->lattice.offsets[0][ahead]];
  return 1u << ahead | (walled >> right & 1) * (1u << right | 1u << (PBD_STRAIGHTS + ahead)) |
         (walled >> left & 1) * (1u << left | 1u << (PBD_STRAIGHTS + left));
}

static int jump_in_order(const Jumper *jumper, PbdExpandedRecord from, guint directions,
                         const PbdNeighbourOrder *order, PbdOffer *offers) {
  int count = 0;

  for (int turn = 0; turn < order->count; turn++) {
    const int d = order->directions[turn];
    if (directions >> d & 1)
      count += d >= PBD_STRAIGHTS ? jump_diagonally(jumper, from, d, offers + count)
                                  : jump_straight(jumper, from, d, offers + count);
  }
  return count;
}

/* `ahead` is the direction of the step onto the cell, or NO_DIRECTION. Only a plain search gives a
 * `store`, and then each offer has that direction as its tag. */
PBD_INLINE int find_offers(const PbdSpace *space, PbdExpandedRecord from, guint ahead,
                           const PbdNodeStore *store, PbdOffer *offers) {
  const PbdGround *ground = space->ground;
  const PbdJumpGrid *grid = ground->jumps;
  const PbdCell cell = pbd_lattice_cell(&ground->lattice, from.state);
  const Jumper jumper = {ground->moves[PBD_STEPS_OUT],
                         ground->lattice.offsets[0],
                         grid->lines,
                         {ground->least_costs[0], ground->least_costs[1]},
                         space->prunes ? PBD_MOST_PASSED : 0,
                         space->goal_index,
                         pbd_cell_bits(grid, cell),
                         pbd_cell_bits(grid, space->goal),
                         store};
  guint directions = jumper.moves[from.state];
  int count = 0;

  if (G_LIKELY(ahead != NO_DIRECTION && space->prunes))
    directions &= onward_directions(ground, from.state, ahead);
  if (store == NULL && space->reordered)
    return jump_in_order(&jumper, from, directions, &ground->order, offers);
#pragma GCC unroll 4
  for (int d = 0; d < PBD_STRAIGHTS; d++)
    if (directions >> d & may_find(&jumper, d))
      count += jump_straight(&jumper, from, d, offers + count);
#pragma GCC unroll 4
  for (int d = PBD_STRAIGHTS; d < PBD_MAX_DIRECTIONS; d++)
    if (directions >> d & 1)
      count += jump_diagonally(&jumper, from, d, offers + count);
  return count;
}

static int list_offers(const PbdSpace *space, PbdExpandedRecord from, PbdOffer *offers) {
  static const guint direction_of[3][3] = {{7, 0, 4}, {3, NO_DIRECTION, 1}, {6, 2, 5}};
  const PbdState parent = from.parent != PBD_NO_STATE ? from.parent : from.state;
  const PbdCell step = pbd_jump_last_step(pbd_lattice_cell(&space->lattice, parent),
                                          pbd_lattice_cell(&space->lattice, from.state));

  return find_offers(space, from, direction_of[step.y + 1][step.x + 1], NULL, offers);
}

PBD_INLINE void expand(const PbdRuleSet *set, const PbdExpansion *from) {
  PbdOffer offers[PBD_MAX_JUMP_OFFERS];
  const int count = list_offers(from->rules, pbd_expanded_record(from->search, from->id), offers);

  for (int i = 0; i < count; i++)
    pbd_search_offer(set, from, offers[i].state, offers[i].g);
}

/* A record's note is the direction of its last step, which takes long to work out again. */
PBD_INLINE void expand_plainly(const PbdRuleSet *set, const PbdExpansion *from) {
  PbdSearch *search = from->search;
  PbdOffer offers[PBD_MAX_JUMP_OFFERS];
  const int count =
      find_offers(from->rules, (PbdExpandedRecord){from->state, PBD_NO_STATE, from->g},
                  from->id != 0 ? search->notes[from->id] : NO_DIRECTION, &search->store, offers);

  for (int i = 0; i < count; i++) {
    search->notes[search->store.n_records] = offers[i].tag;
    pbd_search_offer(set, from, offers[i].state, offers[i].g);
  }
}

PBD_DEFINE_SEARCH(search_plainly, expand_plainly, pbd_tactics_estimate, pbd_tactics_is_goal,
                  .plain = TRUE)
PBD_DEFINE_SEARCH(search_generally, expand, pbd_tactics_estimate, pbd_tactics_is_goal)

static void search_jumps(const PbdSpace *space, PbdSearch *search) {
  (pbd_space_is_plain(space) ? search_plainly : search_generally)(space, search);
}

const PbdSpaceClass pbd_jumps_class = {search_jumps,         pbd_tactics_estimate, list_offers,
                                       pbd_tactics_describe, pbd_tactics_measure,  .jumps = TRUE};
