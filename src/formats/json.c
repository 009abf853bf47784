#include "formats/json.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/codec.h"

#define MAX_TOKEN_BYTES (4 * 1024 * 1024)

/* Enough for a Tiled map with the most pieces allowed, and with the board still under 1 GiB. */
#define MEMORY_BUDGET (640 * 1024 * 1024)

/* Jansson reads strings slowly. Weighing long ones thrice keeps any file to a few seconds. */
static gsize string_weight(gsize bytes) {
  return PBD_STRING_BYTES + (bytes > 32 ? 3 * bytes : bytes);
}

/* `at` is on the opening quote. Returns the place after the closing one, or `end`. */
static const char *skip_string(const char *at, const char *end) {
  for (at++; at < end && *at != '"'; at++)
    at += *at == '\\' && at + 1 < end;
  return at < end ? at + 1 : end;
}

static const char *skip_scalar(const char *at, const char *end) {
  do
    at++;
  while (at < end && (g_ascii_isalnum(*at) || *at == '.' || *at == '-' || *at == '+'));
  return at;
}

/* The end of the string or flat array at `at`, or NULL if there is none. */
static const char *skip_bulk(const char *at, const char *end) {
  if (*at == '"')
    return skip_string(at, end);
  for (at++; at < end && *at != '[' && *at != '{' && *at != '"'; at++)
    if (*at == ']')
      return at + 1;
  return at == end ? end : NULL;
}

gboolean pbd_json_check_budget(gsize memory, int depth, GError **error) {
  if (depth > PBD_MAX_DEPTH)
    return pbd_fail(error, PBD_ERROR_LIMIT, _("the nesting is deeper than the limit of %d"),
                    PBD_MAX_DEPTH);
  if (memory > MEMORY_BUDGET)
    return pbd_fail(error, PBD_ERROR_LIMIT,
                    _("there are too many values to read within the limit of %d MiB of memory"),
                    MEMORY_BUDGET >> 20);
  return TRUE;
}

/* One pass that weighs the text and finds its bulk. Syntax is left to Jansson. */
static gboolean survey(PbdSpan text, GArray *bulk, gsize *memory, GError **error) {
  gboolean after_data_key = FALSE;
  int depth = 0;

  *memory += pbd_span_length(text);
  for (const char *at = text.at, *next; at < text.end; at = next) {
    next = at + 1;
    if (g_ascii_isspace(*at) || *at == ':')
      continue;
    const gboolean may_be_bulk = after_data_key && (*at == '"' || *at == '[');
    const PbdSpan span = {at, may_be_bulk ? skip_bulk(at, text.end) : NULL};
    gsize token_bytes = 0;
    if (span.end != NULL) {
      g_array_append_val(bulk, span);
      next = span.end;
      *memory += PBD_STRING_BYTES;
    } else if (*at == '{' || *at == '[') {
      depth++;
      *memory += *at == '{' ? PBD_OBJECT_BYTES : PBD_ARRAY_BYTES;
    } else if (*at == '}' || *at == ']') {
      depth--;
    } else if (*at != ',') {
      next = *at == '"' ? skip_string(at, text.end) : skip_scalar(at, text.end);
      token_bytes = next - at;
      *memory += *at == '"' ? string_weight(token_bytes) : PBD_SCALAR_BYTES;
    }
    after_data_key = bulk != NULL && token_bytes == 6 && memcmp(at, "\"data\"", 6) == 0;
    if (token_bytes > MAX_TOKEN_BYTES)
      pbd_fail(error, PBD_ERROR_LIMIT, _("one value is longer than the limit of %d MiB"),
               MAX_TOKEN_BYTES >> 20);
    if (token_bytes > MAX_TOKEN_BYTES || !pbd_json_check_budget(*memory, depth, error))
      return pbd_blame_place(text, at, error);
  }
  return TRUE;
}

/* Every stand-in has one width, so that a position can be traced back to the file. */
#define STAND_IN_FORMAT "%9u"
#define STAND_IN_BYTES 9

typedef struct {
  PbdSpan rest;
  const GArray *bulk;
  guint next;
} Feed;

