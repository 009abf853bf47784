/* Gives a start and a goal to a map that came without them. */
#include "analysis/generate/generate.h"
#include "app/editor/editor.h"
#include "document/job.h"

typedef struct {
  PbdEditor *editor;
  PbdJob *job;
} Placer;

static gpointer find_ends(const PbdBoard *board, gpointer params, GCancellable *cancellable,
                          GError **error) {
  return pbd_board_with_far_ends(board, cancellable, error);
}

static void on_found(gpointer owner, gpointer result, const GError *error) {
  const Placer *placer = owner;
  g_autoptr(PbdBoard) board = result;
  if (board == NULL) {
    pbd_window_toast(placer->editor->window, error->message);
    return;
  }
  pbd_document_commit(placer->editor->document, board);
  pbd_playback_seek(pbd_document_get_playback(placer->editor->document), PBD_STEP_END);
}

static void place_ends(GSimpleAction *action, GVariant *parameter, gpointer data) {
  static const PbdJobKind kind = {find_ends, on_found, (GDestroyNotify)pbd_board_unref};
  Placer *placer = data;
  pbd_workspace_cancel(placer->editor->workspace);
  pbd_job_start(&placer->job, &kind, placer, pbd_editor_board(placer->editor), NULL);
}

static void on_edited(Placer *placer) {
  pbd_job_cancel(&placer->job);
  pbd_window_enable_action(placer->editor->window, "place-ends",
                           pbd_editor_board(placer->editor)->setup.mode == PBD_MODE_TACTICS);
}

void pbd_editor_attach_ends(PbdEditor *editor) {
  static const GActionEntry actions[] = {{"place-ends", place_ends}};
  Placer *placer = g_new0(Placer, 1);

  placer->editor = editor;
  g_object_set_data_full(G_OBJECT(editor->window), "editor-placer", placer, g_free);
  g_action_map_add_action_entries(G_ACTION_MAP(editor->window), actions, G_N_ELEMENTS(actions),
                                  placer);
  g_signal_connect_swapped(editor->document, "edited", G_CALLBACK(on_edited), placer);
  g_signal_connect_swapped(editor->window, "unrealize", G_CALLBACK(pbd_job_cancel), &placer->job);
}
