/* Printing answers, for people and for scripts. */
#pragma once

#include <jansson.h>

#include "board/cell.h"

json_t *pbd_json_cell(PbdCell cell);
json_t *pbd_json_cells(const GArray *cells);

/* A whole number prints without a fraction, and one that is not finite as null. */
json_t *pbd_json_number(double number);

/* Prints `value` on one line, the same in every locale, and frees it. */
void pbd_print_json(json_t *value);

/* Prints UTF-8 text and a line end on standard output. */
void pbd_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints a remark that is not part of the answer on standard error. */
void pbd_print_note(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* In a terminal's columns, where a Chinese character takes two. */
int pbd_text_width(const char *text);
