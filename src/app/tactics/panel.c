#include "app/tactics/panel.h"

#include "board/language.h"

typedef struct {
  PbdWindow *window;
  int bookmark; /* where playback stood when the document last changed */
} PbdPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PbdPanel, pbd_panel, GTK_TYPE_BOX)

static PbdPanelPrivate *private_of(gpointer panel) {
  return pbd_panel_get_instance_private(panel);
}

PbdWindow *pbd_panel_window(gpointer panel) {
  return private_of(panel)->window;
}

PbdDocument *pbd_panel_document(gpointer panel) {
  return pbd_window_get_document(pbd_panel_window(panel));
}

PbdWorkspace *pbd_panel_workspace(gpointer panel) {
  return pbd_window_get_workspace(pbd_panel_window(panel));
}

const PbdPalette *pbd_panel_palette(gpointer panel) {
  return pbd_workspace_get_palette(pbd_panel_workspace(panel));
}

const PbdBoard *pbd_panel_design(gpointer panel) {
  return pbd_document_get_board(pbd_panel_document(panel));
}

PbdCell pbd_panel_hover(gpointer panel) {
  const PbdCell hover = pbd_workspace_get_hover(pbd_panel_workspace(panel));
  return pbd_board_contains(pbd_panel_design(panel), hover) ? hover : PBD_NO_CELL;
}

void pbd_panel_changed(gpointer panel) {
  pbd_refresh_queue(panel);
  pbd_workspace_redraw(pbd_panel_workspace(panel));
}

void pbd_panel_add_actions(gpointer panel, const GActionEntry *entries, int count) {
  g_action_map_add_action_entries(G_ACTION_MAP(pbd_panel_window(panel)), entries, count, panel);
}

void pbd_panel_expose(gpointer panel, const char *action, gpointer control, const char *property) {
  g_autoptr(GPropertyAction) exposed = g_property_action_new(action, control, property);
  g_action_map_add_action(G_ACTION_MAP(pbd_panel_window(panel)), G_ACTION(exposed));
  g_signal_connect_object(exposed, "notify::state", G_CALLBACK(pbd_panel_changed), panel,
                          G_CONNECT_SWAPPED);
}

void pbd_panel_commit(gpointer panel, const PbdBoard *board, const GError *error) {
  if (error != NULL) {
    g_autofree char *sentence = pbd_capitalised(error->message);
    pbd_window_toast(pbd_panel_window(panel), sentence);
  } else if (!pbd_board_equal(board, pbd_panel_design(panel))) {
    pbd_document_commit(pbd_panel_document(panel), board);
  }
  pbd_refresh_queue(panel);
}

void pbd_panel_step_through(gpointer panel, const PbdPiece *unit, PbdAim aim, int rounds) {
  if (unit == NULL)
    return;
  g_autoptr(PbdBoard) board = pbd_board_copy(pbd_panel_design(panel));
  board->setup.start = unit->at;
  board->setup.search = pbd_default_search;
  board->setup.search.aim = aim;
  board->setup.search.rounds = rounds;
  if (aim == PBD_AIM_RANGE)
    board->setup.goal = PBD_NO_CELL;
  gtk_widget_activate_action(panel, "win.page", "s", "search");
  pbd_document_set_trial(pbd_panel_document(panel), board, TRUE);
}

void pbd_say(GtkLabel *label, const char *text) {
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
  pbd_label_update(label, text != NULL ? text : "");
}

void pbd_say_verdict(GtkLabel *label, const char *text, const char *tone) {
  g_autofree char *sentence = text != NULL ? pbd_capitalised(text) : NULL;
  if (!gtk_widget_has_css_class(GTK_WIDGET(label), tone))
    gtk_widget_set_css_classes(GTK_WIDGET(label), (const char *[]){"verdict", tone, NULL});
  pbd_say(label, sentence);
}

