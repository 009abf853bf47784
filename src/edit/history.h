/* Undo and redo. Each entry keeps only the difference between two boards. */
#pragma once

#include "board/board.h"

typedef struct PbdHistory PbdHistory;

PbdHistory *pbd_history_new(void);
void pbd_history_free(PbdHistory *history);

/* Adds one undo step and drops what could be redone. Equal boards add nothing. */
void pbd_history_record(PbdHistory *history, const PbdBoard *before, const PbdBoard *after);

gboolean pbd_history_can_undo(const PbdHistory *history);
gboolean pbd_history_can_redo(const PbdHistory *history);

/* Each returns a new board, one step from `board`, which is where the history stands. */
PbdBoard *pbd_history_undo(PbdHistory *history, const PbdBoard *board);
PbdBoard *pbd_history_redo(PbdHistory *history, const PbdBoard *board);

/* The memory that the entries take, in bytes. */
gsize pbd_history_size(const PbdHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdHistory, pbd_history_free)
