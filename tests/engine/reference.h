/* Slow, plain answers read straight off the board, which share no code with the search. */
#pragma once

#include <math.h>

#include "rules/solver.h"
#include "support/support.h"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon((a), (b), 1e-5)

/* What a step of the unit on the start cell costs, or HUGE_VAL when it is not legal. */
double reference_step(const PbdBoard *board, PbdCell from, PbdCell to);
gboolean reference_can_stop(const PbdBoard *board, PbdCell cell);

/* The cheapest cost from `from` to each cell, at y * width + x, by Dijkstra's algorithm. */
double *reference_costs(const PbdBoard *board, PbdCell from);

typedef struct {
  int round; /* 0 for never */
  double left;
} ReferenceArrival;

/* For each cell, the first round that can end there. It plays the rounds one by one. */
ReferenceArrival *reference_rounds(const PbdBoard *board);

/* The best link, by casting rays. FALSE without one. */
gboolean reference_link(const PbdBoard *board, int *turns, int *length);

/* Asserts that the path is legal, and that the outcome's figures are the path's. */
void assert_legal_path(const PbdBoard *board, const PbdOutcome *outcome);

/* Gives the board the uniform costs and strict diagonals that jps needs. */
void level_ground(PbdBoard *board);

/* Picks search settings that the board accepts, changing its rules for jps. */
void pick_settings(GRand *rand, PbdBoard *board);
