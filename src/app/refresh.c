#include "app/refresh.h"

#define REFRESH_KEY "pbd-refresh"

typedef struct {
  PbdRefreshFunc refresh;
  gboolean queued;
} Refresh;

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  Refresh *state = data;
  state->queued = FALSE;
  state->refresh(widget);
  return G_SOURCE_REMOVE;
}

void pbd_refresh_queue(GtkWidget *widget) {
  Refresh *state = g_object_get_data(G_OBJECT(widget), REFRESH_KEY);
  if (state->queued || !gtk_widget_get_mapped(widget))
    return;
  state->queued = TRUE;
  gtk_widget_add_tick_callback(widget, on_tick, state, NULL);
}

void pbd_refresh_set_func(GtkWidget *widget, PbdRefreshFunc refresh) {
  Refresh *state = g_new0(Refresh, 1);
  state->refresh = refresh;
  g_object_set_data_full(G_OBJECT(widget), REFRESH_KEY, state, g_free);
  g_signal_connect_after(widget, "map", G_CALLBACK(pbd_refresh_queue), NULL);
}

void pbd_refresh_on(GtkWidget *widget, gpointer source, const char *signal) {
  g_signal_connect_object(source, signal, G_CALLBACK(pbd_refresh_queue), widget, G_CONNECT_SWAPPED);
}

void pbd_label_update(GtkLabel *label, const char *text) {
  if (!g_str_equal(gtk_label_get_text(label), text))
    gtk_label_set_text(label, text);
}

void pbd_label_update_markup(GtkLabel *label, const char *markup) {
  if (!g_str_equal(gtk_label_get_label(label), markup))
    gtk_label_set_markup(label, markup);
}
