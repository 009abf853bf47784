/* What a student has to be told in order to work a board's search out on paper. */
#pragma once

#include "board/board.h"

/* Each is a paragraph, and is empty where there is nothing to say. */
char *pbd_task_moves(const PbdBoard *board);
char *pbd_task_costs(const PbdBoard *board);
char *pbd_task_method(const PbdBoard *board);
