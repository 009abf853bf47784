/* `info` and `convert`, and the maps of other people in ../shared/data. */
#include "formats/checks.h"

static int blocked_with(const char *path, const char *options) {
  g_autoptr(TestAnswer) answer = test_cli("info --json '%s' %s", path, options);
  g_assert_cmpint(answer->status, ==, 0);
  return (int)json_integer_value(json_object_get(answer->json, "blocked"));
}

static void test_read_options(void) {
  g_autofree char *matrix = test_scratch_file("a.csv", "0,2,3\n");
  g_autofree char *image = test_scratch_file("a.pgm", "P2 3 1 255 0 205 254\n");
  g_autofree char *map = test_scratch_file(
      "a.tmj", "{\"width\": 2, \"height\": 1, \"layers\": [{\"name\": \"A\", \"data\": [1, 0]},"
               " {\"name\": \"B\", \"data\": [0, 1]}]}");
  g_autoptr(TestAnswer) asked = test_cli("info '%s'", matrix);
  g_assert_cmpint(asked->status, ==, 2);
  assert_contains(asked->err, "--numbers");

  g_assert_cmpint(blocked_with(matrix, "--numbers walls"), ==, 2);
  g_assert_cmpint(blocked_with(matrix, "--numbers costs"), ==, 1);
  g_assert_cmpint(blocked_with(image, ""), ==, 1);
  g_assert_cmpint(blocked_with(image, "--threshold 255"), ==, 3);
  g_assert_cmpint(blocked_with(image, "--invert"), ==, 2);
  g_assert_cmpint(blocked_with(image, "--cell-size 3"), ==, 0);
  g_assert_cmpint(blocked_with(map, ""), ==, 0);
  g_assert_cmpint(blocked_with(map, "--collision layer:a --collision layer:B"), ==, 2);
}

static void test_convert_says_what_is_left_out(void) {
  g_autofree char *source = test_scratch_file("a.txt", "S3\n#G\n");
  g_autofree char *target = test_scratch_file("out", NULL);
  g_autoptr(TestAnswer) answer =
      test_cli("convert --json --format csv --write-numbers walls '%s' '%s'", source, target);
  json_auto_t *wanted = json_pack("[ss]", "digit_costs", "ends");
  g_autofree char *written = contents_of(target);
  g_assert_cmpstr(written, ==, "0,0\n1,0\n");
  g_assert_true(json_equal(json_object_get(answer->json, "left_out"), wanted));
  assert_contains(answer->err, "leaves out: costs from 2 to 9; start and goal.");
}

static void test_convert_spares_the_source(void) {
  g_autofree char *source = test_scratch_file("a.txt", "Title\n\nS3\n#G\n");
  g_autoptr(TestAnswer) answer = test_cli("convert '%s' '%s'", source, source);
  g_autofree char *kept = contents_of(source);
  g_assert_cmpint(answer->status, ==, 2);
  g_assert_cmpstr(kept, ==, "Title\n\nS3\n#G\n");
}

static void test_scenario_fits_its_map(void) {
  g_autoptr(PbdBoard) board = test_board("S.#./.3E./#..G");
  g_autofree char *map = must_export(board, "a.map"), *scenario = must_export(board, "a.scen");
  g_autoptr(TestAnswer) answer = test_cli("scen --json '%s' '%s'", map, scenario);
  g_assert_cmpint(answer->status, ==, 0);
  g_assert_cmpint(json_integer_value(json_object_get(answer->json, "problems")), ==, 1);
  g_assert_cmpint(json_integer_value(json_object_get(answer->json, "skipped")), ==, 0);
}

static int open_maps_below(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  int opened = 0;
  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    opened += open_maps_below(child);
  }
  if (!g_regex_match_simple("\\.(map|tmx|tmj|json|csv|png|pgm)$", path, 0, 0))
    return opened;

  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(PbdImport) import = pbd_import_file(file, NULL, NULL, &error);
  if (import == NULL &&
      !g_regex_match_simple(": .*(hexagonal|staggered|octile-corner)", error->message, 0, 0))
    g_error("%s", error->message);
  return import != NULL;
}

static void test_other_peoples_maps(void) {
  g_autofree char *folder = test_shared_file(".");
  if (folder != NULL)
    g_assert_cmpint(open_maps_below(folder), >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/info/read-options", test_read_options);
  g_test_add_func("/convert/says-what-is-left-out", test_convert_says_what_is_left_out);
  g_test_add_func("/convert/spares-the-source", test_convert_spares_the_source);
  g_test_add_func("/convert/scenario-fits-its-map", test_scenario_fits_its_map);
  g_test_add_func("/import/other-peoples-maps", test_other_peoples_maps);
  return g_test_run();
}
