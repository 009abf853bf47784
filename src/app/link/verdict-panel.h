/* Whether the design can be cleared and how hard it is, worked out while the panel is shown. */
#pragma once

#include "app/link/play.h"

#define PBD_TYPE_VERDICT_PANEL (pbd_verdict_panel_get_type())
G_DECLARE_FINAL_TYPE(PbdVerdictPanel, pbd_verdict_panel, PBD, VERDICT_PANEL, GtkBox)

void pbd_verdict_panel_connect(PbdVerdictPanel *self, PbdPlay *play);
