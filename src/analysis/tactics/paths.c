/* A* over paths, with the true remaining cost from a backward Dijkstra search as h. Under that h, f
 * stays level along the cheapest way on from any cell, so the open list needs only the forks: the
 * steps by which a new path first leaves one that is known. A loopless path must also keep off the
 * cells before its fork. Then f is a lower bound, and a search for the detour makes it exact. */
#include "analysis/tactics/paths.h"

#include <glib/gi18n.h>

#include "board/goals.h"
#include "rules/ground.h"
#include "search/entries.h"

/* A path's forks enter the open list in batches that start at this size and double. */
#define FIRST_BATCH 32
#define NO_PATH (-1)

/* The first `shared` cells of the parent, then the detour, then the cheapest way to the goal. */
typedef struct {
  int parent, shared;
  guint detour, detour_length; /* a slice of the detours */
  int length;
  PbdCost cost;
  PbdCost g; /* on the detour's first cell */
} Path;

struct PbdPaths {
  PbdLattice lattice; /* which numbers the cells */
  guint32 *onward;    /* where each cell's cheapest step leads, or 0 if that was not needed */
  GArray *detours;    /* cells */
  GArray *paths;      /* Path */
};

typedef enum {
  OFFER_PATH,  /* its cost is exact */
  OFFER_BOUND, /* its detour has yet to be found */
  OFFER_FORKS, /* stands for the forks of `path.parent` after the cheapest `skipped` */
} OfferKind;

typedef struct {
  OfferKind kind;
  int skipped;
  Path path;
} Offer;

/* A cell as the search for a detour sees it. */
typedef struct {
  PbdCost g;
  guint32 search; /* `g` and `parent` belong to this search */
  guint32 parent;
} Visit;

/* The cheapest way on from a cell. Paths share these, so each is walked once. */
typedef struct {
  int length;         /* in cells */
  PbdCost least_fork; /* no fork off it adds less */
} Tail;

typedef struct {
  PbdPaths *found;
  const PbdGround *ground;
  const PbdCost *h;
  gboolean loopless;
  GCancellable *cancellable;
  GArray *offers; /* Offer */
  GArray *open;   /* a heap of offers, the oldest first among equals */
  GArray *best; /* with loops: a heap of the `k` cheapest paths offered, keyed by minus the cost */
  guint k;
  GArray *tails;    /* Tail */
  guint32 *tail_of; /* by cell: 1 + its place in `tails`, or 0 */
  int traced;       /* the path that `route` and `places` describe */
  guint32 *route;
  int *places; /* loopless: 1 + each cell's place on the route, or 0 */
  Visit *visits;
  guint32 searches;
} Search;

static const Path *path_at(const PbdPaths *paths, int index) {
  return &g_array_index(paths->paths, Path, index);
}

static guint32 *detour_of(const PbdPaths *paths, const Path *path) {
  return &g_array_index(paths->detours, guint32, path->detour);
}

static guint32 *list_cells(const PbdPaths *paths, int index) {
  int end = path_at(paths, index)->length;
  guint32 *cells = g_new0(guint32, end);

  while (index != NO_PATH) {
    const Path *path = path_at(paths, index);
    for (int place = path->shared; place < end; place++) {
      const guint along = place - path->shared;
      cells[place] = along < path->detour_length ? detour_of(paths, path)[along]
                                                 : paths->onward[cells[place - 1]];
    }
    end = path->shared;
    index = path->parent;
  }
  return cells;
}

static void push(GArray *heap, PbdEntry entry) {
  g_array_append_val(heap, entry);
  pbd_heap_push((PbdEntry *)heap->data, heap->len - 1, entry);
}

static gboolean pop(GArray *heap, PbdEntry *entry) {
  if (heap->len == 0)
    return FALSE;
  pbd_heap_pop((PbdEntry *)heap->data, heap->len, entry);
  g_array_set_size(heap, heap->len - 1);
  return TRUE;
}

/* The next cell on the cheapest way from `cell`, which is not the goal. */
static guint32 choose_onward(Search *search, guint32 cell) {
  guint32 *onward = &search->found->onward[cell];
  if (*onward == 0)
    for (PbdStep step = pbd_ground_steps(search->ground, cell, PBD_STEPS_OUT);
         *onward == 0 && pbd_step_next(&step);)
      if (search->h[step.index] == search->h[cell] - step.cost)
        *onward = step.index;
  return *onward;
}

