/* The Puzzle tab: the verdict and the deal while designing, and the moves at any time. */
#pragma once

#include "app/link/play.h"

#define PBD_TYPE_PUZZLE_PAGE (pbd_puzzle_page_get_type())
G_DECLARE_FINAL_TYPE(PbdPuzzlePage, pbd_puzzle_page, PBD, PUZZLE_PAGE, GtkBox)

GtkWidget *pbd_puzzle_page_new(PbdPlay *play);
