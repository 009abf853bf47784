/* How hard a board is: the share of random plays that clear it. A random play picks one of the
 * tiles that have a link, then one of that tile's partners, until no move is left. */
#pragma once

#include "analysis/link/links.h"

#define PBD_DIFFICULTY_PLAYS 1000

typedef struct {
  int plays, cleared;
} PbdDifficulty;

/* The plays are seeded, so the result repeats, unless `seconds` or cancelling cuts them short. */
PbdDifficulty pbd_difficulty_measure(const PbdBoard *board, double seconds,
                                     GCancellable *cancellable);

/* A translated line, such as "Hard: random moves clear it in 120 of 1000 plays.". */
char *pbd_difficulty_explain(PbdDifficulty difficulty);
