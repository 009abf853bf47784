/* In which round does this unit get to the goal, and where does each round end? */
#include "app/tactics/answers.h"
#include "app/tactics/listing.h"
#include "app/tactics/panels.h"
#include "app/tactics/subject.h"

struct _PbdRoundsPanel {
  PbdPanel parent_instance;
  PbdSubject *subject;
  GtkLabel *verdict, *excuse;
  PbdListing *stops;
  GtkWidget *step_through;
  PbdInquiry *route, *why_not;
};

G_DEFINE_FINAL_TYPE(PbdRoundsPanel, pbd_rounds_panel, PBD_TYPE_PANEL)

static gpointer find_route(const PbdQuery *query, int *progress, GCancellable *cancellable,
                           GError **error) {
  g_autoptr(PbdBoard) board = pbd_board_copy(query->board);
  board->setup.start = query->from;
  board->setup.search = pbd_default_search;
  board->setup.search.aim = PBD_AIM_ROUNDS;
  return pbd_solve(board, cancellable, error);
}

static const PbdOutcome *found_route(PbdRoundsPanel *self, const PbdBoard *board) {
  const PbdOutcome *route = pbd_inquiry_answer(self->route, board);
  return route != NULL && route->result == PBD_RESULT_FOUND ? route : NULL;
}

static void paint_ground(cairo_t *cr, const PbdScene *scene, gpointer data) {
  PbdRoundsPanel *self = data;
  const PbdOutcome *route = found_route(self, scene->board);
  const PbdWhyNot *why = pbd_inquiry_answer(self->why_not, scene->board);
  pbd_paint_zones(cr, scene, pbd_subject_unit(pbd_panel_workspace(self)));
  if (route != NULL)
    pbd_mark_route(cr, scene, route->path, (PbdRouteStyle){scene->palette->path});
  if (why != NULL)
    pbd_paint_why_not(cr, scene, why);
  pbd_paint_goal_mark(cr, scene);
}

static void paint_top(cairo_t *cr, const PbdScene *scene, gpointer data) {
  const PbdOutcome *route = found_route(data, scene->board);
  if (route != NULL)
    pbd_paint_round_ends(cr, scene, route);
}

static void add_legend(GArray *legend, const PbdPalette *palette, gpointer data) {
  PbdRoundsPanel *self = data;
  const PbdBoard *board = pbd_panel_design(self);
  const PbdWhyNot *why = pbd_inquiry_answer(self->why_not, board);
  if (found_route(self, board) != NULL) {
    pbd_legend_add(legend, PBD_SWATCH_LINE, palette->path, _("Route"));
    pbd_legend_add(legend, PBD_SWATCH_NUMBERED, palette->ink, _("End of a round"));
  }
  if (why != NULL)
    pbd_why_not_legend(legend, palette, why);
  if (board->setup.rules.zone_of_control)
    pbd_legend_add(legend, PBD_SWATCH_HATCH, palette->bad, _("Zone of control"));
}

static void fill_stop(PbdPanel *panel, guint index, PbdListingRow *row) {
  const PbdBoard *board = pbd_panel_design(panel);
  const PbdOutcome *route = found_route(PBD_ROUNDS_PANEL(panel), board);
  if (route == NULL || index >= route->stops->len)
    return;
  const PbdCell stop = g_array_index(route->stops, PbdCell, index);
  const PbdTerrain *terrain = pbd_board_terrain(board, pbd_board_get(board, stop));
  g_autofree char *ground = pbd_terrain_label(terrain);
  row->emblem = (PbdEmblem){PBD_EMBLEM_TERRAIN, .terrain = *terrain};
  row->title = g_strdup_printf("(%d, %d)  %s", stop.x, stop.y, ground);
  row->numbers[0] = g_strdup_printf("%u", index + 1);
}

static void refresh(PbdPanel *panel) {
  PbdRoundsPanel *self = PBD_ROUNDS_PANEL(panel);
  const PbdBoard *board = pbd_panel_design(self);
  const PbdPiece *unit = pbd_subject_show_unit(self->subject, pbd_panel_workspace(self));
  const gboolean posed = unit != NULL && pbd_cell_is_set(board->setup.goal);
  const PbdQuery query = posed ? (PbdQuery){board, unit->at, board->setup.goal} : (PbdQuery){0};

  const PbdOutcome *outcome = pbd_inquiry_ask(self->route, query);
  const PbdOutcome *route = found_route(self, board);
  const PbdWhyNot *why = pbd_inquiry_ask(self->why_not, outcome != route ? query : (PbdQuery){0});
  g_autofree char *summary = route != NULL ? pbd_outcome_summary(route, board) : NULL;
  g_autofree char *excuse = why != NULL ? pbd_why_not_describe(why) : NULL;

  if (unit != NULL && !posed)
    pbd_say_verdict(self->verdict, _("Place the goal to see the route there, round by round."),
                    "neutral");
  else if (outcome != route)
    pbd_say_verdict(self->verdict, _("It never gets to the goal"), "bad");
  else
    pbd_say_verdict(self->verdict, summary, "good");
  pbd_say(self->excuse, excuse);
  gtk_widget_set_visible(self->step_through, posed);
  gtk_widget_set_visible(GTK_WIDGET(self->stops), route != NULL);
  /* Translators: column titles: the cell on which a round ends, and that round. */
  pbd_listing_update(self->stops, (const char *[]){_("Stops on"), _("Round"), NULL},
                     route != NULL ? route->stops->len : 0);
}

static void step_through(GSimpleAction *action, GVariant *parameter, gpointer self) {
  pbd_panel_step_through(self, pbd_subject_unit(pbd_panel_workspace(self)), PBD_AIM_ROUNDS, 1);
}

static void attach(PbdPanel *panel) {
  static const PbdInquiryKind route = {find_route, (GDestroyNotify)pbd_outcome_free,
                                       N_("Finding the route…")};
  static const GActionEntry actions[] = {{"step-through-rounds", step_through}};
  PbdRoundsPanel *self = PBD_ROUNDS_PANEL(panel);
  pbd_inquiry_attach(self->route, &route, panel);
  pbd_inquiry_attach(self->why_not, &pbd_why_not_inquiry, panel);
  pbd_listing_attach(self->stops, panel, fill_stop, PBD_CHOOSE_NONE);
  pbd_panel_add_actions(self, actions, G_N_ELEMENTS(actions));
}

static void pbd_rounds_panel_class_init(PbdRoundsPanelClass *klass) {
  PbdPanelClass *panel_class = PBD_PANEL_CLASS(klass);
  panel_class->attach = attach;
  panel_class->refresh = refresh;
  panel_class->ground = (PbdOverlay){PBD_DEPTH_GROUND, paint_ground, add_legend};
  panel_class->top = (PbdOverlay){PBD_DEPTH_TOP, paint_top};
  panel_class->step_through = "win.step-through-rounds";
  panel_class->takes_board = TRUE;
  PBD_PANEL_LAYOUT(klass, "rounds-panel.ui");
  PBD_PANEL_CHILD(klass, PbdRoundsPanel, subject);
  PBD_PANEL_CHILD(klass, PbdRoundsPanel, verdict);
  PBD_PANEL_CHILD(klass, PbdRoundsPanel, excuse);
  PBD_PANEL_CHILD(klass, PbdRoundsPanel, stops);
  PBD_PANEL_CHILD(klass, PbdRoundsPanel, step_through);
  PBD_PANEL_CHILD(klass, PbdRoundsPanel, route);
  PBD_PANEL_CHILD(klass, PbdRoundsPanel, why_not);
}

static void pbd_rounds_panel_init(PbdRoundsPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
