/* The distances that heuristics measure, scaled to costs. */
#pragma once

#include <math.h>
#include <stdlib.h>

#include "board/settings.h"
#include "rules/lattice.h"

/* Manhattan, octile and Chebyshev distance differ only in what a diagonal step costs. */
typedef struct {
  gint64 straight, diagonal;
  gboolean euclidean;
} PbdDistance;

/* `straight` and `diagonal` are the costs of the two steps, with the weight in them. Any heuristic
 * that is not a distance gives zero. */
PbdDistance pbd_distance(PbdHeuristic heuristic, double straight, double diagonal);

/* Whether the distance is never more than a route of such steps costs. */
gboolean pbd_distance_is_within(const PbdDistance *distance, gint64 straight, gint64 diagonal);

/* For a distance that is not Euclidean. */
PBD_INLINE gint64 pbd_distance_in_steps(const PbdDistance *distance, int dx, int dy) {
  const guint across = abs(dx), down = abs(dy), diagonals = MIN(across, down);
  return (across + down - 2 * diagonals) * distance->straight + diagonals * distance->diagonal;
}

PBD_INLINE gint64 pbd_distance_between(const PbdDistance *distance, PbdCell a, PbdCell b) {
  const int dx = a.x - b.x, dy = a.y - b.y;
  if (G_UNLIKELY(distance->euclidean))
    return (gint64)(sqrt(dx * dx + dy * dy) * (double)distance->straight);
  return pbd_distance_in_steps(distance, dx, dy);
}
