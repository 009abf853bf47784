/* An index over a recorded search, which says how any state stood at any step. The loop records
 * only which record each step took; everything here is worked out from that and the log. */
#pragma once

#include "search/search.h"

typedef struct PbdTrace PbdTrace;

/* A step, with the number of records that the log held once the step was over. */
typedef struct {
  guint32 step, n_records;
} PbdMoment;

typedef enum {
  PBD_OPENING_FIRST,
  PBD_OPENING_IMPROVES, /* it replaces a record that was open */
  PBD_OPENING_REOPENS,  /* it replaces a record that had been expanded */
  PBD_OPENING_COPIES,   /* it joins a record that is open */
} PbdOpening;

typedef gint64 (*PbdEstimateFunc)(const void *rules, PbdState state);

/* `search` has ended. It must outlive the trace, as must `rules`. NULL when cancelled. */
PbdTrace *pbd_trace_new(const PbdSearch *search, PbdEstimateFunc estimate, const void *rules,
                        GCancellable *cancellable);
void pbd_trace_free(PbdTrace *trace);

/* The memory of the index and of the record beneath it. */
gsize pbd_trace_bytes(const PbdTrace *trace);

/* Steps outside the search count as its first or last. */
PbdMoment pbd_trace_moment(const PbdTrace *trace, int step);

guint32 pbd_trace_opened_at(const PbdTrace *trace, guint32 record);
guint32 pbd_trace_expanded_at(const PbdTrace *trace, guint32 record); /* 0 for never */
guint32 pbd_trace_closed_at(const PbdTrace *trace, guint32 record);   /* it, or a copy of it */
PbdOpening pbd_trace_opening(const PbdTrace *trace, guint32 record);

/* The records to a state in the order in which they were found, ending in PBD_NO_RECORD. */
guint32 pbd_trace_first_record(const PbdTrace *trace, PbdState state);
guint32 pbd_trace_next_record(const PbdTrace *trace, guint32 record);

/* The state's best record among the first `n_records` of the log, or PBD_NO_RECORD. Of copies, that
 * is the one which would be taken. */
guint32 pbd_trace_record_at(const PbdTrace *trace, PbdState state, guint32 n_records);

/* Raises each of `count` PbdMark to that of a base state and its variants: `first`, and then
 * every `stride`th. */
void pbd_trace_marks(const PbdTrace *trace, PbdMoment moment, PbdState first, int stride, int count,
                     guint8 *marks);

guint32 pbd_trace_open_count(const PbdTrace *trace, PbdMoment moment);
guint32 pbd_trace_closed_count(const PbdTrace *trace, PbdMoment moment);

/* The most that were open at once, for a plan without copies. */
guint32 pbd_trace_peak_open(const PbdTrace *trace);

/* The first record from `record` on that improves or reopens, as `opening` says, or PBD_NO_RECORD.
 */
guint32 pbd_trace_find_opening(const PbdTrace *trace, PbdOpening opening, guint32 record);

/* guint32: the first `limit` open records, in the order in which they would be taken. */
GArray *pbd_trace_open_records(const PbdTrace *trace, PbdMoment moment, guint32 limit);

/* How many stale copies the step drops after it has opened its records; and, as guint32, the first
 * `limit` of them. */
guint32 pbd_trace_dropped_count(const PbdTrace *trace, PbdMoment moment);
GArray *pbd_trace_dropped_records(const PbdTrace *trace, PbdMoment moment, guint32 limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdTrace, pbd_trace_free)
