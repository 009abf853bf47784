/* Traces the best route back through what a look has seen. On a route with the fewest turns, the
 * Nth corner is a spot that no fewer than N - 1 turns reach, so only those are tried. */
#include "analysis/link/sight.h"

typedef struct {
  int spot;
  int steps; /* to the route's end */
  int next;  /* the corner after this one */
} Corner;

static Corner *corner_of(GArray *corners, int index) {
  return &g_array_index(corners, Corner, index);
}

/* Offers each spot on a ray that `turns` turns reach as the corner before `index`. The spots of one
 * ray differ by at most a turn, which is why turns modulo 3 are enough. */
static void offer_ray(PbdSight *sight, GArray *corners, int index, int step, int turns) {
  Corner offer = *corner_of(corners, index);
  offer.next = index;
  while (pbd_bit(sight->open, offer.spot + step)) {
    offer.spot += step;
    offer.steps++;
    const int known = sight->corner_at[offer.spot] - 1;
    const gboolean fits =
        (sight->glances[offer.spot >> 6].turns[turns % 3] >> (offer.spot & 63) & 1) != 0;
    if (known >= 0 && corner_of(corners, known)->steps <= offer.steps) {
      /* A corner of the same round as `index` casts the rest of this ray at least as well. */
      if (!fits)
        return;
    } else if (fits && known >= 0) {
      *corner_of(corners, known) = offer;
    } else if (fits) {
      g_array_append_val(corners, offer);
      sight->corner_at[offer.spot] = (int)corners->len;
    }
  }
}

static int distance(const PbdTable *table, int from, int to) {
  const PbdCell a = pbd_table_cell(table, from), b = pbd_table_cell(table, to);
  return ABS(a.x - b.x) + ABS(a.y - b.y);
}

static void extend(GArray *route, PbdCell to) {
  PbdCell at = g_array_index(route, PbdCell, route->len - 1);
  while (!pbd_cell_equal(at, to)) {
    at.x += (to.x > at.x) - (to.x < at.x);
    at.y += (to.y > at.y) - (to.y < at.y);
    g_array_append_val(route, at);
  }
}

GArray *pbd_sight_route(PbdSight *sight, int from, int to, int turns) {
  const PbdTable *table = sight->table;
  g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
  const Corner end = {to, 0, -1};
  int round_start = 0;

  if (sight->corner_at == NULL)
    sight->corner_at = g_new0(int, table->stride * table->rows);
  g_array_append_val(corners, end);
  while (turns-- > 0) {
    const int round_end = (int)corners->len;
    for (int index = round_start; index < round_end; index++)
      for (int direction = 0; direction < 4; direction++)
        offer_ray(sight, corners, index, pbd_table_step(table, direction), turns);
    round_start = round_end;
  }

  int best = -1, best_steps = G_MAXINT;
  for (int index = 0; index < (int)corners->len; index++) {
    const Corner *corner = corner_of(corners, index);
    const int steps = corner->steps + distance(table, from, corner->spot);
    sight->corner_at[corner->spot] = 0;
    if (index >= round_start && steps < best_steps) {
      best = index;
      best_steps = steps;
    }
  }

  GArray *route = g_array_new(FALSE, FALSE, sizeof(PbdCell));
  const PbdCell start = pbd_table_cell(table, from);
  g_array_append_val(route, start);
  for (; best >= 0; best = corner_of(corners, best)->next)
    extend(route, pbd_table_cell(table, corner_of(corners, best)->spot));
  return route;
}
