/* Matrices that are array literals in C, JavaScript, Lua or Python. */
#include "formats/matrix.h"

#include <glib/gi18n.h>
#include <string.h>

/* How far into a file a literal may start. */
#define MAX_PREAMBLE_BYTES (1024 * 1024)

typedef enum {
  TOKEN_END,
  TOKEN_OPEN,
  TOKEN_CLOSE,
  TOKEN_COMMA,
  TOKEN_NUMBER,
  TOKEN_WORD,
  TOKEN_OTHER,
} TokenKind;

typedef struct {
  TokenKind kind;
  PbdSpan text;
  int line;
  double number;
} Token;

typedef struct {
  PbdSpan rest;
  int line;
} Scanner;

static void step(Scanner *scanner) {
  const char *at = scanner->rest.at++;
  scanner->line += *at == '\n' || (*at == '\r' && (at + 1 == scanner->rest.end || at[1] != '\n'));
}

static gboolean looking_at(const Scanner *scanner, const char *pair) {
  return pbd_span_length(scanner->rest) >= 2 && memcmp(scanner->rest.at, pair, 2) == 0;
}

static void skip_block(Scanner *scanner, const char *closer) {
  for (scanner->rest.at += 2; !pbd_span_is_empty(scanner->rest); step(scanner))
    if (looking_at(scanner, closer)) {
      scanner->rest.at += 2;
      return;
    }
}

static void skip_space_and_comments(Scanner *scanner) {
  PbdSpan *rest = &scanner->rest;
  while (rest->at < rest->end) {
    if (g_ascii_isspace(*rest->at) || *rest->at == '\\') {
      step(scanner);
    } else if (looking_at(scanner, "/*")) {
      skip_block(scanner, "*/");
    } else if (looking_at(scanner, "--") && pbd_span_starts_with(*rest, "--[[")) {
      skip_block(scanner, "]]");
    } else if (*rest->at == '#' || looking_at(scanner, "//") || looking_at(scanner, "--")) {
      while (rest->at < rest->end && *rest->at != '\n' && *rest->at != '\r')
        rest->at++;
    } else {
      return;
    }
  }
}

/* Also true and false, and C's suffixes as in 1.5f. */
static gboolean read_number(PbdSpan word, double *number) {
  if (pbd_span_number(word, number))
    return TRUE;
  *number = pbd_span_is(word, "true");
  if (*number != 0 || pbd_span_is(word, "false"))
    return TRUE;
  while (word.end > word.at && strchr("fFuUlL", word.end[-1]) != NULL)
    word.end--;
  return pbd_span_number(word, number);
}

static gboolean is_word_character(char character) {
  return g_ascii_isalnum(character) || character == '_' || character == '.' ||
         (guchar)character >= 0x80;
}

static Token next_token(Scanner *scanner) {
  skip_space_and_comments(scanner);
  const char *at = scanner->rest.at, *end = scanner->rest.end;
  Token token = {TOKEN_END, {at, at}, scanner->line};
  if (at == end)
    return token;

  const char first = *at++;
  if (first == '"' || first == '\'') {
    while (at < end && *at != first && *at != '\n')
      at += *at == '\\' && at + 1 < end ? 2 : 1;
    token.kind =
        read_number((PbdSpan){token.text.at + 1, at}, &token.number) ? TOKEN_NUMBER : TOKEN_WORD;
    at += at < end && *at == first;
  } else if (is_word_character(first) || first == '-' || first == '+') {
    while (at < end && (is_word_character(*at) ||
                        ((*at == '-' || *at == '+') && g_ascii_tolower(at[-1]) == 'e')))
      at++;
    token.kind =
        read_number((PbdSpan){token.text.at, at}, &token.number) ? TOKEN_NUMBER : TOKEN_WORD;
  } else if (first == '[' || first == '{' || first == '(') {
    token.kind = TOKEN_OPEN;
  } else if (first == ']' || first == '}' || first == ')') {
    token.kind = TOKEN_CLOSE;
  } else {
    token.kind = first == ',' || first == ';' ? TOKEN_COMMA : TOKEN_OTHER;
  }
  scanner->rest.at = token.text.end = at;
  return token;
}

typedef struct {
  Scanner scanner; /* just inside the bracket before the first number */
  gboolean nested; /* each row has brackets; otherwise each has a line */
  int width;       /* of a flat C array that is declared with two sizes; otherwise 0 */
} Start;

static gboolean is_bracket(Token token) {
  return token.kind == TOKEN_OPEN && *token.text.at != '(';
}

