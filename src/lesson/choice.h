/* Why a search takes one open state before another. The narration and the quiz both argue from
 * this. */
#pragma once

#include "rules/run.h"

/* What the open list is sorted by. */
typedef enum {
  PBD_ORDER_F,
  PBD_ORDER_G,
  PBD_ORDER_H,
  PBD_ORDER_QUEUE,
  PBD_ORDER_STACK,
  PBD_ORDER_ROUNDS,
  PBD_ORDER_WALK,
} PbdOrder;

PbdOrder pbd_order_of(const PbdBoard *board);

/* The numbers that rank a node: "f = 2 + 5 = 7", "g = 4", "round 2 with 3 left". */
char *pbd_rank_text(const PbdBoard *board, const PbdNode *node);

/* Whether only a tie rule can tell the two apart. */
gboolean pbd_nodes_tie(const PbdBoard *board, const PbdNode *a, const PbdNode *b);

/* A sentence that names `loser` and the rule by which `winner`, which ties with it, goes first. */
char *pbd_tie_text(const PbdBoard *board, const PbdNode *winner, const PbdNode *loser);
