/* Reading and writing boards, in every format. */
#pragma once

#include <gio/gio.h>

#include "board/board.h"

#define PBD_MAX_FILE_BYTES (256 * 1024 * 1024)
#define PBD_NATIVE_ENDING ".pathboard"

typedef enum {
  PBD_NUMBERS_UNKNOWN,
  PBD_NUMBERS_WALLS,
  PBD_NUMBERS_COSTS,
  PBD_NUMBERS_TILES,
} PbdNumbers;

/* The user's answers where a file's meaning is a guess. All zero leaves each to the reader. */
typedef struct {
  PbdNumbers numbers;
} PbdReadOptions;

typedef struct {
  PbdBoard *board;
  gboolean native;  /* it came from a .pathboard file, so saving back to it loses nothing */
  gboolean guessed; /* other options could give another board, so a preview is due */
  GPtrArray *notes; /* translated lines: what was guessed, what was missing */
} PbdImport;

void pbd_import_free(PbdImport *import);

/* Reads any format. `options` may be NULL. An error names the file, the place and the cause. */
PbdImport *pbd_import_file(GFile *file, const PbdReadOptions *options, GCancellable *cancellable,
                           GError **error);

/* The board's own format, which keeps everything. */
PbdBoard *pbd_native_read(GBytes *bytes, GError **error);
GBytes *pbd_native_write(const PbdBoard *board);

/* One character for each cell, as the clipboard carries it. In link mode, letters are tiles. */
PbdBoard *pbd_text_grid_read(const char *text, PbdMode mode, GError **error);
char *pbd_text_grid_write(const PbdBoard *board);

/* Puts `bytes` in place of `file` in one step, keeping its permissions and following a symbolic
 * link. On any failure, or a kill, the old file stays whole. The error names the file. */
gboolean pbd_file_replace(GFile *file, GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdImport, pbd_import_free)
