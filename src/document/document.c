#include "document/document.h"

#include "board/weights.h"
#include "document/job.h"
#include "edit/history.h"
#include "formats/format.h"
#include "lesson/captions.h"

/* How long an edit waits for its search before the search goes on in the background. A small board
 * waits out a busy machine rather than blink; a huge one would wait in vain. */
#define SMALL_BOARD_CELLS (64 * 64)
#define SMALL_BOARD_MILLISECONDS 60
#define HUGE_BOARD_CELLS (1024 * 1024)
#define FRAME_MILLISECONDS 12

/* A larger run is not kept beside the next one. */
#define MOST_KEPT_BYTES (256 << 20)

struct _PbdDocument {
  GObject parent_instance;
  const PbdBoard *committed;
  const PbdBoard *design;
  const PbdBoard *trial;
  const PbdBoard *reviewed;
  GPtrArray *captioned; /* PbdBoard, each with the captions that were written for it */
  int design_bookmark;
  PbdHistory *history;

  PbdPlayback *playback;
  PbdJob *search;
  GMutex *lock; /* one search at a time, so that a cancelled one has given back its memory */
  char *problem;
  gboolean waiting; /* for the search, within an edit */
  PbdRun *arrived;
  PbdRun *earlier; /* the last that arrived, for the next search to reuse; or NULL */
};

G_DEFINE_FINAL_TYPE(PbdDocument, pbd_document, G_TYPE_OBJECT)

enum {
  LOADED,
  EDITED,
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS], refused_signal;

static void lock_release(gpointer lock) {
  g_atomic_rc_box_release_full(lock, (GDestroyNotify)g_mutex_clear);
}

typedef struct {
  GMutex *lock;
  PbdRun *earlier;
} SearchInput;

static void search_input_free(gpointer data) {
  SearchInput *input = data;
  lock_release(input->lock);
  g_clear_pointer(&input->earlier, pbd_run_unref);
  g_free(input);
}

static gpointer search_work(const PbdBoard *board, gpointer data, GCancellable *cancellable,
                            GError **error) {
  const SearchInput *input = data;
  g_mutex_lock(input->lock);
  PbdRun *run = g_cancellable_set_error_if_cancelled(cancellable, error)
                    ? NULL
                    : pbd_run_new_after(board, input->earlier, cancellable, error);
  g_mutex_unlock(input->lock);
  return run;
}

static void show_arrived(PbdDocument *self) {
  g_autoptr(PbdRun) run = g_steal_pointer(&self->arrived);
  if (run == NULL && self->search == NULL)
    pbd_playback_set_playing(self->playback, FALSE);
  pbd_playback_set_run(self->playback, run);
}

static void search_done(gpointer owner, gpointer run, const GError *error) {
  PbdDocument *self = owner;
  self->problem = error != NULL ? g_strdup(error->message) : NULL;
  self->arrived = run;
  g_clear_pointer(&self->earlier, pbd_run_unref);
  if (run != NULL && pbd_run_bytes(run) <= MOST_KEPT_BYTES)
    self->earlier = pbd_run_ref(run);
  if (self->waiting)
    return;
  show_arrived(self);
  g_signal_emit(self, signals[CHANGED], 0);
}

static const PbdJobKind search_job = {search_work, search_done, (GDestroyNotify)pbd_run_unref,
                                      search_input_free};

/* Replaces the search with the shown board's. The old one is never shown with the new board. */
static void restart_search(PbdDocument *self, gboolean wanted) {
  const PbdBoard *board = pbd_document_get_shown(self);
  const int cells = board->width * board->height;

  pbd_job_cancel(&self->search);
  g_clear_pointer(&self->problem, g_free);
  if (wanted) {
    const SearchInput input = {g_atomic_rc_box_acquire(self->lock),
                               self->earlier != NULL ? pbd_run_ref(self->earlier) : NULL};
    pbd_job_start(&self->search, &search_job, self, board, g_memdup2(&input, sizeof input));
  }
  if (cells < HUGE_BOARD_CELLS) {
    self->waiting = TRUE;
    pbd_job_wait(&self->search,
                 cells <= SMALL_BOARD_CELLS ? SMALL_BOARD_MILLISECONDS : FRAME_MILLISECONDS);
    self->waiting = FALSE;
  }
  show_arrived(self);
}

static void seek_paused(PbdDocument *self, int step) {
  pbd_playback_set_playing(self->playback, FALSE);
  pbd_playback_seek(self->playback, step);
}

static void show_design(PbdDocument *self, const PbdBoard *board) {
  const gboolean was_trial = self->trial != NULL;
  g_autoptr(PbdBoard) reviewed =
      board->setup.captions->len > 0 ? pbd_captions_review(board, self->captioned) : NULL;

  pbd_board_hold(&self->reviewed, reviewed != NULL ? reviewed : board);
  if (was_trial || board != self->design) {
    pbd_board_hold(&self->design, board);
    pbd_board_hold(&self->trial, NULL);
    restart_search(self, TRUE);
  }
  if (was_trial)
    seek_paused(self, self->design_bookmark);
}

static void edit(PbdDocument *self, const PbdBoard *board) {
  show_design(self, board);
  g_signal_emit(self, signals[EDITED], 0);
  g_signal_emit(self, signals[CHANGED], 0);
}

void pbd_document_trust_captions(PbdDocument *self, const PbdBoard *board) {
  if (board->setup.captions->len > 0)
    g_ptr_array_add(self->captioned, (gpointer)pbd_board_ref(board));
}

