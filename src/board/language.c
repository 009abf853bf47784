#include "board/language.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

char *pbd_built_or_installed(const char *built, const char *installed) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  /* The programs lie one folder below the build's top, and the tests two or three. */
  static const char *const tops[] = {"../..", "../../..", "../../../.."};

  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS(tops); i++) {
    g_autofree char *top = g_canonicalize_filename(tops[i], program);
    g_autofree char *mark = g_build_filename(top, "build.ninja", NULL);
    if (g_file_test(mark, G_FILE_TEST_EXISTS))
      return g_build_filename(top, built, NULL);
  }
  return g_strdup(installed);
}

void pbd_language_init(void) {
  g_autofree char *translations = pbd_built_or_installed("po", PBD_LOCALE_DIR);
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

char *pbd_capitalised(const char *text) {
  char *copy = g_strdup(text);
  copy[0] = g_ascii_toupper(copy[0]);
  return copy;
}
