/* Parsing JSON within a memory budget, and taking typed values out of it. */
#pragma once

#include <jansson.h>

#include "board/terrain.h"
#include "formats/span.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

#define PBD_MAX_DEPTH 200

/* Roughly what Jansson allocates for each value, so that a file is refused before the memory is
 * taken. */
enum {
  PBD_OBJECT_BYTES = 240,
  PBD_ARRAY_BYTES = 144,
  PBD_STRING_BYTES = 80,
  PBD_SCALAR_BYTES = 48,
};

/* Refuses nesting past the limit, and `memory` past what one import may take. */
gboolean pbd_json_check_budget(gsize memory, int depth, GError **error);

/* Every number comes back as a real. Where `bulk` is given, each string or flat array under the
 * key "data" stays unparsed: its text is added to `bulk` as a PbdSpan, and its index there takes
 * its place. A map's millions of cells then cost no memory. The bytes of the text and of its
 * values are added to `memory`. */
json_t *pbd_json_parse(PbdSpan text, GArray *bulk, gsize *memory, GError **error);

/* Whether the text starts as a JSON object does and has this key, at any depth. */
gboolean pbd_json_has_key(PbdSpan text, const char *key);

/* Reads the members of one object. After the first fault every call returns its fallback, so a
 * caller reads all that it wants and checks once. A null member counts as absent. */
typedef struct {
  const json_t *object;
  GError **fault; /* never NULL */
} PbdFields;

/* Notes a fault if `value` is not an object. */
PbdFields pbd_fields(const json_t *value, GError **fault);

/* The member if it is there and of this type; otherwise NULL. */
json_t *pbd_field(PbdFields fields, const char *key, json_type type);

/* Notes a fault if the member is absent. */
void pbd_field_require(PbdFields fields, const char *key);

double pbd_field_number(PbdFields fields, const char *key, double min, double max, double fallback);
int pbd_field_int(PbdFields fields, const char *key, int min, int max, int fallback);
gboolean pbd_field_boolean(PbdFields fields, const char *key, gboolean fallback);
const char *pbd_field_string(PbdFields fields, const char *key, const char *fallback);
int pbd_field_name(PbdFields fields, const char *key, const char *const *names, int fallback);

/* Two whole numbers, as x and y. */
PbdCell pbd_field_pair(PbdFields fields, const char *key, PbdCell fallback);

/* Calls `read` with each object of the array under `key`, and adds the place to a fault. */
typedef void (*PbdItemReader)(PbdFields item, gpointer data);
void pbd_field_each(PbdFields fields, const char *key, int limit, PbdItemReader read,
                    gpointer data);

/* A cost or a number of points: an integer where it is whole. */
json_t *pbd_json_hundredths(PbdPrice hundredths);

/* Appends `value` on one line, and frees it. */
void pbd_json_append(GString *out, json_t *value);
