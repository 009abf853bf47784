/* The one best-first loop. Each rule set calls it with a constant table of its own functions, and
 * the compiler makes a copy with those functions inlined. */
#pragma once

#include "search/search.h"

typedef struct PbdRuleSet PbdRuleSet;

/* An expansion in progress. */
typedef struct {
  PbdSearch *search;
  const void *rules;
  guint32 id; /* of the record that is expanded */
  PbdState state;
  gint64 g;
  gint64 h; /* only for a plain rule set */
  int side; /* 1 in the backward half of a bidirectional search */
} PbdExpansion;

struct PbdRuleSet {
  /* Calls pbd_search_offer() for each successor, at most the plan's `max_offers` times. */
  void (*expand)(const PbdRuleSet *set, const PbdExpansion *from);
  /* h, with its weight; PBD_NEVER where no goal can be reached. */
  gint64 (*estimate)(const void *rules, PbdState state);
  gboolean (*is_goal)(const void *rules, PbdState state, gint64 g);
  gboolean has_variants;
  gboolean plain; /* only for a plain plan and an h that is never PBD_NEVER: it tests no setting */
  gboolean bidirectional; /* the halves' meeting takes the place of `is_goal` */
  gboolean copies;        /* for a plan with copies, and no other */
};

PBD_INLINE PbdState pbd_search_base(const PbdRuleSet *set, const PbdSearch *search,
                                    PbdState state) {
  return set->has_variants ? pbd_variants_base(&search->variants, state) : state;
}

/* Notes a meeting of the halves that is the best so far. */
PBD_INLINE gboolean pbd_search_meet(PbdSearch *search, PbdState state, gint64 g) {
  const gint64 rest = pbd_score_cost(search->store.scores[pbd_plan_mirror(&search->plan, state)]);
  if (rest == PBD_NEVER || g + rest >= search->meeting_cost)
    return FALSE;
  search->meeting_cost = g + rest;
  search->found = search->store.n_records - 1;
  return TRUE;
}

/* Of a state's copies a stack takes the last and a queue the first, so that one gives its score.
 * Their keys never tie, which frees `tie` to hold the number of entries under this one. */
PBD_INLINE void pbd_search_note_copy(PbdSearch *search, PbdEntry *entry, gint64 g) {
  PbdScore *score = &search->store.scores[entry->state];

  entry->tie = search->n_open++;
  if (*score == 0 || search->plan.order == PBD_ORDER_STACK)
    *score = pbd_score(g) | PBD_SCORE_OPEN;
}

/* Opens, improves or reopens `state` at the cost `g`, which the store wants. */
PBD_INLINE void pbd_search_open(const PbdRuleSet *set, const PbdExpansion *from, PbdState state,
                                gint64 g, gint64 h) {
  PbdSearch *search = from->search;
  PbdNodeStore *store = &search->store;

  if (!set->plain && G_UNLIKELY(search->status != PBD_SEARCH_RUNNING ||
                                (h == PBD_NEVER && from->id != PBD_NO_RECORD)))
    return;
  const guint32 id = store->n_records++;
  PbdRecord *records = store->records;
  records[id] = (PbdRecord){g, state, from->id};
  PbdEntry entry =
      set->plain ? pbd_plain_entry(id, records[id], h) : pbd_search_entry(search, id, h);
  if (set->copies) {
    pbd_search_note_copy(search, &entry, g);
  } else {
    search->n_open += !(store->scores[state] & PBD_SCORE_OPEN);
    store->scores[state] =
        pbd_store_score(store, g) | (set->plain ? PBD_SCORE_OPEN : store->open_bits);
  }
  pbd_open_list_push(&search->lists[from->side], entry);

  const gboolean met = set->bidirectional && pbd_search_meet(search, state, g);
  if (!set->plain && G_UNLIKELY(search->plan.stop_early) &&
      (set->bidirectional ? met
                          : set->is_goal(from->rules, pbd_search_base(set, search, state), g))) {
    search->found = id;
    search->status = PBD_SEARCH_GOAL_OPENED;
  }
}

/* The same with the rule set's own estimate. */
PBD_INLINE void pbd_search_accept(const PbdRuleSet *set, const PbdExpansion *from, PbdState state,
                                  gint64 g) {
  pbd_search_open(set, from, state, g,
                  set->estimate(from->rules, pbd_search_base(set, from->search, state)));
}

