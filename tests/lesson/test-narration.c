/* The sentences and the pseudocode against the trace that they tell of. */
#include "lesson/captions.h"
#include "lesson/narration.h"
#include "lesson/pseudocode.h"
#include "lesson/run-to.h"
#include "lesson/runs.h"

#define BOARDS 4000

static void assert_names(const char *text, PbdCell cell) {
  g_autofree char *name = g_strdup_printf("(%d, %d)", cell.x, cell.y);
  assert_contains(text, name);
}

/* Reads back the numbers that `pattern` captures, if the text has them, and returns whether it did.
 */
static gboolean check_numbers(const char *text, GRegex *pattern, const double *expected) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, text, G_REGEX_MATCH_DEFAULT, &match))
    return FALSE;
  for (int i = 1; i < g_match_info_get_match_count(match); i++) {
    g_autofree char *digits = g_match_info_fetch(match, i);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(digits, NULL), expected[i - 1], 0.0051);
  }
  return TRUE;
}

static void test_numbers_are_the_traces(void) {
  g_autoptr(GRegex) sum = g_regex_new("f = ([0-9.]+) \\+ ([0-9.]+) = ([0-9.]*[0-9])", 0, 0, NULL);
  g_autoptr(GRegex) fall = g_regex_new("from ([0-9.]+) to ([0-9.]+),", 0, 0, NULL);
  g_autoptr(GRegex) worse =
      g_regex_new("g = ([0-9.]+) is no better than its ([0-9.]*[0-9])", 0, 0, NULL);
  int sums = 0, falls = 0, rejections = 0;

  for (guint32 seed = 0; seed < BOARDS; seed++) {
    g_autoptr(PbdRun) run = random_run(seed);
    for (int step = 1; step <= pbd_run_steps(run); step++) {
      g_autoptr(GArray) events = pbd_run_events(run, step);
      for (guint i = 0; i < events->len; i++) {
        const PbdEvent *event = &g_array_index(events, PbdEvent, i);
        const PbdNode *node = &event->node;
        g_autofree char *text = pbd_narrate_event(run, event);
        if (event->kind >= PBD_EVENT_FOUND)
          continue;
        assert_names(text, node->at);
        sums +=
            check_numbers(text, sum, (double[]){node->g.number, node->h.number, node->f.number});
        falls += check_numbers(text, fall, (double[]){event->old_g.number, node->g.number});
        rejections += check_numbers(text, worse, (double[]){node->g.number, event->old_g.number});
      }
    }
  }
  g_assert_cmpint(sums, >, 1000);
  g_assert_cmpint(falls, >, 50);
  g_assert_cmpint(rejections, >, 1000);
}

static gboolean has_equal(const GArray *open, const PbdNode *taken) {
  for (guint i = 0; i < open->len; i++) {
    const PbdNode *node = &g_array_index(open, PbdNode, i);
    if (node->id != taken->id && node->backward == taken->backward && node->f.rank == taken->f.rank)
      return TRUE;
  }
  return FALSE;
}

static void test_ties_are_told_when_there_are_any(void) {
  int ties = 0;
  for (guint32 seed = 0; seed < BOARDS; seed++) {
    g_autoptr(PbdRun) run = random_run(seed);
    const PbdAlgorithm algorithm = pbd_run_board(run)->setup.search.algorithm;
    const gboolean ranked = algorithm != PBD_ALGORITHM_BFS && algorithm != PBD_ALGORITHM_DFS &&
                            algorithm != PBD_ALGORITHM_EXHAUSTIVE;
    PbdNode taken;
    for (int step = 1; pbd_run_current(run, step, &taken); step++) {
      g_autoptr(GArray) open = pbd_run_open_list(run, step - 1, G_MAXINT);
      g_autofree char *text = pbd_narrate_step(run, step);
      const gboolean told = strstr(text, "It ties with") != NULL;
      g_assert_cmpint(told, ==, ranked && has_equal(open, &taken));
      ties += told;
    }
  }
  g_assert_cmpint(ties, >, 500);
}

