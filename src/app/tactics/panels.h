/* The panels. The pages' layouts say which goes where. */
#pragma once

#include "app/tactics/panel.h"

G_DECLARE_FINAL_TYPE(PbdBalancePanel, pbd_balance_panel, PBD, BALANCE_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdChecksPanel, pbd_checks_panel, PBD, CHECKS_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdDangerPanel, pbd_danger_panel, PBD, DANGER_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdPathsPanel, pbd_paths_panel, PBD, PATHS_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdPiecePanel, pbd_piece_panel, PBD, PIECE_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdRangePanel, pbd_range_panel, PBD, RANGE_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdRoundsPanel, pbd_rounds_panel, PBD, ROUNDS_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdRulesPanel, pbd_rules_panel, PBD, RULES_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdSteppingPanel, pbd_stepping_panel, PBD, STEPPING_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdTerrainPanel, pbd_terrain_panel, PBD, TERRAIN_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdTryPanel, pbd_try_panel, PBD, TRY_PANEL, PbdPanel)
G_DECLARE_FINAL_TYPE(PbdWhyNotPanel, pbd_why_not_panel, PBD, WHY_NOT_PANEL, PbdPanel)

/* Runs the design checks whatever page is shown, and sums them up in the header bar. */
G_DECLARE_FINAL_TYPE(PbdChecksBadge, pbd_checks_badge, PBD, CHECKS_BADGE, PbdPanel)

/* A PbdCheckResult for each of the design's checks, or NULL while they run. */
const GArray *pbd_checks_badge_results(PbdChecksBadge *self);

/* Refreshes `panel` whenever it should ask for those again. */
void pbd_checks_badge_share(PbdChecksBadge *self, GtkWidget *panel);

/* The two share one run of the checks. */
void pbd_checks_panel_follow(PbdChecksPanel *self, PbdChecksBadge *badge);
