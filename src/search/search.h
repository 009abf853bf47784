/* One best-first search over numbered states: its plan, its memory and how it ended. The loop that
 * runs it is in loop.h. */
#pragma once

#include <gio/gio.h>

#include "search/open-list.h"
#include "search/variants.h"

/* A search ends past either limit. The first also bounds its trace, to about a gibibyte. */
#define PBD_MAX_RECORDS 40000000
#define PBD_MAX_SEARCH_MIB 1200

/* PBD_MAX_RECORDS, unless a test has lowered it. */
extern guint32 pbd_record_limit;

typedef enum {
  PBD_ORDER_F,     /* lowest g + h */
  PBD_ORDER_H,     /* lowest h */
  PBD_ORDER_QUEUE, /* oldest; each state is taken once */
  PBD_ORDER_STACK, /* newest; each state is taken once */
  PBD_ORDER_WALK,  /* the first child of the last expansion, or else the oldest */
} PbdOrder;

typedef enum {
  PBD_PREFER_LOW_H,
  PBD_PREFER_OLDEST,
  PBD_PREFER_NEWEST,
  PBD_PREFER_LOW_COLUMN, /* and then the lower row */
  PBD_PREFER_LOW_ROW,    /* and then the lower column */
} PbdPreference;

typedef struct {
  PbdOrder order;
  PbdPreference preference; /* among equal keys */
  gboolean stop_early;      /* when a goal is opened, or the halves first meet */
  gboolean keeps_closed;    /* a cheaper route to a closed state is turned down */
  gboolean copies;          /* a queue or a stack adds an open state again; see copies.c */
  gboolean notes;           /* the rule set keeps a byte beside each record */
  guint32 budget;           /* of expansions; 0 for none */
  gint64 grain;             /* see pbd_open_list_reset(); it affects speed only */
  gint64 most_g;            /* if above 0: no g passes it, and the plan is plain and reopens */
  guint32 n_states;         /* without variants */
  guint32 layer_size, row_length; /* those states lie in layers of rows */
  guint32 max_offers;             /* the most successors that one state has */
  /* A bidirectional search takes its steps in turn from each list of starts. The upper half of its
   * states mirrors the lower, and its second list is mirrored too. */
  gboolean bidirectional;
  const PbdState *starts[2];
  guint32 n_starts[2];
  gboolean blind; /* h is 0 everywhere, which lets the halves stop sooner */
} PbdPlan;

typedef enum {
  PBD_SEARCH_RUNNING,
  PBD_SEARCH_GOAL_EXPANDED, /* found, by the last expansion, which offered nothing */
  PBD_SEARCH_GOAL_OPENED,   /* found, by the last record opened */
  PBD_SEARCH_EXHAUSTED,
  PBD_SEARCH_OVER_BUDGET,
  PBD_SEARCH_TOO_LARGE,
  PBD_SEARCH_TOO_COSTLY, /* a g passed PBD_MAX_G */
  PBD_SEARCH_CANCELLED,
  PBD_SEARCH_PAUSED, /* it goes on when it is run again as running */
} PbdSearchStatus;

typedef struct {
  PbdPlan plan;
  PbdNodeStore store;
  PbdVariants variants;
  gboolean recording;
  guint32 *taken; /* when recording: the record that each step expanded, from step 1 on */
  guint8 *notes;  /* by record, if the plan has them */
  guint32 expanded, n_open, peak_open;
  guint32 batch_end; /* there is room until this much work is done */
  guint32 pause;     /* it pauses soon after so many expansions */
  PbdSearchStatus status;
  guint32 found; /* the record to the goal or, in a bidirectional search, to the best meeting */
  gint64 meeting_cost; /* of the best route through both halves */
  PbdScore leftover;   /* a lift that beats every score which earlier searches left, or 0 */
  GCancellable *cancellable;
  guint32 record_capacity, taken_capacity, note_capacity, state_capacity;
  PbdOpenList lists[2];
} PbdSearch;

/* Readies a search that is zeroed or used. It keeps its memory and forgets all else. */
void pbd_search_begin(PbdSearch *search, const PbdPlan *plan, gboolean recording,
                      GCancellable *cancellable);

