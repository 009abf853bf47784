/* The presentation: full screen and bare, with the step at the foot. Its type is set in style.css.
 */
#include <glib/gi18n.h>

#include "app/refresh.h"
#include "app/teach/activity.h"
#include "app/teach/parts.h"

G_DECLARE_FINAL_TYPE(PbdPresentation, pbd_presentation, PBD, PRESENTATION, GtkBox)

struct _PbdPresentation {
  GtkBox parent_instance;
  GtkProgressBar *progress;
  GtkLabel *presented_step;
  PbdWindow *window;
};

G_DEFINE_FINAL_TYPE(PbdPresentation, pbd_presentation, GTK_TYPE_BOX)

static void refresh(GtkWidget *widget) {
  PbdPresentation *self = PBD_PRESENTATION(widget);
  PbdPlayback *playback = pbd_window_get_playback(self->window);
  const int step = pbd_playback_get_position(playback), steps = pbd_playback_get_steps(playback);
  g_autofree char *text = g_strdup_printf(_("step %d of %d"), step, steps);

  pbd_label_update(self->presented_step, text);
  gtk_progress_bar_set_fraction(self->progress, (double)step / MAX(steps, 1));
}

static void on_toggled(PbdPresentation *self) {
  const gboolean on = pbd_action_is_on(self->window, "present");
  gtk_widget_set_visible(GTK_WIDGET(self), on);
  pbd_window_set_bare(self->window, on);
  (on ? gtk_window_fullscreen : gtk_window_unfullscreen)(GTK_WINDOW(self->window));
  pbd_canvas_fit(pbd_window_get_canvas(self->window));
}

static gboolean leave(PbdPresentation *self) {
  const gboolean on = pbd_action_is_on(self->window, "present");
  pbd_window_set_action_state(self->window, "present", g_variant_new_boolean(FALSE));
  return on;
}

/* The window manager has its own ways out of full screen. */
static void on_fullscreened(PbdPresentation *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
      !gtk_window_is_fullscreen(GTK_WINDOW(self->window)))
    leave(self);
}

/* Some clickers send arrows instead of Page Up and Page Down. A quiz needs its arrows, and so
 * does a game, which has no search to step through. */
static gboolean on_key(PbdPresentation *self, guint key) {
  const gboolean forward = key == GDK_KEY_Right || key == GDK_KEY_Down;
  const gboolean back = key == GDK_KEY_Left || key == GDK_KEY_Up;
  if (!(forward || back) || !pbd_action_is_on(self->window, "present") ||
      pbd_activity_is_quiz(pbd_activity_get(self->window)) ||
      pbd_document_get_run(pbd_window_get_document(self->window)) == NULL)
    return GDK_EVENT_PROPAGATE;
  return gtk_widget_activate_action(GTK_WIDGET(self),
                                    forward ? "win.step-forward" : "win.step-back", NULL);
}

void pbd_presentation_attach(PbdWindow *window) {
  static const GActionEntry actions[] = {{"present", NULL, NULL, "false"}};
  PbdPresentation *self = g_object_new(pbd_presentation_get_type(), NULL);
  GtkEventController *keys = gtk_event_controller_key_new();

  self->window = window;
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), NULL);
  pbd_action_watch(window, "present", G_CALLBACK(on_toggled), self);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
  g_signal_connect_object(window, "notify::fullscreened", G_CALLBACK(on_fullscreened), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(pbd_window_get_workspace(window), "escape", G_CALLBACK(leave), self,
                          G_CONNECT_SWAPPED);
  pbd_refresh_on(GTK_WIDGET(self), pbd_window_get_playback(window), "moved");
  pbd_window_add_widget(window, PBD_SLOT_BELOW_BOARD, GTK_WIDGET(self));
}

static void pbd_presentation_class_init(PbdPresentationClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, PBD_RESOURCE("teach/presentation.ui"));
  gtk_widget_class_bind_template_child(widget_class, PbdPresentation, progress);
  gtk_widget_class_bind_template_child(widget_class, PbdPresentation, presented_step);
}

static void pbd_presentation_init(PbdPresentation *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  pbd_refresh_set_func(GTK_WIDGET(self), refresh);
}
