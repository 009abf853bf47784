#include "app/link/why-not.h"

#include "app/link/link-marks.h"
#include "document/job.h"

#define WAIT_MILLISECONDS 12

typedef struct {
  PbdWindow *window;
  GtkLabel *label;
  const PbdBoard *board; /* whose failure is being explained, or NULL */
  PbdPairing *pairing;
  PbdJob *job;
} WhyNot;

static void paint(cairo_t *cr, const PbdScene *scene, gpointer pairing) {
  if (!scene->hide_ends)
    pbd_mark_miss(cr, scene, pairing);
}

static void add_legend(GArray *legend, const PbdPalette *palette, gpointer pairing) {
  pbd_legend_add_miss(legend, palette, pairing);
}

static const PbdOverlay overlay = {PBD_DEPTH_TOP, paint, add_legend};

static void forget(WhyNot *self) {
  pbd_workspace_hide_overlay(pbd_window_get_workspace(self->window), &overlay);
  pbd_job_cancel(&self->job);
  pbd_board_hold(&self->board, NULL);
  g_clear_pointer(&self->pairing, pbd_pairing_free);
}

static gpointer work(const PbdBoard *board, gpointer params, GCancellable *cancellable,
                     GError **error) {
  return pbd_pairing_new(board, (PbdMove){board->setup.start, board->setup.goal}, cancellable);
}

static void done(gpointer owner, gpointer pairing, const GError *error) {
  WhyNot *self = owner;
  g_autofree char *words = pbd_pairing_explain(pairing);
  self->pairing = pairing;
  gtk_label_set_text(self->label, words);
  /* The search's own result has said that much. */
  gtk_widget_set_visible(GTK_WIDGET(self->label),
                         self->pairing->kind != PBD_PAIRING_DIFFERENT_FACES);
  pbd_workspace_show_overlay(pbd_window_get_workspace(self->window), &overlay, pairing);
}

static const PbdBoard *failed_board(PbdPlayback *playback) {
  const PbdRun *run = pbd_playback_get_run(playback);
  if (run == NULL || pbd_run_board(run)->setup.mode != PBD_MODE_LINK ||
      !pbd_playback_is_at_end(playback))
    return NULL;
  const PbdResult result = pbd_run_outcome(run)->result;
  return result == PBD_RESULT_EXHAUSTED || result == PBD_RESULT_DIFFERENT_FACES ? pbd_run_board(run)
                                                                                : NULL;
}

static void on_moved(WhyNot *self, PbdPlayback *playback) {
  static const PbdJobKind kind = {work, done, (GDestroyNotify)pbd_pairing_free};
  const PbdBoard *board = failed_board(playback);
  if (board == self->board)
    return;
  forget(self);
  gtk_widget_set_visible(GTK_WIDGET(self->label), FALSE);
  if (board == NULL)
    return;
  pbd_board_hold(&self->board, board);
  pbd_job_start(&self->job, &kind, self, board, NULL);
  pbd_job_wait(&self->job, WAIT_MILLISECONDS);
}

void pbd_link_why_not_attach(PbdWindow *window, GtkLabel *label) {
  WhyNot *self = g_new(WhyNot, 1);
  *self = (WhyNot){.window = window, .label = label};
  g_object_set_data_full(G_OBJECT(window), "link-why-not", self, g_free);
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(forget), self);
  g_signal_connect_swapped(pbd_window_get_playback(window), "moved", G_CALLBACK(on_moved), self);
  pbd_window_add_widget(window, PBD_SLOT_SEARCH_RESULT, GTK_WIDGET(label));
}