static size_t feed_parser(void *buffer, size_t room, void *data) {
  Feed *feed = data;
  const gboolean more = feed->bulk != NULL && feed->next < feed->bulk->len;
  const PbdSpan *span = more ? &g_array_index(feed->bulk, PbdSpan, feed->next) : NULL;
  if (more && span->at == feed->rest.at) {
    feed->rest.at = span->end;
    return g_snprintf(buffer, room, STAND_IN_FORMAT, feed->next++);
  }
  const size_t size = MIN(room, (size_t)((more ? span->at : feed->rest.end) - feed->rest.at));
  memcpy(buffer, feed->rest.at, size);
  feed->rest.at += size;
  return size;
}

static const char *trace_back(PbdSpan text, const GArray *bulk, gssize position) {
  for (guint i = 0; bulk != NULL && i < bulk->len; i++) {
    const PbdSpan span = g_array_index(bulk, PbdSpan, i);
    if (span.at - text.at < position)
      position += (gssize)pbd_span_length(span) - STAND_IN_BYTES;
  }
  return text.at + CLAMP(position - 1, 0, (gssize)pbd_span_length(text));
}

json_t *pbd_json_parse(PbdSpan text, GArray *bulk, gsize *memory, GError **error) {
  Feed feed = {text, bulk, bulk != NULL ? bulk->len : 0};
  json_error_t fault;
  if (!survey(text, bulk, memory, error))
    return NULL;
  json_t *root = json_load_callback(feed_parser, &feed,
                                    JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &fault);
  if (root != NULL)
    return root;

  g_autofree char *cause = g_utf8_make_valid(fault.text, -1);
  if (json_error_code(&fault) == json_error_premature_end_of_input)
    pbd_fail(error, PBD_ERROR_INVALID, _("the file is cut short"));
  else if (json_error_code(&fault) == json_error_invalid_utf8)
    pbd_fail(error, PBD_ERROR_INVALID, _("the text is not UTF-8"));
  else
    pbd_fail(error, PBD_ERROR_INVALID, _("this is not valid JSON: %s"), cause);
  pbd_blame_place(text, trace_back(text, bulk, fault.position), error);
  return NULL;
}

gboolean pbd_json_has_key(PbdSpan text, const char *key) {
  const gsize length = strlen(key);
  gboolean after_key = FALSE;
  text = pbd_span_trim(text);
  if (!pbd_span_starts_with(text, "{"))
    return FALSE;
  for (const char *at = text.at, *next; at < text.end; at = next) {
    next = *at == '"' ? skip_string(at, text.end) : at + 1;
    if (after_key && *at == ':')
      return TRUE;
    if (!g_ascii_isspace(*at))
      after_key = (gsize)(next - at) == length + 2 && memcmp(at + 1, key, length) == 0;
  }
  return FALSE;
}

PbdFields pbd_fields(const json_t *value, GError **fault) {
  if (*fault == NULL && !json_is_object(value))
    pbd_fail(fault, PBD_ERROR_INVALID, _("an object in { } is expected"));
  return (PbdFields){value, fault};
}

static json_t *member(PbdFields fields, const char *key) {
  json_t *value = *fields.fault == NULL ? json_object_get(fields.object, key) : NULL;
  return json_is_null(value) ? NULL : value;
}

json_t *pbd_field(PbdFields fields, const char *key, json_type type) {
  json_t *value = member(fields, key);
  if (value == NULL || json_typeof(value) == type || (type == JSON_TRUE && json_is_false(value)))
    return value;
  const PbdExcerpt name = pbd_span_excerpt(pbd_span_of_string(key));
  pbd_fail(fields.fault, PBD_ERROR_INVALID,
           type == JSON_OBJECT   ? _("“%s” must be an object in { }")
           : type == JSON_ARRAY  ? _("“%s” must be a list in [ ]")
           : type == JSON_STRING ? _("“%s” must be text in quotes")
           : type == JSON_TRUE   ? _("“%s” must be true or false")
                                 : _("“%s” must be a number"),
           name.text);
  return NULL;
}

void pbd_field_require(PbdFields fields, const char *key) {
  if (*fields.fault == NULL && member(fields, key) == NULL)
    pbd_fail(fields.fault, PBD_ERROR_INVALID, _("“%s” is missing"), key);
}