void pbd_document_load(PbdDocument *self, const PbdBoard *board) {
  g_ptr_array_set_size(self->captioned, 0);
  pbd_document_trust_captions(self, board);
  g_clear_pointer(&self->history, pbd_history_free);
  self->history = pbd_history_new();
  pbd_board_hold(&self->committed, board);
  show_design(self, board);
  seek_paused(self, 0);
  g_signal_emit(self, signals[LOADED], 0);
  edit(self, self->design);
}

PbdDocument *pbd_document_new(const PbdBoard *board) {
  PbdDocument *self = g_object_new(PBD_TYPE_DOCUMENT, NULL);
  pbd_document_load(self, board);
  return self;
}

void pbd_document_preview(PbdDocument *self, const PbdBoard *board) {
  edit(self, board);
}

void pbd_document_commit(PbdDocument *self, const PbdBoard *board) {
  g_autoptr(GError) error = NULL;
  /* An import may be past a limit already, and only edits can bring it within. */
  if (!pbd_native_check_limits(board, &error) && pbd_native_check_limits(self->committed, NULL)) {
    pbd_document_revert(self);
    g_signal_emit(self, refused_signal, 0, error->message);
    return;
  }
  if (!pbd_same_captions(&board->setup, &self->committed->setup)) {
    g_autoptr(PbdBoard) added = pbd_captions_added(board, self->committed);
    pbd_document_trust_captions(self, added);
  }
  g_autoptr(PbdBoard) swept = board->setup.weights != NULL ? pbd_board_copy(board) : NULL;
  if (swept != NULL)
    pbd_board_sweep_weights(swept, FALSE);
  if (swept != NULL && swept->setup.weights != board->setup.weights)
    board = swept;
  /* The history works on ids, which must not change without a step in it. */
  if (board->setup.weights != self->committed->setup.weights &&
      pbd_board_equal(board, self->committed)) {
    pbd_document_revert(self);
    return;
  }
  pbd_history_record(self->history, self->committed, board);
  pbd_board_hold(&self->committed, board);
  edit(self, board);
}

void pbd_document_revert(PbdDocument *self) {
  edit(self, self->committed);
}

gboolean pbd_document_can_undo(PbdDocument *self) {
  return pbd_history_can_undo(self->history);
}

gboolean pbd_document_can_redo(PbdDocument *self) {
  return pbd_history_can_redo(self->history);
}

static void travel(PbdDocument *self, PbdBoard *(*move)(PbdHistory *, const PbdBoard *)) {
  g_autoptr(PbdBoard) board = move(self->history, self->committed);
  pbd_board_hold(&self->committed, board);
  edit(self, board);
}

void pbd_document_undo(PbdDocument *self) {
  if (pbd_document_can_undo(self))
    travel(self, pbd_history_undo);
}

void pbd_document_redo(PbdDocument *self) {
  if (pbd_document_can_redo(self))
    travel(self, pbd_history_redo);
}

void pbd_document_set_trial(PbdDocument *self, const PbdBoard *board, gboolean search) {
  if (board == NULL && self->trial == NULL)
    return;
  if (self->trial == NULL)
    self->design_bookmark = pbd_playback_get_bookmark(self->playback);
  if (board == NULL) {
    show_design(self, self->design);
  } else {
    pbd_board_hold(&self->trial, board);
    restart_search(self, search);
    seek_paused(self, 0);
  }
  g_signal_emit(self, signals[CHANGED], 0);
}

const PbdBoard *pbd_document_get_board(PbdDocument *self) {
  return self->design;
}

const PbdBoard *pbd_document_get_reviewed(PbdDocument *self) {
  return self->reviewed;
}

const PbdBoard *pbd_document_get_trial(PbdDocument *self) {
  return self->trial;
}

const PbdBoard *pbd_document_get_shown(PbdDocument *self) {
  return self->trial != NULL ? self->trial : self->design;
}

const PbdRun *pbd_document_get_run(PbdDocument *self) {
  return pbd_playback_get_run(self->playback);
}

const char *pbd_document_get_problem(PbdDocument *self) {
  return self->problem;
}

gboolean pbd_document_is_searching(PbdDocument *self) {
  return self->search != NULL;
}

PbdPlayback *pbd_document_get_playback(PbdDocument *self) {
  return self->playback;
}

/* Stops all activity and leaves the boards, which the window's parts may still read as they go. */
static void dispose(GObject *object) {
  PbdDocument *self = PBD_DOCUMENT(object);
  pbd_job_cancel(&self->search);
  g_object_run_dispose(G_OBJECT(self->playback));
  G_OBJECT_CLASS(pbd_document_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  PbdDocument *self = PBD_DOCUMENT(object);
  pbd_board_hold(&self->committed, NULL);
  pbd_board_hold(&self->design, NULL);
  pbd_board_hold(&self->trial, NULL);
  pbd_board_hold(&self->reviewed, NULL);
  g_ptr_array_unref(self->captioned);
  pbd_history_free(self->history);
  g_object_unref(self->playback);
  lock_release(self->lock);
  g_clear_pointer(&self->earlier, pbd_run_unref);
  g_free(self->problem);
  G_OBJECT_CLASS(pbd_document_parent_class)->finalize(object);
}

static void pbd_document_class_init(PbdDocumentClass *klass) {
  static const char *const names[N_SIGNALS] = {"loaded", "edited", "changed"};
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new(names[i], PBD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  refused_signal = g_signal_new("refused", PBD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void pbd_document_init(PbdDocument *self) {
  self->playback = pbd_playback_new();
  self->captioned = g_ptr_array_new_with_free_func((GDestroyNotify)pbd_board_unref);
  self->lock = g_atomic_rc_box_new0(GMutex);
  g_mutex_init(self->lock);
}
