/* On the Search page: why a tactics search has ended without a path. */
#include "app/tactics/answers.h"
#include "app/tactics/panels.h"

struct _PbdWhyNotPanel {
  PbdPanel parent_instance;
  GtkLabel *excuse;
  PbdInquiry *why_not;
};

G_DEFINE_FINAL_TYPE(PbdWhyNotPanel, pbd_why_not_panel, PBD_TYPE_PANEL)

static const PbdWhyNot *answer_at_end(PbdWhyNotPanel *self) {
  PbdDocument *document = pbd_panel_document(self);
  return pbd_playback_is_at_end(pbd_document_get_playback(document))
             ? pbd_inquiry_answer(self->why_not, pbd_document_get_shown(document))
             : NULL;
}

static void paint(cairo_t *cr, const PbdScene *scene, gpointer data) {
  if (answer_at_end(data) != NULL)
    pbd_paint_why_not(cr, scene, answer_at_end(data));
}

static void add_legend(GArray *legend, const PbdPalette *palette, gpointer data) {
  if (answer_at_end(data) != NULL)
    pbd_why_not_legend(legend, palette, answer_at_end(data));
}

static PbdQuery question_of(PbdDocument *document) {
  const PbdRun *run = pbd_document_get_run(document);
  const PbdBoard *board = pbd_document_get_shown(document);
  const PbdSetup *setup = &board->setup;
  if (run == NULL || setup->mode != PBD_MODE_TACTICS || setup->search.aim == PBD_AIM_RANGE ||
      pbd_run_outcome(run)->result == PBD_RESULT_FOUND ||
      !pbd_playback_is_at_end(pbd_document_get_playback(document)))
    return (PbdQuery){0};
  return (PbdQuery){board, setup->start, setup->goal,
                    setup->search.aim == PBD_AIM_ROUNDS ? 0 : PBD_WITHOUT_ROUNDS};
}

static void refresh(PbdPanel *panel) {
  PbdWhyNotPanel *self = PBD_WHY_NOT_PANEL(panel);
  const PbdWhyNot *why = pbd_inquiry_ask(self->why_not, question_of(pbd_panel_document(self)));
  g_autofree char *excuse = why != NULL ? pbd_why_not_describe(why) : NULL;
  pbd_say(self->excuse, excuse);
}

static void attach(PbdPanel *panel) {
  pbd_inquiry_attach(PBD_WHY_NOT_PANEL(panel)->why_not, &pbd_why_not_inquiry, panel);
  pbd_refresh_on(GTK_WIDGET(panel), pbd_window_get_playback(pbd_panel_window(panel)), "moved");
}

static void pbd_why_not_panel_class_init(PbdWhyNotPanelClass *klass) {
  PbdPanelClass *panel_class = PBD_PANEL_CLASS(klass);
  panel_class->attach = attach;
  panel_class->refresh = refresh;
  panel_class->ground = (PbdOverlay){PBD_DEPTH_GROUND, paint, add_legend};
  PBD_PANEL_LAYOUT(klass, "why-not-panel.ui");
  PBD_PANEL_CHILD(klass, PbdWhyNotPanel, excuse);
  PBD_PANEL_CHILD(klass, PbdWhyNotPanel, why_not);
}

static void pbd_why_not_panel_init(PbdWhyNotPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