/* What the cheapest step from `cell` adds to f, other than the step to `onward`. */
static PbdCost least_fork_at(const Search *search, guint32 cell, guint32 onward) {
  const PbdCost *h = search->h;
  PbdCost least = PBD_COST_NEVER;

  for (PbdStep step = pbd_ground_steps(search->ground, cell, PBD_STEPS_OUT); pbd_step_next(&step);)
    if (step.index != onward && h[step.index] != PBD_COST_NEVER)
      least = MIN(least, step.cost + h[step.index] - h[cell]);
  return least;
}

static Tail *tail_at(const Search *search, guint32 cell) {
  return &g_array_index(search->tails, Tail, search->tail_of[cell] - 1);
}

/* Walks on to the goal or to a known tail, and then sums up backwards. */
static Tail measure_tail(Search *search, guint32 first) {
  GArray *tails = search->tails;
  const guint known = tails->len;
  guint32 cell = first;

  while (cell != 0 && search->tail_of[cell] == 0) {
    const guint32 onward = search->h[cell] != 0 ? choose_onward(search, cell) : 0;
    const Tail step = {1, least_fork_at(search, cell, onward)};
    search->tail_of[cell] = g_array_append_val(tails, step)->len;
    cell = onward;
  }
  Tail rest = cell != 0 ? *tail_at(search, cell) : (Tail){0, PBD_COST_NEVER};
  for (guint i = tails->len; i-- > known;) {
    Tail *tail = &g_array_index(tails, Tail, i);
    rest = *tail = (Tail){rest.length + 1, MIN(rest.least_fork, tail->least_fork)};
  }
  return rest;
}

static void set_places(Search *search, gboolean on_route) {
  if (search->traced != NO_PATH)
    for (int i = path_at(search->found, search->traced)->length; i-- > 0;)
      search->places[search->route[i]] = on_route ? i + 1 : 0;
}

static void trace(Search *search, int path) {
  if (search->route != NULL && search->traced == path)
    return;
  set_places(search, FALSE);
  g_free(search->route);
  search->route = list_cells(search->found, path);
  search->traced = path;
  set_places(search, TRUE);
}

/* Whether entering the cell after the first `shared` of the traced path leads nowhere, or loops. */
static gboolean is_barred(const Search *search, guint32 cell, int shared) {
  const int place = search->loopless ? search->places[cell] : 0;
  return search->h[cell] == PBD_COST_NEVER || (place > 0 && place <= shared);
}

/* An offer that costs this much comes too late, since enough others are ahead of it. */
static PbdCost cutoff(const Search *search) {
  return search->best->len < search->k ? PBD_COST_NEVER
                                       : -g_array_index(search->best, PbdEntry, 0).key;
}

static void note_cost(Search *search, PbdCost cost) {
  PbdEntry dropped;
  push(search->best, (PbdEntry){.key = -cost});
  if (search->best->len > search->k)
    pop(search->best, &dropped);
}

static void offer(Search *search, Offer offered) {
  if (offered.path.cost >= cutoff(search))
    return;
  if (offered.kind == OFFER_PATH && !search->loopless)
    note_cost(search, offered.path.cost);
  push(search->open, (PbdEntry){.key = offered.path.cost, .record = search->offers->len});
  g_array_append_val(search->offers, offered);
}

static void offer_fork(Search *search, int parent, int shared, guint32 to, PbdCost f) {
  const Path path = {parent, shared, search->found->detours->len, 1, 0, f, f - search->h[to]};
  g_array_append_val(search->found->detours, to);
  offer(search, (Offer){search->loopless && shared > 0 ? OFFER_BOUND : OFFER_PATH, 0, path});
}

/* Fills `forks` with a path's cheapest, up to `most`, and returns their number. It is a heap with
 * the worst on top: a key is minus f, a tie is minus the order of finding, and a record is the
 * place. Forks before a path's own detour belong to its ancestors. */