PBD_INLINE void pbd_search_offer(const PbdRuleSet *set, const PbdExpansion *from, PbdState state,
                                 gint64 g) {
  const PbdNodeStore *store = &from->search->store;
  if (set->copies ? !(store->scores[state] & PBD_SCORE_FINAL) : pbd_store_wants(store, state, g))
    pbd_search_accept(set, from, state, g);
}

/* Whether taking this record ends the search. A bidirectional search may end once no route through
 * an open state can beat the best meeting; `reached` holds the g that each half took last. */
PBD_INLINE gboolean pbd_search_arrives(const PbdRuleSet *set, const PbdExpansion *from,
                                       gint64 reached[2]) {
  PbdSearch *search = from->search;
  const PbdState base = pbd_search_base(set, search, from->state);

  if (set->bidirectional) {
    reached[from->side] = from->g;
    return search->meeting_cost != PBD_NEVER &&
           from->g +
                   (search->plan.blind ? reached[!from->side] : set->estimate(from->rules, base)) >=
               search->meeting_cost;
  }
  if (!set->is_goal(from->rules, base, from->g))
    return FALSE;
  search->found = from->id;
  return TRUE;
}

/* Takes the next record from the open list; FALSE when there is none. Under a plain plan an
 * improvement always comes before the record that it replaced, which spares a look at the log. */
PBD_INLINE gboolean pbd_search_pick(const PbdRuleSet *set, PbdExpansion *from) {
  const PbdNodeStore *store = &from->search->store;
  const PbdEntry *entry;

  do {
    entry = pbd_open_list_pop(&from->search->lists[from->side], store);
    if (entry == NULL)
      return FALSE;
  } while (!set->plain && !pbd_store_is_open(store, entry->record));
  if (set->copies) /* the stale ones ahead of it are gone */
    from->search->n_open = from->search->plan.order == PBD_ORDER_STACK
                               ? (guint32)entry->tie + 1
                               : store->n_records - entry->record;
  from->id = entry->record;
  from->state = entry->state;
  from->h = entry->tie;
  from->g = set->plain ? entry->key - entry->tie : store->records[entry->record].g;
  return TRUE;
}

/* Runs a search that has been begun, or has paused, to its end or its next pause. */
PBD_INLINE void pbd_search_loop(const PbdRuleSet *set, const void *rules, PbdSearch *search) {
  PbdExpansion from = {.search = search, .rules = rules, .id = PBD_NO_RECORD};
  const PbdScore closed_bits = pbd_score_closed(0, &search->plan);
  gint64 reached[2] = {0, 0};

  if (!pbd_search_make_room(search))
    return;
  const int n_sides = search->store.n_records == 0 ? 1 + set->bidirectional : 0;
  for (from.side = 0; from.side < n_sides; from.side++)
    for (guint32 i = 0; i < search->plan.n_starts[from.side]; i++)
      pbd_search_accept(set, &from,
                        search->plan.starts[from.side][i] + from.side * (search->plan.n_states / 2),
                        0);

  for (;;) {
    search->peak_open = MAX(search->peak_open, search->n_open);
    if ((!set->plain && search->status != PBD_SEARCH_RUNNING) ||
        (G_UNLIKELY(pbd_search_work(search, set->has_variants) >= search->batch_end) &&
         !pbd_search_make_room(search)))
      return;

    from.side = set->bidirectional ? (int)(search->expanded % 2) : 0;
    if (!pbd_search_pick(set, &from)) {
      search->status = PBD_SEARCH_EXHAUSTED;
      return;
    }
    if (!set->plain && search->plan.budget && search->expanded == search->plan.budget) {
      search->status = PBD_SEARCH_OVER_BUDGET;
      return;
    }
    if (G_UNLIKELY(from.g > PBD_MAX_G)) {
      search->status = PBD_SEARCH_TOO_COSTLY;
      return;
    }
    PbdScore *score = &search->store.scores[from.state];
    *score = (*score & ~PBD_SCORE_OPEN) | closed_bits;
    search->n_open--;
    if (search->recording)
      search->taken[search->expanded] = from.id;
    search->expanded++;

    if (G_UNLIKELY(pbd_search_arrives(set, &from, reached))) {
      search->status = PBD_SEARCH_GOAL_EXPANDED;
      return;
    }
    set->expand(set, &from);
  }
}
