/* A line above the board while it shows a unit's search in place of the design's. */
#include "analysis/tactics/units.h"
#include "app/tactics/panels.h"

struct _PbdSteppingPanel {
  PbdPanel parent_instance;
  GtkWidget *bar;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE(PbdSteppingPanel, pbd_stepping_panel, PBD_TYPE_PANEL)

static void refresh(PbdPanel *panel) {
  PbdSteppingPanel *self = PBD_STEPPING_PANEL(panel);
  const PbdBoard *trial = pbd_document_get_trial(pbd_panel_document(self));
  const PbdPiece *unit = trial != NULL && trial->setup.mode == PBD_MODE_TACTICS &&
                                 trial->setup.search.aim != PBD_AIM_COST
                             ? pbd_board_unit_at(trial, trial->setup.start)
                             : NULL;
  gtk_widget_set_visible(self->bar, unit != NULL);
  if (unit == NULL)
    return;

  g_autofree char *who = pbd_piece_mention(unit);
  g_autofree char *caption = g_strdup_printf(
      trial->setup.search.aim == PBD_AIM_RANGE
          /* Translators: here and in the next, %s is a unit, such as "enemy horse at (3, 2)". */
          ? _("This is the flood that finds the range of the %s.")
          : _("This is the search by rounds for the %s."),
      who);
  pbd_label_update(self->caption, caption);
}

static void pbd_stepping_panel_class_init(PbdSteppingPanelClass *klass) {
  PbdPanelClass *panel_class = PBD_PANEL_CLASS(klass);
  panel_class->refresh = refresh;
  PBD_PANEL_LAYOUT(klass, "stepping-panel.ui");
  PBD_PANEL_CHILD(klass, PbdSteppingPanel, bar);
  PBD_PANEL_CHILD(klass, PbdSteppingPanel, caption);
}

static void pbd_stepping_panel_init(PbdSteppingPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
