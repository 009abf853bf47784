/* What a search knows: a log of every record to a state that it accepted, and each state's best. */
#pragma once

#include <glib.h>

/* For the hot path, where inlining is what specialises the loop. */
#define PBD_INLINE static inline __attribute__((always_inline))

#define PBD_NO_RECORD G_MAXUINT32
#define PBD_NEVER G_MAXINT64

typedef guint32 PbdState;

/* Of several states together, the highest counts. */
typedef enum {
  PBD_MARK_UNSEEN,
  PBD_MARK_CLOSED,
  PBD_MARK_OPEN,
} PbdMark;

/* One record to a state. An improvement appends a new record and leaves the old one as it was, so a
 * route always costs what its last record says. A record's id is its place in the log. */
typedef struct {
  gint64 g;
  PbdState state;
  guint32 parent; /* a record, or PBD_NO_RECORD */
} PbdRecord;

/* A state's standing in one word. It grows as g falls and is 0 for an unseen state, so that one
 * comparison judges an offer, and memory fresh from the system needs no clearing. */
typedef guint64 PbdScore;

#define PBD_SCORE_OPEN ((PbdScore)1)
#define PBD_SCORE_FINAL ((PbdScore)1 << 63) /* no offer beats it */
#define PBD_SCORE_CEILING ((gint64)1 << 61)

/* Leaves room under the ceiling for the dearest step or jump. */
#define PBD_MAX_G (PBD_SCORE_CEILING - ((gint64)1 << 57))

typedef struct {
  PbdRecord *records;
  guint32 n_records;
  PbdScore *scores;   /* by state */
  PbdScore open_bits; /* what a state gets beside its score when it is opened */
  PbdScore lift;      /* added to every score, to beat those that earlier searches left */
} PbdNodeStore;

PBD_INLINE PbdScore pbd_score(gint64 g) {
  return (PbdScore)(PBD_SCORE_CEILING - g) << 1;
}

/* The g in a score, or PBD_NEVER for an unseen state. The store must have no lift, as in a search's
 * first use or under a plan without `most_g`. */
PBD_INLINE gint64 pbd_score_cost(PbdScore score) {
  return score == 0 ? PBD_NEVER : PBD_SCORE_CEILING - (gint64)((score & ~PBD_SCORE_FINAL) >> 1);
}

PBD_INLINE PbdScore pbd_store_score(const PbdNodeStore *store, gint64 g) {
  return pbd_score(g) + store->lift;
}

PBD_INLINE gboolean pbd_store_wants(const PbdNodeStore *store, PbdState state, gint64 g) {
  return pbd_store_score(store, g) > store->scores[state];
}

/* Shifts a bit into `bits`: whether a step of `cost` from the score `from` beats the score `held`.
 * Compilers take four instructions where x86 needs two. */
PBD_INLINE guint pbd_score_judge(guint bits, PbdScore from, gint64 cost, const PbdScore *held) {
  const PbdScore offered = from - 2 * (PbdScore)cost;
#ifdef __x86_64__
  __asm__("cmp %2, %1; adc %0, %0" : "+r"(bits) : "m"(*held), "r"(offered) : "cc");
  return bits;
#else
  return 2 * bits + (*held < offered);
#endif
}

/* FALSE once the record has been expanded or improved on. */
PBD_INLINE gboolean pbd_store_is_open(const PbdNodeStore *store, guint32 id) {
  const PbdRecord *record = &store->records[id];
  return store->scores[record->state] == (pbd_store_score(store, record->g) | store->open_bits);
}
