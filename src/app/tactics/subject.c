#include "app/tactics/subject.h"

#include "analysis/tactics/units.h"
#include "app/tactics/emblem.h"
#include "board/language.h"

struct _PbdSubject {
  GtkBox parent_instance;
  GtkDrawingArea *portrait;
  GtkLabel *title, *detail;
  GtkActionable *previous, *next;
};

G_DEFINE_FINAL_TYPE(PbdSubject, pbd_subject, GTK_TYPE_BOX)

static const PbdBoard *design_of(PbdWorkspace *workspace) {
  return pbd_document_get_board(pbd_workspace_get_document(workspace));
}

/* The piece after `from` in reading order, or before it for a `step` of -1, going round. */
static const PbdPiece *neighbour(const PbdBoard *board, const PbdPiece *from, int step,
                                 gboolean units_only) {
  const int count = (int)board->pieces->len;
  int index = from != NULL ? (int)pbd_board_first_piece_from(board, from->at) : count - 1;
  for (int tried = 0; tried < count; tried++) {
    index = (index + step + count) % count;
    if (!units_only || pbd_board_piece(board, index)->kind == PBD_PIECE_UNIT)
      return pbd_board_piece(board, index);
  }
  return NULL;
}

static const PbdPiece *subject_piece(PbdWorkspace *workspace) {
  const PbdBoard *board = design_of(workspace);
  const PbdPiece *piece = pbd_board_piece_at(board, pbd_workspace_get_selected(workspace));
  return piece != NULL ? piece : pbd_board_piece_at(board, board->setup.start);
}

const PbdPiece *pbd_subject_unit(PbdWorkspace *workspace) {
  const PbdBoard *board = design_of(workspace);
  const PbdPiece *unit = pbd_board_unit_at(board, pbd_workspace_get_selected(workspace));
  if (unit == NULL)
    unit = pbd_board_unit_at(board, board->setup.start);
  return unit != NULL ? unit : neighbour(board, NULL, 1, TRUE);
}

static char *describe(const PbdPiece *piece) {
  const double move = (double)piece->move / PBD_PRICE_ONE;
  if (piece->kind != PBD_PIECE_UNIT)
    return NULL;
  if (piece->attack_min == piece->attack_max)
    /* Translators: a unit's movement points, and the distance at which it attacks. */
    return g_strdup_printf(_("Move %g, attack %d"), move, piece->attack_min);
  return g_strdup_printf(_("Move %g, attack %d to %d"), move, piece->attack_min, piece->attack_max);
}

static void show(PbdSubject *self, PbdWorkspace *workspace, const PbdPiece *piece,
                 const char *action) {
  gtk_actionable_set_action_name(self->previous, action);
  gtk_actionable_set_action_name(self->next, action);
  gtk_widget_set_visible(GTK_WIDGET(self->portrait), piece != NULL);
  if (piece == NULL)
    return;

  g_autofree char *mention = pbd_piece_mention(piece);
  g_autofree char *title = pbd_capitalised(mention);
  g_autofree char *detail = describe(piece);
  pbd_emblem_show(self->portrait, pbd_workspace_get_palette(workspace),
                  (PbdEmblem){PBD_EMBLEM_PIECE, *piece});
  pbd_say(self->title, title);
  pbd_say(self->detail, detail);
}

const PbdPiece *pbd_subject_show_piece(PbdSubject *self, PbdWorkspace *workspace) {
  const PbdPiece *piece = subject_piece(workspace);
  show(self, workspace, piece, "win.next-piece");
  if (piece == NULL) {
    pbd_say(self->title, _("No piece is selected"));
    pbd_say(self->detail, _("Click a unit, a landmark or a tile on the board."));
  }
  return piece;
}

const PbdPiece *pbd_subject_show_unit(PbdSubject *self, PbdWorkspace *workspace) {
  const PbdPiece *unit = pbd_subject_unit(workspace);
  show(self, workspace, unit, "win.next-unit");
  if (unit == NULL) {
    pbd_say(self->title, _("The board has no units"));
    pbd_say(self->detail, _("Place one from the toolbox."));
  }
  return unit;
}

static void select_next(GSimpleAction *action, GVariant *step, gpointer window) {
  PbdWorkspace *workspace = pbd_window_get_workspace(window);
  const gboolean units = g_str_equal(g_action_get_name(G_ACTION(action)), "next-unit");
  const PbdPiece *next =
      neighbour(design_of(workspace), (units ? pbd_subject_unit : subject_piece)(workspace),
                g_variant_get_int32(step) < 0 ? -1 : 1, units);
  if (next == NULL)
    return;
  pbd_canvas_reveal(pbd_window_get_canvas(window), next->at);
  pbd_workspace_select(workspace, next->at);
}

void pbd_subject_add_actions(PbdWindow *window) {
  static const GActionEntry actions[] = {{"next-piece", select_next, "i"},
                                         {"next-unit", select_next, "i"}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}

static void pbd_subject_class_init(PbdSubjectClass *klass) {
  PBD_PANEL_LAYOUT(klass, "subject.ui");
  PBD_PANEL_CHILD(klass, PbdSubject, portrait);
  PBD_PANEL_CHILD(klass, PbdSubject, title);
  PBD_PANEL_CHILD(klass, PbdSubject, detail);
  PBD_PANEL_CHILD(klass, PbdSubject, previous);
  PBD_PANEL_CHILD(klass, PbdSubject, next);
}

static void pbd_subject_init(PbdSubject *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
