/* Where can this unit go, and why not further? */
#include "app/tactics/answers.h"
#include "app/tactics/panels.h"
#include "app/tactics/shapes.h"
#include "app/tactics/subject.h"

struct _PbdRangePanel {
  PbdPanel parent_instance;
  PbdSubject *subject;
  GtkWidget *form;
  GtkAdjustment *rounds;
  GtkLabel *summary, *pointed;
  PbdInquiry *range, *why_not;
};

G_DEFINE_FINAL_TYPE(PbdRangePanel, pbd_range_panel, PBD_TYPE_PANEL)

static int rounds_of(PbdRangePanel *self) {
  return (int)gtk_adjustment_get_value(self->rounds);
}

static void paint(cairo_t *cr, const PbdScene *scene, gpointer data) {
  PbdRangePanel *self = data;
  const PbdRange *range = pbd_inquiry_answer(self->range, scene->board);
  const PbdWhyNot *why = pbd_inquiry_answer(self->why_not, scene->board);
  if (range != NULL)
    pbd_paint_range(cr, scene, range, pbd_panel_hover(self));
  if (why != NULL)
    pbd_paint_why_not(cr, scene, why);
  pbd_paint_small_ends(cr, scene);
}

static void add_legend(GArray *legend, const PbdPalette *palette, gpointer data) {
  if (pbd_subject_unit(pbd_panel_workspace(data)) != NULL)
    pbd_range_legend(legend, palette, rounds_of(data));
}

static char *summarise(const PbdRange *range) {
  g_autofree char *moves = g_strdup_printf(
      ngettext("It can end a move on %d cell.", "It can end a move on %d cells.", range->cells),
      range->cells);
  g_autofree char *attacks =
      g_strdup_printf(ngettext("In round 1 it can attack %d cell.",
                               "In round 1 it can attack %d cells.", range->attack->size),
                      range->attack->size);
  return g_strjoin("\n", moves, attacks, NULL);
}

static void refresh(PbdPanel *panel) {
  PbdRangePanel *self = PBD_RANGE_PANEL(panel);
  const PbdPiece *unit = pbd_subject_show_unit(self->subject, pbd_panel_workspace(self));
  const PbdCell hover = pbd_panel_hover(self);
  PbdQuery query = {0};
  if (unit != NULL)
    query = (PbdQuery){pbd_panel_design(self), unit->at, .count = rounds_of(self)};

  const PbdRange *range = pbd_inquiry_ask(self->range, query);
  g_autofree char *summary = range != NULL ? summarise(range) : NULL;
  g_autofree char *pointed = range != NULL ? pbd_range_describe(range, hover) : NULL;
  const gboolean beyond = range != NULL && pointed == NULL && pbd_cell_is_set(hover);
  query.to = hover;
  const PbdWhyNot *why = pbd_inquiry_ask(self->why_not, beyond ? query : (PbdQuery){0});
  g_autofree char *excuse = why != NULL ? pbd_why_not_describe(why) : NULL;

  gtk_widget_set_visible(self->form, unit != NULL);
  pbd_say(self->summary, summary);
  pbd_say(self->pointed, excuse != NULL ? excuse
                         : pointed != NULL
                             ? pointed
                             : _("Point at a cell to see the route there, or why there is none."));
}

static void step_through(GSimpleAction *action, GVariant *parameter, gpointer self) {
  pbd_panel_step_through(self, pbd_subject_unit(pbd_panel_workspace(self)), PBD_AIM_RANGE,
                         rounds_of(self));
}

static void attach(PbdPanel *panel) {
  static const GActionEntry actions[] = {{"step-through-range", step_through}};
  PbdRangePanel *self = PBD_RANGE_PANEL(panel);
  pbd_inquiry_attach(self->range, &pbd_range_inquiry, panel);
  pbd_inquiry_attach(self->why_not, &pbd_why_not_inquiry, panel);
  pbd_panel_add_actions(self, actions, G_N_ELEMENTS(actions));
  pbd_panel_expose(self, "range-rounds", self->rounds, "value");
}

static void pbd_range_panel_class_init(PbdRangePanelClass *klass) {
  PbdPanelClass *panel_class = PBD_PANEL_CLASS(klass);
  panel_class->attach = attach;
  panel_class->refresh = refresh;
  panel_class->ground = (PbdOverlay){PBD_DEPTH_GROUND, paint, add_legend};
  panel_class->step_through = "win.step-through-range";
  panel_class->takes_board = panel_class->follows_hover = TRUE;
  PBD_PANEL_LAYOUT(klass, "range-panel.ui");
  PBD_PANEL_CHILD(klass, PbdRangePanel, subject);
  PBD_PANEL_CHILD(klass, PbdRangePanel, form);
  PBD_PANEL_CHILD(klass, PbdRangePanel, rounds);
  PBD_PANEL_CHILD(klass, PbdRangePanel, summary);
  PBD_PANEL_CHILD(klass, PbdRangePanel, pointed);
  PBD_PANEL_CHILD(klass, PbdRangePanel, range);
  PBD_PANEL_CHILD(klass, PbdRangePanel, why_not);
}

static void pbd_range_panel_init(PbdRangePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
