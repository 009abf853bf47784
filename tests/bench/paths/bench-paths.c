/* The 1000 cheapest paths on 255x255 boards, beside the textbook method: the same A*, guided by the
 * same backward search, with every partial path on its open list. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "analysis/generate/generate.h"
#include "analysis/tactics/paths.h"
#include "rules/ground.h"
#include "search/entries.h"

#define SIDE 255

/* The two take turns, and the best time of each counts. */
#define PASSES 7

static double milliseconds_since(clock_t start) {
  return (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

/* The cost of the last path. The peer finds only costs, and keeps no routes. */
static PbdCost textbook(const PbdBoard *board) {
  g_autoptr(PbdGround) ground = pbd_ground_new(board, board->setup.start);
  const guint32 start = pbd_ground_index(ground, board->setup.start);
  g_autofree PbdCost *h = pbd_ground_costs_to_goal(ground, NULL, NULL);
  g_autofree int *left = g_new0(int, ground->lattice.size);
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(PbdEntry));
  PbdEntry walk = {.key = h[start], .state = start};

  while (++left[walk.state] < PBD_MAX_PATHS || h[walk.state] != 0) {
    for (PbdStep step = pbd_ground_steps(ground, walk.state, PBD_STEPS_OUT);
         left[walk.state] <= PBD_MAX_PATHS && pbd_step_next(&step);) {
      const PbdEntry next = {walk.key - h[walk.state] + step.cost + h[step.index], h[step.index],
                             .state = step.index};
      g_array_append_val(open, next);
      pbd_heap_push((PbdEntry *)open->data, open->len - 1, next);
    }
    if (open->len == 0)
      return PBD_COST_NEVER;
    pbd_heap_pop((PbdEntry *)open->data, open->len, &walk);
    g_array_set_size(open, open->len - 1);
  }
  return walk.key;
}

/* With `routes`, the time includes writing out every cell of every path. */
static double time_paths(const PbdBoard *board, gboolean loopless, gboolean routes, PbdCost *last) {
  const clock_t start = clock();
  g_autoptr(PbdPaths) paths = pbd_paths_new(board, PBD_MAX_PATHS, loopless, NULL, NULL, NULL);
  for (int i = 0; routes && i < pbd_paths_count(paths); i++)
    g_array_unref(pbd_paths_route(paths, i));
  *last = pbd_paths_cost(paths, pbd_paths_count(paths) - 1);
  return milliseconds_since(start);
}

int main(void) {
  printf("%-8s %10s %12s %7s %15s %12s\n", "board", "loops ms", "textbook ms", "ratio",
         "with routes ms", "loopless ms");
  for (PbdGenerator kind = 0; pbd_generator_names[kind] != NULL; kind++) {
    const PbdRecipe recipe = pbd_recipe_default(kind, SIDE, SIDE);
    g_autoptr(PbdBoard) board = pbd_generate(&recipe, NULL);
    PbdCost last = 0;
    const double loopless = time_paths(board, TRUE, FALSE, &last);
    const double whole = time_paths(board, FALSE, TRUE, &last);
    double ours = HUGE_VAL, peer = HUGE_VAL;
    for (int pass = 0; pass < PASSES; pass++) {
      ours = fmin(ours, time_paths(board, FALSE, FALSE, &last));
      const clock_t start = clock();
      g_assert_cmpint(textbook(board), ==, last);
      peer = fmin(peer, milliseconds_since(start));
    }
    printf("%-8s %10.1f %12.1f %6.2fx %15.1f %12.1f\n", pbd_generator_names[kind], ours, peer,
           peer / ours, whole, loopless);
  }
  return 0;
}
