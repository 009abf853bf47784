#include <glib/gi18n.h>

#include "analysis/tactics/checks.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/tactics/commands.h"

static char *seconds_option;

static const GOptionEntry options[] = {
    {"seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_option,
     N_("Time for proving that a board can be cleared (default 10)"), "N"},
    {NULL},
};

typedef struct {
  json_t *checks; /* NULL when the report is for people */
  int counts[PBD_CHECK_UNDECIDED + 1];
} Report;

static json_t *check_json(const char *name, const PbdCheck *check, PbdCheckState state) {
  json_t *entry = json_pack("{ssssss}", "file", name, "kind", pbd_check_kind_names[check->kind],
                            "result", pbd_check_state_names[state]);
  if (check->kind == PBD_CHECK_CLEARABLE)
    return entry;
  json_object_set_new(entry, "at", pbd_json_cell(check->at));
  if (check->kind == PBD_CHECK_SAFE) {
    json_object_set_new(entry, "side", json_string(check->side));
  } else {
    json_object_set_new(entry, "unit", pbd_json_cell(check->unit));
    json_object_set_new(entry, "rounds", json_integer(check->rounds));
  }
  return entry;
}

static void report_file(Report *report, const char *path, const PbdBoard *board,
                        const GArray *results) {
  const char *const labels[] = {C_("design check", "pass"), C_("design check", "FAIL"),
                                C_("design check", "UNDECIDED")};
  g_autofree char *name = g_filename_display_name(path);
  if (results->len == 0)
    pbd_note(_("%s: the board has no design checks"), name);

  for (guint i = 0; i < results->len; i++) {
    const PbdCheck *check = &g_array_index(board->setup.checks, PbdCheck, i);
    const PbdCheckResult *result = &g_array_index(results, PbdCheckResult, i);
    report->counts[result->state]++;
    if (report->checks != NULL) {
      json_array_append_new(report->checks, check_json(name, check, result->state));
      continue;
    }
    g_autofree char *statement = pbd_check_statement(board, check);
    pbd_print_line("%s  %s: %s", labels[result->state], name, statement);
    if (result->state != PBD_CHECK_PASSED)
      pbd_print_line("      %s", result->detail);
  }
}

static PbdExit run(const PbdCall *call, GError **error) {
  double seconds = 0;
  if (!pbd_input_seconds(seconds_option, &seconds, error))
    return PBD_EXIT_BAD_INPUT;

  Report report = {call->json ? json_array() : NULL};
  for (int i = 0; i < call->n_arguments; i++) {
    g_autoptr(PbdBoard) board = pbd_input_load(call->arguments[i], error);
    g_autoptr(GArray) results = board != NULL ? pbd_checks_run(board, seconds, NULL, error) : NULL;
    if (results == NULL) {
      json_decref(report.checks);
      return PBD_EXIT_BAD_INPUT;
    }
    report_file(&report, call->arguments[i], board, results);
  }

  const int passed = report.counts[PBD_CHECK_PASSED], failed = report.counts[PBD_CHECK_FAILED];
  const int undecided = report.counts[PBD_CHECK_UNDECIDED];
  if (call->json)
    pbd_print_json(json_pack("{sosisisi}", "checks", report.checks, "passed", passed, "failed",
                             failed, "undecided", undecided));
  else
    pbd_print_line(_("Passed: %d. Failed: %d. Undecided: %d."), passed, failed, undecided);
  return failed + undecided > 0 ? PBD_EXIT_NEGATIVE : PBD_EXIT_ANSWER;
}

const PbdCommand pbd_check_command = {
    "check", "FILE...", N_("Run the design checks saved in boards"), 1, G_MAXINT, options, run,
};
