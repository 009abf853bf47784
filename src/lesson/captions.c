#include "lesson/captions.h"

static guint count_up_to(const GArray *captions, int step) {
  guint count = 0;
  while (count < captions->len && g_array_index(captions, PbdCaption, count).step <= step)
    count++;
  return count;
}

const PbdCaption *pbd_caption_at(const PbdBoard *board, int step) {
  const guint count = count_up_to(board->setup.captions, step);
  return count > 0 ? &g_array_index(board->setup.captions, PbdCaption, count - 1) : NULL;
}

const PbdCaption *pbd_caption_after(const PbdBoard *board, int step) {
  const GArray *captions = board->setup.captions;
  const guint count = count_up_to(captions, step);
  return count < captions->len ? &g_array_index(captions, PbdCaption, count) : NULL;
}

void pbd_caption_set(PbdBoard *board, int step, const char *text) {
  GArray *captions = board->setup.captions;
  const guint index = count_up_to(captions, step - 1);
  const guint replaced = count_up_to(captions, step) - index;
  if (replaced > 0)
    g_array_remove_range(captions, index, replaced);

  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  if (trimmed[0] != '\0') {
    const PbdCaption caption = {step, g_intern_string(trimmed)};
    g_array_insert_val(captions, index, caption);
  }
}

gboolean pbd_captions_outdated(const PbdBoard *board, const PbdBoard *original) {
  return pbd_same_captions(&board->setup, &original->setup) && !pbd_board_equal(board, original);
}
