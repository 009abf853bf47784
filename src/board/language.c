#include "board/language.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

void pbd_language_init(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program != NULL ? program : "/");
  g_autofree char *built = g_build_filename(folder, "..", "po", NULL);

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : PBD_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
