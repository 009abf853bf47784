/* Resize: a new size, and the anchor at which the board stays. */
#include <glib/gi18n.h>

#include "app/editor/board-dialog.h"
#include "edit/resize.h"

static void prepare(GtkBuilder *form, const PbdBoard *open) {
  pbd_form_set_number(form, "width", open->width);
  pbd_form_set_number(form, "height", open->height);
}

static gpointer read_form(GtkBuilder *form) {
  GtkGrid *anchors = GTK_GRID(gtk_builder_get_object(form, "anchors"));
  PbdResize resize = {(int)pbd_form_number(form, "width"), (int)pbd_form_number(form, "height")};

  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(gtk_grid_get_child_at(anchors, x, y))))
        resize.anchor = (PbdCell){x, y};
  return g_memdup2(&resize, sizeof resize);
}

static void make(PbdProposal *proposal, const PbdBoard *open, gconstpointer settings,
                 GCancellable *cancellable, GError **error) {
  const PbdResize *resize = settings;
  proposal->board = pbd_resize(open, resize);
  proposal->note = pbd_crop_warning(open, pbd_resize_placement(open, resize).from);
  proposal->warning = proposal->note != NULL;
  if (!proposal->warning)
    proposal->note = g_strdup_printf(_("From %d × %d to %d × %d. No piece is cut off."),
                                     open->width, open->height, resize->width, resize->height);
}

const PbdBoardForm pbd_resize_form = {
    PBD_RESOURCE("editor/resize-form.ui"),
    N_("Resize the Board"),
    N_("_Resize"),
    prepare,
    read_form,
    make,
};
