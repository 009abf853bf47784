/* A matrix of numbers, as its two notations hand it over to be made into a board. */
#pragma once

#include "formats/codec.h"

typedef struct {
  GArray *numbers; /* float, row by row */
  GArray *lines;   /* int: the line on which each finished row ends */
  int width;       /* 0 until the first row is finished */
} PbdMatrix;

/* Each refuses a matrix that is ragged or past the limits, as soon as that shows. */
gboolean pbd_matrix_add(PbdMatrix *matrix, double number, GError **error);
gboolean pbd_matrix_end_row(PbdMatrix *matrix, int line, GError **error);

/* Whether text without a telling ending is a matrix rather than a text grid. */
gboolean pbd_matrix_likely(PbdSpan text);

/* Rows on lines, split by commas, semicolons, tabs or spaces. */
gboolean pbd_delimited_ends_in_numbers(PbdSpan text);
gboolean pbd_delimited_read(PbdSpan text, PbdMatrix *matrix, PbdImport *import, GError **error);

/* An array literal from C, JavaScript, Lua or Python. */
gboolean pbd_literal_is_in(PbdSpan text);
gboolean pbd_literal_read(PbdSpan text, PbdMatrix *matrix, GError **error);