static char *whole_story(const PbdBoard *board) {
  g_autoptr(PbdRun) run = run_board(board);
  GString *story = g_string_new(NULL);
  for (int step = 0; step <= pbd_run_steps(run); step++) {
    g_autoptr(GArray) events = pbd_run_events(run, step);
    for (guint i = 0; i < events->len; i++) {
      g_autofree char *line = pbd_narrate_event(run, &g_array_index(events, PbdEvent, i));
      g_string_append_printf(story, "%s\n", line);
    }
  }
  return g_string_free(story, FALSE);
}

static void test_each_tie_rule_is_named(void) {
  static const char *const expected[] = {
      [PBD_TIES_LOW_H] = "It ties with (0, 1); the lower h wins, 2 against 3.",
      [PBD_TIES_OLDEST] =
          "Took (1, 0): f = 1 + 3 = 4 is the lowest. It ties with (0, 1); the older",
      [PBD_TIES_NEWEST] =
          "Took (0, 1): f = 1 + 3 = 4 is the lowest. It ties with (1, 0); the newer",
  };
  for (PbdTies ties = 0; ties < G_N_ELEMENTS(expected); ties++) {
    g_autoptr(PbdBoard) board = test_board(ties == PBD_TIES_LOW_H ? "S../.#./..G" : "S../.../..G");
    board->setup.search.ties = ties;
    g_autofree char *story = whole_story(board);
    assert_contains(story, expected[ties]);
  }
}

static void test_rejections_give_their_cause(void) {
  g_autoptr(PbdBoard) battle = test_board(".#./EUL/.../..G");
  g_autoptr(PbdBoard) puzzle = test_board("a.#/#../b#a");
  battle->setup.rules.diagonals = PBD_DIAGONALS_STRICT;
  puzzle->setup.start = (PbdCell){0, 0};
  puzzle->setup.goal = (PbdCell){2, 2};
  puzzle->setup.rules.border = FALSE;
  g_autofree char *fight = whole_story(battle), *link = whole_story(puzzle);

  assert_contains(fight, "(1, 0) is rejected: it is a wall.");
  assert_contains(fight, "(0, 1) is rejected: a foe stands there.");
  assert_contains(fight, "(2, 1) is rejected: a piece is in the way.");
  assert_contains(fight, "(2, 2) is rejected: the step would cut a corner.");
  assert_contains(link, "(2, 2) going south is rejected: it takes more than 2 turns.");
  assert_contains(link, "Nothing is left to try, so there is no link.");
}

static void test_giving_up_is_not_no_link(void) {
  g_autoptr(PbdBoard) board = test_board("...../a..../...../...../....a");
  board->setup.start = (PbdCell){0, 1};
  board->setup.goal = (PbdCell){4, 4};
  board->setup.search.algorithm = PBD_ALGORITHM_EXHAUSTIVE;
  board->setup.search.budget = 3;
  g_autofree char *story = whole_story(board);
  assert_contains(story, "gives up. There may still be a link.");
}

static void test_every_event_has_its_line(void) {
  static const char *const words[] = {[PBD_EVENT_IMPROVE] = "improve it",
                                      [PBD_EVENT_REOPEN] = "reopen it",
                                      [PBD_EVENT_FOUND] = "done",
                                      [PBD_EVENT_EXPAND] = "take the",
                                      [PBD_EVENT_EXHAUSTED] = "no "};
  for (guint32 seed = 0; seed < BOARDS; seed++) {
    g_autoptr(PbdRun) run = random_run(seed);
    g_autoptr(GArray) code = pbd_pseudocode_new(pbd_run_board(run));
    for (int step = 1; step <= pbd_run_steps(run); step++) {
      g_autoptr(GArray) events = pbd_run_events(run, step);
      for (int part = 1; part <= (int)events->len; part++) {
        const PbdEventKind kind = g_array_index(events, PbdEvent, part - 1).kind;
        const int lit = pbd_pseudocode_lit(code, run, (PbdPlace){step - 1, part, TRUE});
        g_assert_cmpint(lit, >, 0);
        if (words[kind] != NULL)
          assert_contains(g_array_index(code, PbdCodeLine, lit).text, words[kind]);
      }
    }
  }
}