static guint32 choose_forks(const Search *search, const Path *path, PbdEntry *forks, guint32 most) {
  const guint32 *detour = detour_of(search->found, path);
  guint32 count = 0, cell = detour[0];
  gint64 order = 0;
  PbdCost g = path->g, limit = cutoff(search);
  PbdEntry dropped;

  for (int place = path->shared; place < path->length - search->loopless; place++) {
    const guint ahead = place - path->shared + 1;
    const gboolean on_tail = ahead >= path->detour_length;
    const guint32 next = on_tail ? search->found->onward[cell] : detour[ahead];
    const PbdCost here = g;

    if (on_tail && tail_at(search, cell)->least_fork >= limit - path->cost)
      break;
    for (PbdStep step = pbd_ground_steps(search->ground, cell, PBD_STEPS_OUT);
         pbd_step_next(&step);) {
      if (step.index == next)
        g += step.cost;
      if (step.index == next || is_barred(search, step.index, place + 1))
        continue;
      const PbdCost f = here + step.cost + search->h[step.index];
      if (f >= limit)
        continue;
      if (count == most)
        pbd_heap_pop(forks, count--, &dropped);
      pbd_heap_push(forks, count++, (PbdEntry){-f, --order, place, step.index});
      if (count == most)
        limit = -forks[0].key;
    }
    cell = next;
  }
  return count;
}

static void offer_forks(Search *search, int parent, int skipped) {
  const int batch_end = 2 * skipped + FIRST_BATCH;
  g_autofree PbdEntry *forks = g_new(PbdEntry, 2 * (batch_end + 1));

  if (search->loopless)
    trace(search, parent);
  const int count = (int)choose_forks(search, path_at(search->found, parent), forks, batch_end + 1);
  pbd_entries_sort(forks, count, forks + count);
  for (int rank = skipped; rank < count; rank++) {
    const PbdEntry fork = forks[rank];
    if (rank == batch_end)
      offer(search, (Offer){OFFER_FORKS, rank, {.parent = parent, .cost = -fork.key}});
    else
      offer_fork(search, parent, (int)fork.record + 1, fork.state, -fork.key);
  }
}

/* Keeps the route that the last search found to `goal`, up to where it joins the cheapest way. */
static void keep_detour(Search *search, Path *path, guint32 first, guint32 goal) {
  PbdPaths *found = search->found;
  guint32 last = goal;
  while (last != first && choose_onward(search, search->visits[last].parent) == last)
    last = search->visits[last].parent;

  path->cost = search->visits[goal].g;
  path->detour = found->detours->len;
  path->detour_length = 1;
  for (guint32 cell = last; cell != first; cell = search->visits[cell].parent)
    path->detour_length++;
  g_array_set_size(found->detours, path->detour + path->detour_length);
  for (guint i = path->detour_length; i-- > 0; last = search->visits[last].parent)
    detour_of(found, path)[i] = last;
}

/* A* from the fork to the goal, off the cells that the path shares with its parent. */
static gboolean find_detour(Search *search, Path *path) {
  const PbdCost *h = search->h;
  const guint32 first = *detour_of(search->found, path), this_search = ++search->searches;
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(PbdEntry));
  PbdEntry entry = {.key = path->cost, .state = first};

  trace(search, path->parent);
  search->visits[first] = (Visit){path->g, this_search, first};
  do {
    const PbdCost g = search->visits[entry.state].g;
    if (g + h[entry.state] != entry.key)
      continue;
    if (h[entry.state] == 0) {
      keep_detour(search, path, first, entry.state);
      return TRUE;
    }
    for (PbdStep step = pbd_ground_steps(search->ground, entry.state, PBD_STEPS_OUT);
         pbd_step_next(&step);) {
      Visit *visit = &search->visits[step.index];
      if (is_barred(search, step.index, path->shared) ||
          (visit->search == this_search && visit->g <= g + step.cost))
        continue;
      *visit = (Visit){g + step.cost, this_search, entry.state};
      push(open, (PbdEntry){visit->g + h[step.index], h[step.index], .state = step.index});
    }
  } while (!g_cancellable_is_cancelled(search->cancellable) && pop(open, &entry));
  return FALSE;
}

static void accept(Search *search, Path path) {
  PbdPaths *found = search->found;
  const int before = (int)path.detour_length - 1;
  path.length = path.shared + before + measure_tail(search, detour_of(found, &path)[before]).length;
  offer(search, (Offer){OFFER_FORKS, 0, {.parent = (int)found->paths->len, .cost = path.cost}});
  g_array_append_val(found->paths, path);
}

