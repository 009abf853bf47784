/* Runs the statements that a designer saved with a board. */
#pragma once

#include <gio/gio.h>

#include "board/board.h"

typedef enum {
  PBD_CHECK_PASSED,
  PBD_CHECK_FAILED,
  PBD_CHECK_UNDECIDED, /* the prover ran out of time */
} PbdCheckState;

/* Names for scripts, indexed by the enum. */
extern const char *const pbd_check_state_names[];

typedef struct {
  PbdCheckState state;
  char *detail; /* translated: what was found */
} PbdCheckResult;

/* The check as a translated sentence. */
char *pbd_check_statement(const PbdBoard *board, const PbdCheck *check);

/* A PbdCheckResult for each of the board's checks. One whose unit is gone or whose cell is off the
 * board fails. The prover has `seconds`. Fails only when cancelled. */
GArray *pbd_checks_run(const PbdBoard *board, double seconds, GCancellable *cancellable,
                       GError **error);
