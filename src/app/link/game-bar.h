/* The counts, the buttons and the remark above the board during a game. */
#pragma once

#include "app/link/play.h"

#define PBD_TYPE_GAME_BAR (pbd_game_bar_get_type())
G_DECLARE_FINAL_TYPE(PbdGameBar, pbd_game_bar, PBD, GAME_BAR, GtkBox)

GtkWidget *pbd_game_bar_new(PbdPlay *play);
