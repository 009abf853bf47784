#include "analysis/link/sight.h"

#include <string.h>

#define WORK_BETWEEN_CHECKS 20000 /* a fraction of a millisecond */
#define LONGEST_SECONDS 1e9

PbdSight *pbd_sight_new(const PbdTable *table, double seconds, GCancellable *cancellable) {
  PbdSight *sight = g_new0(PbdSight, 1);
  sight->table = table;
  sight->open = table->open;
  sight->glances = g_new0(PbdGlance, table->words * table->rows);
  sight->partners = g_array_new(FALSE, FALSE, sizeof(int));
  sight->deadline =
      g_get_monotonic_time() + (gint64)(MIN(seconds, LONGEST_SECONDS) * G_USEC_PER_SEC);
  sight->cancellable = cancellable;
  return sight;
}

void pbd_sight_free(PbdSight *sight) {
  g_free(sight->glances);
  g_free(sight->corner_at);
  g_array_unref(sight->partners);
  g_free(sight);
}

gboolean pbd_sight_must_stop(PbdSight *sight) {
  if (!sight->stopped && ++sight->work >= sight->next_check) {
    sight->next_check = sight->work + WORK_BETWEEN_CHECKS;
    sight->stopped =
        g_cancellable_is_cancelled(sight->cancellable) || g_get_monotonic_time() >= sight->deadline;
  }
  return sight->stopped;
}

/* Adding a bit to a run of open spots carries it to the first closed one. */
static void cast_east(PbdSight *sight, int first, int end) {
  guint64 carry = 0;
  for (int i = first; i < end; i++) {
    const guint64 front = sight->glances[i].front, open = sight->open[i];
    const guint64 start = front << 1 | carry;
    const guint64 rays = start | ((open + (start & open)) ^ open);
    sight->glances[i].seen |= rays;
    carry = ((rays & open) | front) >> 63;
  }
}

/* Carries run one way only, so westwards each ray doubles its length six times. */
static void cast_west(PbdSight *sight, int first, int end) {
  guint64 carry = 0;
  for (int i = end - 1; i >= first; i--) {
    const guint64 front = sight->glances[i].front, open = sight->open[i];
    guint64 rays = front >> 1 | carry, clear = open;
    if (rays != 0)
      for (int length = 1; length < 64; length *= 2) {
        rays |= (rays & clear) >> length;
        clear &= clear << length;
      }
    sight->glances[i].seen |= rays;
    carry = ((rays & open) | front) << 63;
  }
}

/* Casts north or south from the rows `first` to `last`, and returns the furthest row struck. */
static int cast_along_columns(PbdSight *sight, int first, int last, int step) {
  const int words = sight->table->words;
  int furthest = last;
  for (int word = 0; word < words; word++) {
    guint64 rays = 0;
    for (int row = first; rays != 0 || (last - row) * step >= 0; row += step) {
      const int i = row * words + word;
      sight->glances[i].seen |= rays;
      rays = (rays & sight->open[i]) | sight->glances[i].front;
      if ((row - furthest) * step > 0)
        furthest = row;
    }
  }
  return furthest;
}

static void cast(PbdSight *sight) {
  const int words = sight->table->words, top = sight->top, bottom = sight->bottom;
  cast_east(sight, top * words, (bottom + 1) * words);
  cast_west(sight, top * words, (bottom + 1) * words);
  sight->bottom = cast_along_columns(sight, top, bottom, 1);
  sight->top = cast_along_columns(sight, bottom, top, -1);
  sight->work += (sight->bottom - sight->top + 1) * words;
}

/* Makes a front of the spots first crossed with `turns` turns; FALSE when there are none. */
static gboolean advance(PbdSight *sight, int turns) {
  const int words = sight->table->words, layer = turns % 3;
  guint64 any = 0;
  for (int i = sight->top * words; i < (sight->bottom + 1) * words; i++) {
    PbdGlance *glance = &sight->glances[i];
    glance->front =
        glance->seen & sight->open[i] & ~(glance->turns[0] | glance->turns[1] | glance->turns[2]);
    glance->turns[layer] |= glance->front;
    any |= glance->front;
  }
  return any != 0;
}

int pbd_sight_turns(PbdSight *sight, int from, int to, int max_turns) {
  const int words = sight->table->words;
  memset(&sight->glances[sight->top * words], 0,
         sizeof(PbdGlance) * (sight->bottom - sight->top + 1) * words);
  sight->top = sight->bottom = from / sight->table->stride;
  sight->glances[from >> 6].front = (guint64)1 << (from & 63);

  for (int turns = 0;; turns++) {
    cast(sight);
    if (sight->glances[to >> 6].seen >> (to & 63) & 1)
      return turns;
    if (turns == max_turns)
      return PBD_UNREACHED;
    if (!advance(sight, turns))
      return PBD_UNREACHABLE;
  }
}

gboolean pbd_sight_boxed_in(const PbdSight *sight, int spot) {
  for (int direction = 0; direction < 4; direction++)
    if (pbd_bit(sight->open, spot + pbd_table_step(sight->table, direction)))
      return FALSE;
  return TRUE;
}

static inline void collect(PbdSight *sight, int tile, int spot, gboolean any_face) {
  const PbdTable *table = sight->table;
  const int other = table->occupant[spot];
  if (other != tile && (any_face || table->tiles[other].face == table->tiles[tile].face))
    g_array_append_val(sight->partners, other);
}

static const GArray *look_round(PbdSight *sight, int tile, gboolean any_face) {
  const PbdTable *table = sight->table;
  const int from = table->tiles[tile].spot;
  if (sight->partners->len > 0)
    g_array_set_size(sight->partners, 0);

  if (pbd_sight_boxed_in(sight, from)) {
    const int beside[] = {from - table->stride, from - 1, from + 1, from + table->stride};
    for (int i = 0; i < 4; i++)
      if (pbd_bit(table->tiled, beside[i]))
        collect(sight, tile, beside[i], any_face);
    sight->work++;
    return sight->partners;
  }

  /* No ray strikes spot 0, the frame's corner, so this looks as far as the rules allow. */
  pbd_sight_turns(sight, from, 0, table->board->setup.rules.max_turns);
  for (int i = sight->top * table->words; i < (sight->bottom + 1) * table->words; i++)
    for (guint64 struck = sight->glances[i].seen & table->tiled[i]; struck != 0;
         struck &= struck - 1)
      collect(sight, tile, i * 64 + __builtin_ctzll(struck), any_face);
  return sight->partners;
}

const GArray *pbd_sight_partners(PbdSight *sight, int tile) {
  return look_round(sight, tile, FALSE);
}

const GArray *pbd_sight_neighbours(PbdSight *sight, int tile) {
  return look_round(sight, tile, TRUE);
}
