/* The toolbox's buttons, which show an icon or a paint. */
#pragma once

#include "app/editor/editor.h"
#include "app/editor/icons.h"

typedef struct {
  const char *action; /* detailed */
  PbdIcon icon;
  const char *label, *hint; /* marked with N_(); the hint may be NULL */
} PbdCommand;

/* With `choice` it stays down while its action is in that state. */
GtkWidget *pbd_command_button_new(PbdEditor *editor, const PbdCommand *command, gboolean choice,
                                  int size);

/* Chooses the paint called `ink`, as in inks.h. A `named` one is a row with its name and cost. */
GtkWidget *pbd_ink_button_new(PbdEditor *editor, const char *ink, gboolean named, int size);

/* Makes `area` show the paint in hand. */
void pbd_swatch_follow_paint(GtkDrawingArea *area, PbdEditor *editor);
