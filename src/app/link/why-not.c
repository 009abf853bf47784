#include "app/link/why-not.h"

#include "app/link/link-marks.h"
#include "document/job.h"

#define WAIT_MILLISECONDS 12
#define LEAST_VEILED_CELL 16 /* smaller cells have no numbers */

typedef struct {
  PbdWindow *window;
  GtkWidget *panel;
  GtkLabel *label;
  gboolean drawn;
  const PbdBoard *board; /* whose failure is being explained, or NULL */
  PbdPairing *pairing;
  PbdJob *job;
} WhyNot;

/* Fades the search, whose numbers the routes would cross. */
static void veil_search(cairo_t *cr, const PbdScene *scene) {
  const PbdRect cells = pbd_view_visible(&scene->view, scene->board);
  for (PbdCell cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++)
    for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
      const PbdPoint corner = pbd_view_corner(&scene->view, cell);
      const gboolean wall =
          pbd_board_contains(scene->board, cell) &&
          pbd_board_price(scene->board, pbd_board_get(scene->board, cell), NULL) == PBD_IMPASSABLE;
      if (!wall && pbd_board_piece_at(scene->board, cell) == NULL)
        cairo_rectangle(cr, corner.x, corner.y, scene->view.cell, scene->view.cell);
    }
  pbd_colour_use(cr, pbd_colour_faded(scene->palette->ground, 0.72));
  cairo_fill(cr);
}

static void paint(cairo_t *cr, const PbdScene *scene, gpointer data) {
  const PbdPairing *pairing = data;
  if (scene->run == NULL)
    return;
  if (scene->view.cell >= LEAST_VEILED_CELL && pairing->route->len + pairing->near_misses->len > 0)
    veil_search(cr, scene);
  pbd_mark_miss(cr, scene, pairing);
}

static void add_legend(GArray *legend, const PbdPalette *palette, gpointer pairing) {
  pbd_legend_add_miss(legend, palette, pairing);
}

static const PbdOverlay overlay = {PBD_DEPTH_TOP, paint, add_legend};

static void update_overlay(WhyNot *self) {
  PbdWorkspace *workspace = pbd_window_get_workspace(self->window);
  if (self->drawn && self->pairing != NULL)
    pbd_workspace_show_overlay(workspace, &overlay, self->pairing);
  else
    pbd_workspace_hide_overlay(workspace, &overlay);
}

static void change_drawn(GSimpleAction *action, GVariant *state, gpointer data) {
  WhyNot *self = data;
  self->drawn = g_variant_get_boolean(state);
  g_simple_action_set_state(action, state);
  update_overlay(self);
}

static void forget(WhyNot *self) {
  pbd_job_cancel(&self->job);
  pbd_board_hold(&self->board, NULL);
  g_clear_pointer(&self->pairing, pbd_pairing_free);
  update_overlay(self);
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
  gtk_widget_set_visible(self->panel, TRUE);
  update_overlay(self);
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
  gtk_widget_set_visible(self->panel, FALSE);
  if (board == NULL)
    return;
  pbd_board_hold(&self->board, board);
  pbd_job_start(&self->job, &kind, self, board, NULL);
  pbd_job_wait(&self->job, WAIT_MILLISECONDS);
}

void pbd_link_why_not_attach(PbdWindow *window, GtkWidget *panel, GtkLabel *label) {
  static const GActionEntry actions[] = {{"draw-why-no-link", NULL, NULL, "true", change_drawn}};
  WhyNot *self = g_new(WhyNot, 1);
  *self = (WhyNot){.window = window, .panel = panel, .label = label, .drawn = TRUE};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);
  g_object_set_data_full(G_OBJECT(window), "link-why-not", self, g_free);
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(forget), self);
  g_signal_connect_swapped(pbd_window_get_playback(window), "moved", G_CALLBACK(on_moved), self);
  pbd_window_add_widget(window, PBD_SLOT_SEARCH_RESULT, panel);
}