/* Whether a bracket after this token starts a value, rather than an index or a size. */
static gboolean leads_to_value(Token token, Token bracket) {
  return token.kind == TOKEN_END || token.kind == TOKEN_OTHER || token.kind == TOKEN_OPEN ||
         token.line < bracket.line || pbd_span_is(token.text, "return");
}

/* The first list of lists of numbers or, failing that, the first list of numbers. Any row that
 * starts with a number shows a list of lists, which is read from its first row whatever that holds.
 */
static gboolean find_start(PbdSpan text, Start *start) {
  Scanner scanner = {{text.at, text.at + MIN(pbd_span_length(text), MAX_PREAMBLE_BYTES)}, 1};
  Scanner first_row = scanner;
  Token before = {TOKEN_END}, previous = {TOKEN_END};
  gboolean found = FALSE, in_rows = FALSE;
  int declared_width = 0, depth = 0, row_depth = 0;

  while (!pbd_span_is_empty(scanner.rest)) {
    const Scanner inside = {{scanner.rest.at, text.end}, scanner.line};
    const Token token = next_token(&scanner);
    if (previous.kind == TOKEN_OPEN && is_bracket(before)) {
      first_row = inside;
      row_depth = depth;
      in_rows = TRUE;
    }
    if (token.kind == TOKEN_NUMBER && previous.kind == TOKEN_OPEN) {
      if (in_rows && depth == row_depth) {
        *start = (Start){first_row, TRUE};
        return TRUE;
      }
      if (!found && is_bracket(previous) && leads_to_value(before, previous)) {
        *start = (Start){inside, FALSE, declared_width};
        found = TRUE;
      }
      declared_width = before.kind == TOKEN_CLOSE ? (int)CLAMP(token.number, 0, G_MAXINT) : 0;
    }
    depth += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
    in_rows &= depth >= row_depth - 1;
    before = previous;
    previous = token;
  }
  return found;
}

gboolean pbd_literal_is_in(PbdSpan text) {
  Start start;
  return find_start(text, &start);
}

static gboolean fail_at(Token token, GError **error) {
  if (token.kind == TOKEN_END)
    return pbd_fail(error, PBD_ERROR_INVALID, _("the file is cut short"));
  if (token.kind == TOKEN_OPEN)
    return pbd_fail(error, PBD_ERROR_INVALID, _("the brackets are nested deeper than two levels"));
  if (token.kind == TOKEN_COMMA)
    return pbd_fail(error, PBD_ERROR_INVALID, _("a cell is empty; every cell needs a number"));
  return pbd_fail(error, PBD_ERROR_INVALID, _("“%s” is not a number"),
                  pbd_span_excerpt(token.text).text);
}

/* Reads numbers up to and with the closing bracket. */
static gboolean read_list(Start *start, PbdMatrix *matrix, GError **error) {
  Token previous = {TOKEN_OPEN};
  for (int count = 0;;) {
    const Token token = next_token(&start->scanner);
    if (token.kind == TOKEN_CLOSE && count > 0)
      return pbd_matrix_end_row(matrix, token.line, error);
    if (token.kind == TOKEN_NUMBER) {
      const gboolean new_row = start->width > 0 ? count % start->width == 0
                                                : !start->nested && token.line > previous.line;
      if (new_row && !pbd_matrix_end_row(matrix, previous.line, error)) {
        start->scanner.line = previous.line;
        return FALSE;
      }
      if (!pbd_matrix_add(matrix, token.number, error))
        return FALSE;
      count++;
    } else if (token.kind != TOKEN_COMMA || previous.kind != TOKEN_NUMBER) {
      return fail_at(token, error);
    }
    previous = token;
  }
}

static Token next_after_comma(Scanner *scanner) {
  const Token token = next_token(scanner);
  return token.kind == TOKEN_COMMA ? next_token(scanner) : token;
}

static gboolean read_rows(Start *start, PbdMatrix *matrix, GError **error) {
  Token token;
  do {
    if (!read_list(start, matrix, error))
      return FALSE;
    token = next_after_comma(&start->scanner);
  } while (token.kind == TOKEN_OPEN);

  if (!start->nested)
    return TRUE;
  if (token.kind != TOKEN_CLOSE)
    return fail_at(token, error);
  token = next_after_comma(&start->scanner);
  return !is_bracket(token) || fail_at(token, error);
}

gboolean pbd_literal_read(PbdSpan text, PbdMatrix *matrix, GError **error) {
  Start start = {0};
  find_start(text, &start);
  return read_rows(&start, matrix, error) || pbd_blame_line(start.scanner.line, error);
}
