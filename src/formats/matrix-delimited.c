/* Matrices with a row on each line, as spreadsheets and scripts save them. */
#include "formats/matrix.h"

#include <csv.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAX_TITLE_LINES 100
#define MAX_LINE_BYTES (1024 * 1024)

/* One line, cut into fields. Empty fields at its ends do not count. */
typedef struct {
  char delimiter;
  GArray *numbers; /* double */
  int words;       /* fields that are not numbers */
  PbdExcerpt first_word;
  int indent;       /* empty fields before the first filled one */
  int empties;      /* empty fields since the last filled one */
  gboolean has_gap; /* an empty field lies between filled ones */
} Row;

static gboolean is_padding(char character) {
  return character == ',' || character == ';' || character == '"' || g_ascii_isspace(character);
}

/* The last line that holds anything. Titles come first, so this one is data. */
static PbdSpan last_row(PbdSpan text) {
  PbdSpan line = text;
  while (line.end > text.at && is_padding(line.end[-1]))
    line.end--;
  for (line.at = line.end; line.at > text.at && line.at[-1] != '\n' && line.at[-1] != '\r';)
    line.at--;
  line.end += line.end < text.end && *line.end == '"';
  return line;
}

/* A comma comes after the others because it can be a decimal mark, unless a space follows it. */
static char choose_delimiter(PbdSpan line) {
  gboolean quoted = FALSE;
  char delimiter = ' ';
  line = pbd_span_trim(line);
  for (const char *at = line.at; at < line.end; at++) {
    quoted ^= *at == '"';
    if (quoted)
      continue;
    if (*at == ';' || (*at == ',' && at + 1 < line.end && g_ascii_isspace(at[1])))
      return *at;
    if (*at == '\t' || (*at == ',' && delimiter == ' '))
      delimiter = *at;
  }
  return delimiter;
}

/* "1,5" is one and a half, but "1,000" is refused: it could be one or a thousand. */
static gboolean read_number(char *field, gsize length, double *number) {
  const PbdSpan span = pbd_span_trim((PbdSpan){field, field + length});
  if (pbd_span_number(span, number))
    return TRUE;
  char *comma = memchr(field, ',', length);
  if (comma == NULL || span.end - comma == 4)
    return FALSE;
  *comma = '.';
  const gboolean read = pbd_span_number(span, number);
  *comma = ',';
  return read;
}

static void take_field(void *field, size_t length, void *data) {
  Row *row = data;
  double number = 0;
  if (length == 0) {
    row->empties += row->delimiter != ' ';
    return;
  }
  if (row->numbers->len == 0 && row->words == 0)
    row->indent = row->empties;
  else
    row->has_gap |= row->empties > 0;
  row->empties = 0;
  if (read_number(field, length, &number))
    g_array_append_val(row->numbers, number);
  else if (row->words++ == 0)
    row->first_word = pbd_span_excerpt((PbdSpan){field, (char *)field + length});
}

static void split(PbdSpan line, Row *row) {
  struct csv_parser parser;
  *row = (Row){row->delimiter, g_array_set_size(row->numbers, 0)};
  csv_init(&parser, 0);
  csv_set_delim(&parser, row->delimiter);
  csv_parse(&parser, line.at, MIN(pbd_span_length(line), MAX_LINE_BYTES), take_field, NULL, row);
  csv_fini(&parser, take_field, NULL, row);
  csv_free(&parser);
}

gboolean pbd_delimited_ends_in_numbers(PbdSpan text) {
  const PbdSpan line = last_row(text);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  Row row = {choose_delimiter(line), numbers};
  split(line, &row);
  if (row.delimiter != ' ')
    return numbers->len > 0;
  /* A lone number is a row of a text grid, such as "1.1", unless it is 0. */
  return row.words == 0 && (numbers->len > 1 || pbd_span_is(pbd_span_trim(line), "0"));
}

static gboolean is_all_numbers(PbdSpan line) {
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  Row row = {choose_delimiter(line), numbers};

  split(line, &row);
  return row.words == 0;
}

/* The row that shows the delimiter and the width. A last line without a delimiter, below a row that
 * has one, is a footer or a row that was cut, and must not turn the rows above it into titles. */
static PbdSpan model_row(PbdSpan text, PbdSpan last) {
  const PbdSpan above = {text.at, last.at};

  if (choose_delimiter(last) == ' ' && choose_delimiter(last_row(above)) != ' ' &&
      is_all_numbers(last_row(above)))
    return last_row(above);
  return last;
}

static gboolean holds_nothing(PbdSpan line) {
  while (line.at < line.end && is_padding(*line.at))
    line.at++;
  return pbd_span_is_empty(line);
}

static gboolean add_row(const Row *row, int indent, int line, PbdMatrix *matrix, GError **error) {
  if (row->words > 0)
    return pbd_fail(error, PBD_ERROR_INVALID, _("“%s” is not a number"), row->first_word.text);
  if (row->has_gap || row->indent != indent)
    return pbd_fail(error, PBD_ERROR_INVALID, _("a cell is empty; every cell needs a number"));
  for (guint i = 0; i < row->numbers->len; i++)
    if (!pbd_matrix_add(matrix, g_array_index(row->numbers, double, i), error))
      return FALSE;
  return pbd_matrix_end_row(matrix, line, error);
}

gboolean pbd_delimited_read(PbdSpan text, PbdMatrix *matrix, PbdImport *import, GError **error) {
  const PbdSpan last = last_row(text), model = model_row(text, last);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  Row row = {choose_delimiter(model), numbers};
  PbdLines lines = {text};
  int titles = 0, indent = 0;

  split(model, &row);
  const guint width = numbers->len + row.words;
  for (PbdSpan line; pbd_lines_next(&lines, &line);) {
    if (holds_nothing(line))
      continue;
    if (pbd_span_length(line) > MAX_LINE_BYTES) {
      pbd_fail(error, PBD_ERROR_LIMIT, _("the line is longer than the limit of %d MiB"),
               MAX_LINE_BYTES >> 20);
      return pbd_blame_line(lines.number, error);
    }
    split(line, &row);
    /* A line as wide as the matrix with some numbers in it is a mistyped row, not a title. "# "
     * starts a comment, but "#N/A" is a spreadsheet's error. */
    const gboolean title =
        row.words > 0 && (numbers->len == 0 || pbd_span_starts_with(line, "# ") ||
                          numbers->len + row.words != width);
    if (title && matrix->width == 0 && line.at < last.at && titles < MAX_TITLE_LINES) {
      if (titles++ == 0)
        pbd_import_note(import, _("“%s” was skipped as a title."), pbd_span_excerpt(line).text);
      continue;
    }
    if (matrix->width == 0)
      indent = row.indent;
    if (!add_row(&row, indent, lines.number, matrix, error))
      return pbd_blame_line(lines.number, error);
  }
  return TRUE;
}
