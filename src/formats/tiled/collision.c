/* Guesses what blocks in a Tiled map, or applies the user's choice. */
#include "formats/tiled/reader.h"

#include <glib/gi18n.h>
#include <string.h>

/* Sources that do not block are listed only up to here; any can still be chosen by name. */
#define MAX_LISTED 200
#define MAX_NAMED_IN_MESSAGE 20

static const char *const source_ids[] = {"layer:", "objects:", "class:", "property:", "shapes"};

static gboolean is_collision_property(const char *name) {
  static const char *const names[] = {"collides", "collide", "collidable", "solid", "ge_collide"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_ascii_strcasecmp(name, names[i]) == 0)
      return TRUE;
  return FALSE;
}

static gboolean guess(PbdTiledSource source, const char *name, json_t *properties) {
  const char *key = NULL;
  json_t *value = NULL;
  if (source == PBD_TILED_CLASS)
    return g_ascii_strcasecmp(name, "collision") == 0;
  if (source == PBD_TILED_PROPERTY || source == PBD_TILED_SHAPES)
    return source == PBD_TILED_SHAPES || is_collision_property(name);
  json_object_foreach(properties, key, value) {
    if (is_collision_property(key) && pbd_tiled_is_true(value))
      return TRUE;
  }
  g_autofree char *lower = g_ascii_strdown(name, -1);
  return strstr(lower, "collis") != NULL || strstr(lower, "collid") != NULL ||
         (strstr(lower, "wall") != NULL && strstr(lower, "wallpaper") == NULL);
}

static char *label_for(PbdTiledSource source, const char *name) {
  const PbdExcerpt brief = pbd_span_excerpt(pbd_span_of_string(name));
  switch (source) {
  case PBD_TILED_LAYER:
    return g_strdup_printf(_("Tile layer “%s”"), brief.text);
  case PBD_TILED_OBJECTS:
    return g_strdup_printf(_("Object layer “%s”"), brief.text);
  case PBD_TILED_CLASS:
    return g_strdup_printf(_("Objects of class “%s”"), brief.text);
  case PBD_TILED_PROPERTY:
    return g_strdup_printf(_("Tiles with the property “%s”"), brief.text);
  default:
    return g_strdup(_("Tiles with collision shapes"));
  }
}

static gboolean is_chosen(const char *const *choices, const char *id) {
  for (; *choices != NULL; choices++)
    if (g_ascii_strcasecmp(*choices, id) == 0)
      return TRUE;
  return FALSE;
}

gboolean pbd_tiled_blocks(PbdTiledReader *reader, PbdTiledSource source, const char *name,
                          json_t *properties) {
  const char *const *choices = reader->source->options.collision;
  GArray *listed = reader->import->collisions;
  g_autofree char *id = g_strconcat(source_ids[source], name, NULL);
  g_autofree char *folded = g_ascii_strdown(id, -1);
  const gboolean blocks =
      choices != NULL ? is_chosen(choices, id) : guess(source, name, properties);
  const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(reader->collisions, folded));

  if (place > 0) {
    g_array_index(listed, PbdCollision, place - 1).blocks |= blocks;
  } else if (blocks || listed->len < MAX_LISTED) {
    const PbdCollision collision = {g_steal_pointer(&id), label_for(source, name), blocks};
    g_array_append_val(listed, collision);
    g_hash_table_insert(reader->collisions, g_steal_pointer(&folded),
                        GUINT_TO_POINTER(listed->len));
  }
  return blocks;
}

static char *list_ids(const GArray *listed, gboolean only_blocking) {
  GString *ids = g_string_new(NULL);
  for (guint i = 0, count = 0; i < listed->len && count <= MAX_NAMED_IN_MESSAGE; i++) {
    const PbdCollision *collision = &g_array_index(listed, PbdCollision, i);
    if (!collision->blocks && only_blocking)
      continue;
    g_string_append_printf(ids, "%s%s", count > 0 ? ", " : "",
                           count < MAX_NAMED_IN_MESSAGE
                               ? pbd_span_excerpt(pbd_span_of_string(collision->id)).text
                               : "…");
    count++;
  }
  return g_string_free(ids, FALSE);
}

void pbd_tiled_finish_collisions(PbdTiledReader *reader) {
  const char *const *choices = reader->source->options.collision;
  g_autofree char *ids = list_ids(reader->import->collisions, choices == NULL);

  /* Pathboard's own maps leave nothing to guess until someone adds to them. */
  if (reader->own && choices == NULL && (*ids == '\0' || g_str_equal(ids, "property:collides")))
    return;
  reader->import->question = PBD_QUESTION_COLLISION;
  if (choices == NULL && *ids == '\0')
    pbd_import_note(reader->import, _("Nothing in the map is marked as a wall."));
  else if (choices == NULL)
    pbd_import_note(reader->import, _("Walls were guessed from %s."), ids);

  for (; choices != NULL && *choices != NULL && *reader->fault == NULL; choices++) {
    g_autofree char *folded = g_ascii_strdown(*choices, -1);
    if (!g_str_equal(folded, "none") && !g_hash_table_contains(reader->collisions, folded))
      pbd_fail(reader->fault, PBD_ERROR_USAGE,
               _("the map has no “%s” to take walls from; the choices are %s"),
               pbd_span_excerpt(pbd_span_of_string(*choices)).text, *ids != '\0' ? ids : "none");
  }
}
