#include "analysis/link/parity.h"

/* Keeps those of `tiles` that have the first face with an odd count among them; FALSE if none has.
 * `odd` is all FALSE, and in that case stays so. */
static gboolean keep_odd_face(const PbdTable *table, GArray *tiles, gboolean *odd) {
  int *items = (int *)tiles->data;
  int face = 0;
  for (guint i = 0; i < tiles->len; i++)
    odd[table->tiles[items[i]].face] ^= TRUE;
  for (guint i = 0; i < tiles->len && face == 0; i++)
    if (odd[table->tiles[items[i]].face])
      face = table->tiles[items[i]].face;

  guint kept = 0;
  for (guint i = 0; i < tiles->len; i++)
    if (table->tiles[items[i]].face == face)
      items[kept++] = items[i];
  g_array_set_size(tiles, kept);
  return kept > 0;
}

GArray *pbd_find_odd_face(const PbdTable *table) {
  gboolean odd[PBD_MAX_FACE + 1] = {FALSE};
  g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(int));
  for (int tile = 0; tile < table->n_tiles; tile++)
    g_array_append_val(tiles, tile);
  return keep_odd_face(table, tiles, odd) ? g_steal_pointer(&tiles) : NULL;
}

/* Floods the region of `spot` a run of a row at a time, taking it out of `unvisited`. */
static void flood_region(const PbdTable *table, int spot, guint64 *unvisited, GArray *tiles) {
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_val(pending, spot);
  while (pending->len > 0) {
    int start = g_array_index(pending, int, pending->len - 1);
    g_array_set_size(pending, pending->len - 1);
    if (!pbd_bit(unvisited, start))
      continue;
    while (pbd_bit(unvisited, start - 1))
      start--;
    for (int at = start; pbd_bit(unvisited, at); at++) {
      pbd_bit_flip(unvisited, at);
      if (pbd_bit(table->tiled, at))
        g_array_append_val(tiles, table->occupant[at]);
      for (int beside = at - table->stride; beside <= at + table->stride;
           beside += 2 * table->stride)
        if (pbd_bit(unvisited, beside) && (at == start || !pbd_bit(unvisited, beside - 1)))
          g_array_append_val(pending, beside);
    }
  }
}

GArray *pbd_find_walled_off(const PbdTable *table) {
  gboolean odd[PBD_MAX_FACE + 1] = {FALSE};
  g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(int));
  g_autofree guint64 *unvisited = pbd_table_copy_bits(table, table->open);
  for (int i = 0; i < table->words * table->rows; i++)
    unvisited[i] |= table->tiled[i];

  for (int tile = 0; tile < table->n_tiles; tile++) {
    if (!pbd_bit(unvisited, table->tiles[tile].spot))
      continue;
    flood_region(table, table->tiles[tile].spot, unvisited, tiles);
    if (keep_odd_face(table, tiles, odd))
      return g_steal_pointer(&tiles);
  }
  return NULL;
}