/* Makes room for so many records and steps in all. */
void pbd_search_reserve(PbdSearch *search, guint32 n_records, guint32 n_steps);

/* Makes room for a batch of expansions, or ends the search and returns FALSE. */
gboolean pbd_search_make_room(PbdSearch *search);

/* A count that grows with each step, record and variant, and so with memory and time. */
PBD_INLINE guint32 pbd_search_work(const PbdSearch *search, gboolean has_variants) {
  return search->expanded + search->store.n_records + (has_variants ? search->variants.count : 0);
}

/* Frees all but the log, the steps and the variants, which is what a trace reads. */
void pbd_search_drop_scratch(PbdSearch *search);
void pbd_search_clear(PbdSearch *search);

/* The newest record to `state`, or PBD_NO_RECORD. It reads through the log. */
guint32 pbd_search_find_record(const PbdSearch *search, PbdState state);

static inline gboolean pbd_search_succeeded(const PbdSearch *search) {
  return search->status == PBD_SEARCH_GOAL_EXPANDED || search->status == PBD_SEARCH_GOAL_OPENED;
}

static inline gboolean pbd_plan_is_backward(const PbdPlan *plan, PbdState state) {
  return plan->bidirectional && state >= plan->n_states / 2;
}

/* The same place in the other half of a bidirectional search. */
static inline PbdState pbd_plan_mirror(const PbdPlan *plan, PbdState state) {
  const guint32 half = plan->n_states / 2;
  return state >= half ? state - half : state + half;
}

PBD_INLINE PbdScore pbd_score_closed(PbdScore score, const PbdPlan *plan) {
  return (score & ~PBD_SCORE_OPEN) | (plan->keeps_closed ? PBD_SCORE_FINAL : 0);
}

static inline gboolean pbd_plan_takes_once(const PbdPlan *plan) {
  return plan->order == PBD_ORDER_QUEUE || plan->order == PBD_ORDER_STACK;
}

/* A*, weighted or not, and Dijkstra's algorithm, with the default tie rule and stop. */
static inline gboolean pbd_plan_is_plain(const PbdPlan *plan) {
  return plan->order == PBD_ORDER_F && plan->preference == PBD_PREFER_LOW_H && !plan->stop_early &&
         plan->budget == 0 && !plan->bidirectional;
}

PBD_INLINE PbdEntry pbd_plain_entry(guint32 id, PbdRecord record, gint64 h) {
  return (PbdEntry){.key = record.g + h, .tie = h, .record = id, .state = record.state};
}

static inline gint64 pbd_search_tie(const PbdSearch *search, guint32 id) {
  const PbdPlan *plan = &search->plan;

  if (plan->preference == PBD_PREFER_OLDEST || plan->preference == PBD_PREFER_NEWEST)
    return plan->preference == PBD_PREFER_NEWEST ? -(gint64)id : 0;
  const gint64 place =
      pbd_variants_base(&search->variants, search->store.records[id].state) % plan->layer_size;
  return plan->preference == PBD_PREFER_LOW_ROW
             ? place
             : place % plan->row_length * plan->layer_size + place;
}

/* A record's place in the open list. The loop and the trace share it, so they cannot disagree. */
PBD_INLINE PbdEntry pbd_search_entry(const PbdSearch *search, guint32 id, gint64 h) {
  const PbdPlan *plan = &search->plan;
  const PbdRecord *records = search->store.records;
  PbdEntry entry = pbd_plain_entry(id, records[id], h);

  if (G_UNLIKELY(plan->preference != PBD_PREFER_LOW_H))
    entry.tie = pbd_search_tie(search, id);
  if (G_LIKELY(plan->order == PBD_ORDER_F))
    return entry;
  if (plan->order == PBD_ORDER_H)
    entry.key = h;
  else if (plan->order == PBD_ORDER_STACK)
    entry.key = -(gint64)id;
  else if (plan->order == PBD_ORDER_WALK && id > 0 && records[id - 1].parent != records[id].parent)
    entry.key = -1;
  else
    entry.key = id;
  return entry;
}
