/* The one line that tells a player how the game stands. */
#pragma once

#include "app/link/game.h"

typedef struct {
  char *text;       /* translated; free it with g_free() */
  const char *tone; /* the CSS class "good", "bad" or "neutral" */
} PbdRemark;

PbdRemark pbd_game_remark(const PbdGame *game);

/* TRUE when no move is left, or every move is known to lose. */
gboolean pbd_game_is_lost(const PbdGame *game);
