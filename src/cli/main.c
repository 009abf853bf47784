/* pathboard-cli: finds the command, reads its options and reports its error. */
#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "board/language.h"
#include "cli/input.h"
#include "cli/output.h"
#include "config.h"

static const PbdCommand *const *const groups[] = {
    pbd_search_commands,   pbd_lesson_commands,  pbd_tactics_commands,  pbd_link_commands,
    pbd_generate_commands, pbd_formats_commands, pbd_pictures_commands,
};

static const PbdCommand *find_command(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
    for (const PbdCommand *const *command = groups[i]; *command != NULL; command++)
      if (g_str_equal((*command)->name, name))
        return *command;
  return NULL;
}

static void print_help(void) {
  pbd_print_line("%s\n", _("Usage: pathboard-cli COMMAND [OPTION…] FILE"));
  pbd_print_line("%s\n", _("Search, check, generate and convert Pathboard boards."));
  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
    for (const PbdCommand *const *command = groups[i]; *command != NULL; command++)
      pbd_print_line("  %-9s %s", (*command)->name, _((*command)->summary));
  pbd_print_line("\n%s",
                 _("“pathboard-cli COMMAND --help” lists a command’s options.\n"
                   "Exit status: 0 for an answer, 1 for a negative answer, 2 for bad input."));
}

static PbdExit run_command(const PbdCommand *command, int argc, char **argv, GError **error) {
  PbdCall call = {0};
  const GOptionEntry common[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &call.json, N_("Print the answer as JSON"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autofree char *name = g_strconcat("pathboard-cli ", command->name, NULL);
  g_autoptr(GOptionContext) context = g_option_context_new(command->usage);

  g_set_prgname(name);
  g_option_context_set_summary(context, _(command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);
  pbd_input_add_options(context);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return PBD_EXIT_BAD_INPUT;

  /* GLib leaves "--" in place when a name after it starts with a dash. */
  const int first = argc > 1 && g_str_equal(argv[1], "--") ? 2 : 1;
  call.arguments = argv + first;
  call.n_arguments = argc - first;
  if (call.n_arguments < command->min_arguments || call.n_arguments > command->max_arguments ||
      g_strv_contains((const char *const *)call.arguments, "")) {
    pbd_fail(error, PBD_ERROR_USAGE, _("usage: %s [OPTION…] %s"), name, command->usage);
    return PBD_EXIT_BAD_INPUT;
  }
  return command->run(&call, error);
}

static PbdExit dispatch(int argc, char **argv, GError **error) {
  static const char *const help[] = {"--help", "-h", "help", NULL};
  const PbdCommand *command = argc > 1 ? find_command(argv[1]) : NULL;

  if (command != NULL)
    return run_command(command, argc - 1, argv + 1, error);
  if (argc < 2)
    pbd_fail(error, PBD_ERROR_USAGE, _("a command is needed; --help lists them"));
  else if (g_strv_contains(help, argv[1]))
    print_help();
  else if (g_str_equal(argv[1], "--version"))
    pbd_print_line("pathboard-cli %s", PBD_VERSION);
  else
    pbd_fail(error, PBD_ERROR_USAGE, _("“%s” is not a command; --help lists them"), argv[1]);
  return *error != NULL ? PBD_EXIT_BAD_INPUT : PBD_EXIT_ANSWER;
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  /* A limit on file size then fails the write, which can be reported. */
  signal(SIGXFSZ, SIG_IGN);
  pbd_language_init();
  /* Answers are UTF-8, so options and their help are too, even where a script sets no locale. */
  setlocale(LC_CTYPE, "C.UTF-8");

  const PbdExit status = dispatch(argc, argv, &error);
  if (error == NULL && (fflush(stdout) != 0 || ferror(stdout)))
    g_set_error(&error, G_FILE_ERROR, G_FILE_ERROR_IO, _("cannot write the answer: %s"),
                g_strerror(errno));
  pbd_print_remarks(error);
  return error != NULL ? PBD_EXIT_BAD_INPUT : (int)status;
}
