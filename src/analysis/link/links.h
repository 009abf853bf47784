/* The pairs of tiles that can be removed now. */
#pragma once

#include <gio/gio.h>

#include "board/pieces.h"

typedef struct {
  PbdCell from, to;
} PbdMove;

/* `from` comes before `to` in reading order. */
typedef struct {
  PbdMove move;
  int turns, length;
} PbdLink;

/* PbdLink: the first `limit` pairs, in reading order, each once. Incomplete when cancelled. */
GArray *pbd_links_find(const PbdBoard *board, int limit, GCancellable *cancellable);

int pbd_board_count_tiles(const PbdBoard *board);

/* A translated line, such as "2 turns, 5 steps". */
char *pbd_link_label(int turns, int length);

/* A translated line, such as "3,1 to 5,4". */
char *pbd_move_label(PbdMove move);
