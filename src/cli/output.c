#include "cli/output.h"

#include <math.h>
#include <stdio.h>

json_t *pbd_json_cell(PbdCell cell) {
  return json_pack("[ii]", cell.x, cell.y);
}

json_t *pbd_json_cells(const GArray *cells) {
  json_t *list = json_array();
  for (guint i = 0; i < cells->len; i++)
    json_array_append_new(list, pbd_json_cell(g_array_index(cells, PbdCell, i)));
  return list;
}

json_t *pbd_json_number(double number) {
  if (!isfinite(number))
    return json_null();
  return number == floor(number) ? json_integer((json_int_t)number) : json_real(number);
}

void pbd_print_json(json_t *value) {
  json_dumpf(value, stdout, JSON_REAL_PRECISION(12));
  putchar('\n');
  json_decref(value);
}

void pbd_print_line(const char *format, ...) {
  va_list args;
  va_start(args, format);
  vprintf(format, args);
  va_end(args);
  putchar('\n');
}

void pbd_print_note(const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_autofree char *note = g_strdup_vprintf(format, args);
  va_end(args);
  fprintf(stderr, "pathboard-cli: %s\n", note);
}

int pbd_text_width(const char *text) {
  int width = 0;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
    width += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
  return width;
}