static void update_overlays(PbdPanel *self, gboolean shown) {
  const PbdPanelClass *klass = PBD_PANEL_GET_CLASS(self);
  const PbdOverlay *overlays[] = {&klass->ground, &klass->top};
  PbdWorkspace *workspace = pbd_panel_workspace(self);

  for (gsize i = 0; i < G_N_ELEMENTS(overlays); i++)
    if (shown && overlays[i]->paint != NULL)
      pbd_workspace_show_overlay(workspace, overlays[i], self);
    else
      pbd_workspace_hide_overlay(workspace, overlays[i]);
  pbd_workspace_hide_search(workspace, self, shown && klass->takes_board);
}

static PbdPlayback *playback_of(gpointer panel) {
  return pbd_window_get_playback(pbd_panel_window(panel));
}

static void note_position(PbdPanel *self) {
  private_of(self)->bookmark = pbd_playback_get_bookmark(playback_of(self));
}

/* Whoever plays or steps a hidden search wants to see one: the panel's own, if it has that. */
static void follow_playback(PbdPanel *self) {
  PbdPlayback *playback = playback_of(self);
  const gboolean playing = pbd_playback_get_playing(playback);
  const char *action = PBD_PANEL_GET_CLASS(self)->step_through;
  if (pbd_playback_get_bookmark(playback) == private_of(self)->bookmark)
    return;

  if (action != NULL)
    gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.page", "s", "search");
  pbd_playback_set_playing(playback, playing);
}

static void refresh(GtkWidget *widget) {
  if (gtk_widget_get_mapped(widget) && PBD_PANEL_GET_CLASS(widget)->takes_board)
    follow_playback(PBD_PANEL(widget));
  /* It may have been hidden since the refresh was queued. */
  if (gtk_widget_get_mapped(widget))
    PBD_PANEL_GET_CLASS(widget)->refresh(PBD_PANEL(widget));
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(pbd_panel_parent_class)->map(widget);
  if (PBD_PANEL_GET_CLASS(widget)->takes_board) {
    gtk_widget_activate_action(widget, "win.activity", "s", "none");
    pbd_document_set_trial(pbd_panel_document(widget), NULL, FALSE);
    pbd_playback_set_playing(playback_of(widget), FALSE);
    note_position(PBD_PANEL(widget));
  }
  update_overlays(PBD_PANEL(widget), TRUE);
}

static void unmap(GtkWidget *widget) {
  update_overlays(PBD_PANEL(widget), FALSE);
  GTK_WIDGET_CLASS(pbd_panel_parent_class)->unmap(widget);
}

static void root(GtkWidget *widget) {
  const PbdPanelClass *klass = PBD_PANEL_GET_CLASS(widget);
  GTK_WIDGET_CLASS(pbd_panel_parent_class)->root(widget);
  private_of(widget)->window = PBD_WINDOW(gtk_widget_get_root(widget));

  pbd_refresh_on(widget, pbd_panel_document(widget), "changed");
  pbd_refresh_on(widget, pbd_panel_workspace(widget), "selected");
  pbd_refresh_on(widget, pbd_panel_workspace(widget), "restyled");
  if (klass->takes_board) {
    pbd_refresh_on(widget, playback_of(widget), "moved");
    g_signal_connect_object(pbd_panel_document(widget), "changed", G_CALLBACK(note_position),
                            widget, G_CONNECT_SWAPPED);
  }
  if (klass->follows_hover)
    pbd_refresh_on(widget, pbd_panel_workspace(widget), "hovered");
  if (klass->attach != NULL)
    klass->attach(PBD_PANEL(widget));
}

static void pbd_panel_class_init(PbdPanelClass *klass) {
  GTK_WIDGET_CLASS(klass)->root = root;
  GTK_WIDGET_CLASS(klass)->map = map;
  GTK_WIDGET_CLASS(klass)->unmap = unmap;
}

static void pbd_panel_init(PbdPanel *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing(GTK_BOX(self), 8);
  pbd_refresh_set_func(GTK_WIDGET(self), refresh);
}