double pbd_field_number(PbdFields fields, const char *key, double min, double max,
                        double fallback) {
  const json_t *value = pbd_field(fields, key, JSON_REAL);
  const double number = value != NULL ? json_real_value(value) : fallback;
  if (value == NULL || (number >= min && number <= max))
    return number;
  pbd_fail(fields.fault, PBD_ERROR_LIMIT, _("“%s” is %.10g, outside the limit of %.10g to %.10g"),
           key, number, min, max);
  return fallback;
}

int pbd_field_int(PbdFields fields, const char *key, int min, int max, int fallback) {
  const double number = pbd_field_number(fields, key, min, max, fallback);
  if (number == floor(number))
    return (int)number;
  pbd_fail(fields.fault, PBD_ERROR_INVALID, _("“%s” must be a whole number"), key);
  return fallback;
}

gboolean pbd_field_boolean(PbdFields fields, const char *key, gboolean fallback) {
  const json_t *value = pbd_field(fields, key, JSON_TRUE);
  return value != NULL ? json_is_true(value) : fallback;
}

const char *pbd_field_string(PbdFields fields, const char *key, const char *fallback) {
  const json_t *value = pbd_field(fields, key, JSON_STRING);
  return value != NULL ? json_string_value(value) : fallback;
}

int pbd_field_name(PbdFields fields, const char *key, const char *const *names, int fallback) {
  const char *text = pbd_field_string(fields, key, NULL);
  if (text == NULL)
    return fallback;
  const PbdExcerpt name = pbd_span_excerpt(pbd_span_of_string(text));
  const int index = pbd_name_parse(names, name.text, key, fields.fault);
  return index >= 0 ? index : fallback;
}

static gboolean is_coordinate(const json_t *value) {
  const double number = json_real_value(value);
  return json_is_real(value) && number == floor(number) && fabs(number) <= G_MAXINT / 4.0;
}

PbdCell pbd_field_pair(PbdFields fields, const char *key, PbdCell fallback) {
  const json_t *pair = member(fields, key);
  const json_t *x = json_array_get(pair, 0), *y = json_array_get(pair, 1);
  if (json_array_size(pair) == 2 && is_coordinate(x) && is_coordinate(y))
    return (PbdCell){(int)json_real_value(x), (int)json_real_value(y)};
  if (pair != NULL)
    pbd_fail(fields.fault, PBD_ERROR_INVALID, _("“%s” must be two whole numbers, such as [1, 2]"),
             key);
  return fallback;
}

void pbd_field_each(PbdFields fields, const char *key, int limit, PbdItemReader read,
                    gpointer data) {
  const json_t *items = pbd_field(fields, key, JSON_ARRAY);
  if (json_array_size(items) > (size_t)limit)
    pbd_fail(fields.fault, PBD_ERROR_LIMIT, _("“%s” has more entries than the limit of %d"), key,
             limit);
  for (size_t i = 0; i < json_array_size(items) && *fields.fault == NULL; i++) {
    read(pbd_fields(json_array_get(items, i), fields.fault), data);
    g_prefix_error(fields.fault, "%s[%zu]: ", key, i);
  }
}

json_t *pbd_json_hundredths(PbdPrice hundredths) {
  return hundredths % PBD_PRICE_ONE == 0 ? json_integer(hundredths / PBD_PRICE_ONE)
                                         : json_real((double)hundredths / PBD_PRICE_ONE);
}

static int append_piece(const char *text, size_t length, void *out) {
  g_string_append_len(out, text, (gssize)length);
  return 0;
}

static gboolean survives_short_form(json_t *value) {
  const char *key = NULL;
  json_t *child = NULL;
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  json_object_foreach(value, key, child) {
    if (!survives_short_form(child))
      return FALSE;
  }
  const double number = json_real_value(value);
  return !json_is_real(value) ||
         g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.15g", number), NULL) == number;
}

void pbd_json_append(GString *out, json_t *value) {
  /* Fifteen digits print 1.1 as it was typed; seventeen keep any number. */
  const int digits = survives_short_form(value) ? 15 : 17;
  json_dump_callback(value, append_piece, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits));
  json_decref(value);
}
