/* The piece that a panel speaks of, with buttons that go to the next one. It is the selected piece
 * or else the one on the start; a panel about units takes the first unit as a last resort. */
#pragma once

#include "app/tactics/panel.h"

#define PBD_TYPE_SUBJECT (pbd_subject_get_type())
G_DECLARE_FINAL_TYPE(PbdSubject, pbd_subject, PBD, SUBJECT, GtkBox)

const PbdPiece *pbd_subject_unit(PbdWorkspace *workspace);

/* Each shows the subject and returns it, or says how to get one and returns NULL. */
const PbdPiece *pbd_subject_show_piece(PbdSubject *self, PbdWorkspace *workspace);
const PbdPiece *pbd_subject_show_unit(PbdSubject *self, PbdWorkspace *workspace);

/* Adds "win.next-piece" and "win.next-unit", which take 1 or -1. */
void pbd_subject_add_actions(PbdWindow *window);
