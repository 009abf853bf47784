#include "formats/cells.h"

#include <string.h>

void pbd_cell_texts_set(PbdCellTexts *texts, PbdTerrainId id, const char *text) {
  g_strlcpy(texts->text[id], text, sizeof texts->text[id]);
  texts->length[id] = strlen(texts->text[id]);
}

void pbd_cell_texts_set_costs(PbdCellTexts *texts, const PbdBoard *board, const char *unit_class) {
  for (guint id = 0; id < board->setup.terrains->len; id++) {
    const double cost = (double)pbd_board_price(board, id, unit_class) / PBD_PRICE_ONE;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    pbd_cell_texts_set(texts, id, g_ascii_formatd(text, sizeof text, "%g", cost));
  }
}

void pbd_append_row(GString *out, const PbdBoard *board, int y, const PbdCellTexts *texts,
                    char separator) {
  const PbdTerrainId *row = pbd_board_row(board, y);
  const gsize start = out->len, slot = sizeof texts->text[0];
  char *at = g_string_set_size(out, start + board->width * slot)->str + start;
  for (int x = 0; x < board->width; x++) {
    memcpy(at, texts->text[row[x]], slot);
    at += texts->length[row[x]];
    if (separator != '\0' && x + 1 < board->width)
      *at++ = separator;
  }
  g_string_truncate(out, at - out->str);
}

int pbd_terrain_for_price(PbdBoard *board, PbdPrice price, GError **error) {
  for (guint id = 0; id < board->setup.terrains->len; id++) {
    const PbdTerrain *terrain = pbd_board_terrain(board, id);
    if (terrain->cost == price && terrain->name == NULL)
      return (int)id;
  }
  const PbdTerrain terrain = {pbd_board_free_terrain_key(board, NULL), NULL, price, PBD_NO_COLOUR};
  return pbd_board_define_terrain(board, &terrain, error);
}

void pbd_cell_texts_set_ids(PbdCellTexts *texts, int first) {
  for (int id = 0; id < PBD_TERRAIN_SLOTS; id++)
    texts->length[id] = g_snprintf(texts->text[id], sizeof texts->text[id], "%d", first + id);
}

int pbd_count_blocked(const PbdBoard *board) {
  int blocked = 0;
  for (int y = 0; y < board->height; y++) {
    const PbdTerrainId *row = pbd_board_row(board, y);
    for (int x = 0; x < board->width; x++)
      blocked += pbd_board_terrain(board, row[x])->cost == PBD_IMPASSABLE;
  }
  return blocked;
}
