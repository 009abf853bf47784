/* Trying a battle map out: the sides move their units in turn, round by round, on a copy of the
 * board. There is no combat. */
#pragma once

#include "board/pieces.h"
#include "rules/reach.h"

typedef struct PbdSkirmish PbdSkirmish;

/* Fails on a board without units. */
PbdSkirmish *pbd_skirmish_new(const PbdBoard *design, GError **error);
void pbd_skirmish_free(PbdSkirmish *skirmish);

/* The position now. Each move replaces it, so a reference to it is a snapshot. */
const PbdBoard *pbd_skirmish_board(const PbdSkirmish *skirmish);
int pbd_skirmish_round(const PbdSkirmish *skirmish);
const char *pbd_skirmish_side(const PbdSkirmish *skirmish);

/* Whether a unit of the side to move stands on the cell and has not moved in this round. */
gboolean pbd_skirmish_is_ready(const PbdSkirmish *skirmish, PbdCell cell);
int pbd_skirmish_ready_count(const PbdSkirmish *skirmish);

/* Moves a ready unit within its range; to its own cell makes it wait. `reach` is that unit's on the
 * present board. The turn passes when the side's last unit has moved. */
gboolean pbd_skirmish_move(PbdSkirmish *skirmish, PbdCell from, PbdCell to, const PbdReach *reach,
                           GError **error);
void pbd_skirmish_end_turn(PbdSkirmish *skirmish);

/* Takes back the last move or end of turn. */
gboolean pbd_skirmish_can_undo(const PbdSkirmish *skirmish);
void pbd_skirmish_undo(PbdSkirmish *skirmish);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdSkirmish, pbd_skirmish_free)