static void test_fine_steps_end_in_a_summary(void) {
  g_autoptr(PbdBoard) board = test_board("S../..G");
  g_autoptr(PbdRun) run = run_board(board);
  g_autoptr(GArray) code = pbd_pseudocode_new(board);
  const PbdPlace between = {1, 0, TRUE};
  g_autofree char *summary = pbd_narrate_place(run, between);
  g_autofree char *headline = pbd_narrate_place(run, (PbdPlace){1, 0, FALSE});

  g_assert_cmpstr(summary, ==, "(0, 0) is done. The open list now has 2 entries.");
  g_assert_cmpstr(headline, ==, "Took (0, 0), the only open cell, with f = 0 + 3 = 3.");
  assert_contains(g_array_index(code, PbdCodeLine, pbd_pseudocode_lit(code, run, between)).text,
                  "while");
}

static gboolean step_has(const PbdRun *run, int step, PbdTarget target, PbdCell cell) {
  g_autoptr(GArray) events = pbd_run_events(run, step);
  gboolean found = FALSE;
  for (guint i = 0; i < events->len; i++) {
    const PbdEvent *event = &g_array_index(events, PbdEvent, i);
    const gboolean here = pbd_cell_equal(event->node.at, cell);
    const gboolean matches[] = {
        [PBD_TARGET_OPENED] =
            here && (event->kind == PBD_EVENT_OPEN || event->kind == PBD_EVENT_REOPEN),
        [PBD_TARGET_EXPANDED] = here && event->kind == PBD_EVENT_EXPAND,
        [PBD_TARGET_IMPROVEMENT] = event->kind == PBD_EVENT_IMPROVE,
        [PBD_TARGET_REOPENING] = event->kind == PBD_EVENT_REOPEN,
    };
    found |= matches[target];
  }
  return found;
}

static void test_run_to_finds_the_next_and_wraps(void) {
  const PbdCell cell = {1, 1};
  for (guint32 seed = 0; seed < BOARDS; seed++) {
    g_autoptr(PbdRun) run = random_run(seed);
    const int places = pbd_run_steps(run) + 1, after = (int)seed % places;
    for (PbdTarget target = 0; target <= PBD_TARGET_REOPENING; target++) {
      int expected = -1;
      for (int ahead = places; ahead > 0; ahead--)
        if (step_has(run, (after + ahead) % places, target, cell))
          expected = (after + ahead) % places;
      g_assert_cmpint(pbd_run_to(run, target, cell, after), ==, expected);
    }
  }
}

static void test_captions_last_until_the_next(void) {
  g_autoptr(PbdBoard) board = test_board("S.G");
  pbd_caption_set(board, 5, "later");
  pbd_caption_set(board, 2, "first try");
  pbd_caption_set(board, 2, "  sooner\n");

  g_assert_null(pbd_caption_at(board, 1));
  g_assert_cmpstr(pbd_caption_at(board, 4)->text, ==, "sooner");
  g_assert_cmpstr(pbd_caption_at(board, 9)->text, ==, "later");
  pbd_caption_set(board, 5, " ");
  g_assert_cmpstr(pbd_caption_at(board, 9)->text, ==, "sooner");
  g_assert_cmpuint(board->setup.captions->len, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/narration/numbers-are-the-traces", test_numbers_are_the_traces);
  g_test_add_func("/narration/ties-are-told", test_ties_are_told_when_there_are_any);
  g_test_add_func("/narration/each-tie-rule-is-named", test_each_tie_rule_is_named);
  g_test_add_func("/narration/rejections-give-their-cause", test_rejections_give_their_cause);
  g_test_add_func("/narration/giving-up-is-not-no-link", test_giving_up_is_not_no_link);
  g_test_add_func("/narration/fine-steps-end-in-a-summary", test_fine_steps_end_in_a_summary);
  g_test_add_func("/pseudocode/every-event-has-its-line", test_every_event_has_its_line);
  g_test_add_func("/run-to/finds-the-next-and-wraps", test_run_to_finds_the_next_and_wraps);
  g_test_add_func("/captions/last-until-the-next", test_captions_last_until_the_next);
  return g_test_run();
}
