#include "app/legend-bar.h"

#include "app/refresh.h"

#define SWATCH_SIDE 16

struct _PbdLegendBar {
  GtkBox parent_instance;
  PbdCanvas *canvas;
  PbdWorkspace *workspace;
  const PbdPalette *palette;
  GArray *shown; /* PbdLegendEntry */
};

G_DEFINE_FINAL_TYPE(PbdLegendBar, pbd_legend_bar, GTK_TYPE_BOX)

static gboolean same_entries(const GArray *left, const GArray *right) {
  if (left == NULL || left->len != right->len)
    return FALSE;
  for (guint i = 0; i < left->len; i++) {
    const PbdLegendEntry *a = &g_array_index(left, PbdLegendEntry, i);
    const PbdLegendEntry *b = &g_array_index(right, PbdLegendEntry, i);
    if (a->swatch != b->swatch || !g_str_equal(a->label.text, b->label.text) ||
        a->colour.red != b->colour.red || a->colour.blue != b->colour.blue)
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  const PbdPalette *palette;
  PbdLegendEntry entry;
} Swatch;

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Swatch *swatch = data;
  pbd_paint_swatch(cr, swatch->palette, &swatch->entry, (PbdPoint){0, 0}, width);
}

static GtkWidget *entry_new(const PbdPalette *palette, const PbdLegendEntry *entry) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  if (entry->swatch != PBD_SWATCH_NONE) {
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE,
                                   "content-height", SWATCH_SIDE, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_swatch,
                                   g_memdup2(&(Swatch){palette, *entry}, sizeof(Swatch)), g_free);
    gtk_box_append(GTK_BOX(box), area);
  }
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", entry->label.text, "ellipsize",
                                            PANGO_ELLIPSIZE_END, NULL));
  return box;
}

static void refresh(GtkWidget *widget) {
  PbdLegendBar *self = PBD_LEGEND_BAR(widget);
  const PbdPalette *palette = pbd_workspace_get_palette(self->workspace);
  PbdScene scene = pbd_workspace_get_scene(self->workspace);
  scene.view = pbd_canvas_get_scene(self->canvas).view;
  g_autoptr(GArray) legend = pbd_legend_new(&scene);

  pbd_workspace_add_overlay_legend(self->workspace, &scene, legend);
  if (pbd_document_is_searching(pbd_workspace_get_document(self->workspace)) ||
      (palette == self->palette && same_entries(self->shown, legend)))
    return;
  for (GtkWidget *child; (child = gtk_widget_get_first_child(widget)) != NULL;)
    gtk_box_remove(GTK_BOX(self), child);
  for (guint i = 0; i < legend->len; i++)
    gtk_box_append(GTK_BOX(self), entry_new(palette, &g_array_index(legend, PbdLegendEntry, i)));
  g_clear_pointer(&self->shown, g_array_unref);
  self->shown = g_steal_pointer(&legend);
  self->palette = palette;
}

void pbd_legend_bar_connect(PbdLegendBar *self, PbdCanvas *canvas, PbdWorkspace *workspace) {
  self->canvas = canvas;
  self->workspace = workspace;
  pbd_refresh_on(GTK_WIDGET(self), workspace, "redraw");
  pbd_refresh_on(GTK_WIDGET(self), canvas, "view-changed");
}

static void finalize(GObject *object) {
  g_clear_pointer(&PBD_LEGEND_BAR(object)->shown, g_array_unref);
  G_OBJECT_CLASS(pbd_legend_bar_parent_class)->finalize(object);
}

static void pbd_legend_bar_class_init(PbdLegendBarClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "legend");
}

static void pbd_legend_bar_init(PbdLegendBar *self) {
  pbd_refresh_set_func(GTK_WIDGET(self), refresh);
}
