/* Picks the likeliest meaning of an ambiguous file, for a preview to start from. */
#include "formats/codec.h"

#define FEWEST_FACES 3

/* A puzzle has several faces, each in pairs. Costs seldom fall that way. */
static gboolean is_puzzle(const PbdBoard *board) {
  guint counts[PBD_MAX_FACE + 1] = {0}, faces = 0;
  for (guint i = 0; i < board->pieces->len; i++)
    faces += counts[pbd_board_piece(board, i)->face]++ == 0;
  for (int face = 1; face <= PBD_MAX_FACE; face++)
    if (counts[face] % 2 != 0)
      return FALSE;
  return faces >= FEWEST_FACES;
}

/* Any matrix can be read as walls, so that comes last. */
static PbdImport *guess_numbers(GBytes *bytes, GFile *file, PbdReadOptions *options,
                                GCancellable *cancellable, GError **error) {
  for (options->numbers = PBD_NUMBERS_TILES; options->numbers > PBD_NUMBERS_WALLS;
       options->numbers--) {
    g_autoptr(PbdImport) import = pbd_import_bytes(bytes, file, options, cancellable, NULL);
    if (import != NULL && (options->numbers == PBD_NUMBERS_COSTS || is_puzzle(import->board)))
      return g_steal_pointer(&import);
  }
  return pbd_import_bytes(bytes, file, options, cancellable, error);
}

/* An image with too many pixels is refused by its header, so each try is quick. */
static PbdImport *guess(GBytes *bytes, GFile *file, PbdReadOptions *options,
                        GCancellable *cancellable, GError **error) {
  for (options->cell_size = 1; options->cell_size < PBD_MAX_CELL_SIZE; options->cell_size++) {
    g_autoptr(GError) fault = NULL;
    PbdImport *import = pbd_import_bytes(bytes, file, options, cancellable, &fault);
    if (import != NULL)
      return import;
    if (!g_error_matches(fault, PBD_ERROR, PBD_ERROR_AMBIGUOUS)) {
      g_propagate_error(error, g_steal_pointer(&fault));
      return NULL;
    }
    if (pbd_format_of(bytes, file) == &pbd_format_matrix)
      return guess_numbers(bytes, file, options, cancellable, error);
  }
  return pbd_import_bytes(bytes, file, options, cancellable, error);
}

PbdImport *pbd_import_guessing(GFile *file, PbdReadOptions *options, GCancellable *cancellable,
                               GError **error) {
  g_autoptr(GBytes) bytes = pbd_file_load(file, cancellable, error);
  if (bytes == NULL)
    return NULL;
  *options = (PbdReadOptions){0};
  PbdImport *import = guess(bytes, file, options, cancellable, error);
  if (import == NULL)
    pbd_blame_file(file, error);
  return import;
}