static void take_offer(Search *search, PbdEntry entry) {
  Offer *offered = &g_array_index(search->offers, Offer, entry.record);
  if (offered->kind == OFFER_FORKS) {
    offer_forks(search, offered->path.parent, offered->skipped);
  } else if (offered->kind == OFFER_PATH) {
    accept(search, offered->path);
  } else if (find_detour(search, &offered->path)) {
    offered->kind = OFFER_PATH;
    entry.key = offered->path.cost;
    push(search->open, entry);
  }
}

static gboolean find_paths(PbdPaths *paths, const PbdBoard *board, int k, gboolean loopless,
                           int *found, GCancellable *cancellable, GError **error) {
  g_autoptr(PbdGround) ground = pbd_ground_new(board, board->setup.start);
  if (pbd_ground_check_ends(ground, board, board->setup.start) != PBD_RESULT_FOUND)
    return TRUE;
  const guint32 start = pbd_ground_index(ground, board->setup.start);
  g_autofree PbdCost *h = pbd_ground_costs_to_goal(ground, cancellable, error);
  if (h == NULL || h[start] == PBD_COST_NEVER)
    return h != NULL;

  paths->lattice = ground->lattice;
  paths->onward = g_new0(guint32, ground->lattice.size);
  const gsize loopless_cells = loopless ? ground->lattice.size : 1;
  g_autofree int *places = g_new0(int, loopless_cells);
  g_autofree Visit *visits = g_new0(Visit, loopless_cells);
  g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(Offer));
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(PbdEntry));
  g_autoptr(GArray) best = g_array_new(FALSE, FALSE, sizeof(PbdEntry));
  g_autoptr(GArray) tails = g_array_new(FALSE, FALSE, sizeof(Tail));
  g_autofree guint32 *tail_of = g_new0(guint32, ground->lattice.size);
  Search search = {.found = paths,
                   .ground = ground,
                   .h = h,
                   .loopless = loopless != FALSE,
                   .cancellable = cancellable,
                   .offers = offers,
                   .open = open,
                   .best = best,
                   .k = k,
                   .tails = tails,
                   .tail_of = tail_of,
                   .traced = NO_PATH,
                   .places = places,
                   .visits = visits};
  PbdEntry entry;

  offer_fork(&search, NO_PATH, 0, start, h[start]);
  while (pbd_paths_count(paths) < k && !g_cancellable_is_cancelled(cancellable) &&
         pop(open, &entry)) {
    take_offer(&search, entry);
    if (found != NULL)
      g_atomic_int_set(found, pbd_paths_count(paths));
  }
  g_free(search.route);
  return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

PbdPaths *pbd_paths_new(const PbdBoard *board, int k, gboolean loopless, int *found,
                        GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(k >= 1 && k <= PBD_MAX_PATHS, NULL);
  if (!pbd_cell_is_set(board->setup.start) || pbd_board_count_goals(board) == 0) {
    pbd_fail(error, PBD_ERROR_USAGE, _("paths need both a start and a goal"));
    return NULL;
  }

  g_autoptr(PbdPaths) paths = g_new0(PbdPaths, 1);
  paths->detours = g_array_new(FALSE, FALSE, sizeof(guint32));
  paths->paths = g_array_new(FALSE, FALSE, sizeof(Path));
  return find_paths(paths, board, k, loopless, found, cancellable, error) ? g_steal_pointer(&paths)
                                                                          : NULL;
}

void pbd_paths_free(PbdPaths *paths) {
  g_free(paths->onward);
  g_array_unref(paths->detours);
  g_array_unref(paths->paths);
  g_free(paths);
}

int pbd_paths_count(const PbdPaths *paths) {
  return (int)paths->paths->len;
}

PbdCost pbd_paths_cost(const PbdPaths *paths, int index) {
  return path_at(paths, index)->cost;
}

int pbd_paths_steps(const PbdPaths *paths, int index) {
  return path_at(paths, index)->length - 1;
}

GArray *pbd_paths_route(const PbdPaths *paths, int index) {
  g_autofree guint32 *cells = list_cells(paths, index);
  GArray *route =
      g_array_set_size(g_array_new(FALSE, FALSE, sizeof(PbdCell)), path_at(paths, index)->length);

  for (guint i = 0; i < route->len; i++)
    g_array_index(route, PbdCell, i) = pbd_lattice_cell(&paths->lattice, cells[i]);
  return route;
}
