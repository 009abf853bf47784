#include "rules/distance.h"

PbdDistance pbd_distance(PbdHeuristic heuristic, double straight, double diagonal) {
  const gint64 unit = llround(straight);

  switch (heuristic) {
  case PBD_HEURISTIC_MANHATTAN:
    return (PbdDistance){unit, 2 * unit, FALSE};
  case PBD_HEURISTIC_CHEBYSHEV:
    return (PbdDistance){unit, unit, FALSE};
  case PBD_HEURISTIC_OCTILE:
  case PBD_HEURISTIC_EUCLIDEAN:
    return (PbdDistance){unit, llround(diagonal), heuristic == PBD_HEURISTIC_EUCLIDEAN};
  default:
    return (PbdDistance){0, 0, FALSE};
  }
}

gboolean pbd_distance_is_within(const PbdDistance *distance, gint64 straight, gint64 diagonal) {
  return distance->straight <= straight && distance->diagonal <= diagonal;
}
