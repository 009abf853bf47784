/* The link rules written down as plainly as they go, to check the real code against. It shares
 * nothing with that code but the board. */
#pragma once

#include "analysis/link/links.h"

#define PLAIN_CELLS 1024

/* A board with its ring; small enough to copy for each move. */
typedef struct {
  int width, height;
  PbdRules rules;
  guint8 face[PLAIN_CELLS]; /* 0 for no tile */
  guint8 wall[PLAIN_CELLS];
} Plain;

Plain plain_new(const PbdBoard *board);
int plain_face(const Plain *plain, PbdCell cell);
int plain_tiles(const Plain *plain);

/* PbdLink: every pair, in reading order. */
GArray *plain_links(const Plain *plain);

/* The best link between two cells, whatever their faces; FALSE when there is none. */
gboolean plain_link(const Plain *plain, PbdMove move, int max_turns, PbdLink *link);

/* Removes the two tiles and lets all fall; FALSE, with nothing changed, for an illegal move. */
gboolean plain_play(Plain *plain, PbdMove move);

/* Tries every order of moves. */
gboolean plain_solvable(const Plain *plain);

/* TRUE when the moves, a GArray of PbdMove, are all legal and leave no tile. */
gboolean plain_replays(const PbdBoard *board, const GArray *moves);

/* Fills the board's open cells with `faces` faces, in pairs and in a random order. Each cell is
 * left empty with the chance `gaps`. */
void scatter_pairs(PbdBoard *board, GRand *rand, int faces, double gaps);

/* A board of up to `max_side` cells each way with random walls, landmarks, tiles and link rules. */
PbdBoard *random_puzzle(GRand *rand, int max_side);
