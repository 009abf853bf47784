/* The one error domain for everything that a user's input can get wrong. */
#pragma once

#include <glib.h>

#define PBD_ERROR (pbd_error_quark())

typedef enum {
  PBD_ERROR_INVALID,     /* malformed input */
  PBD_ERROR_LIMIT,       /* input past a stated limit */
  PBD_ERROR_UNSUPPORTED, /* well formed, but not something that Pathboard does */
  PBD_ERROR_AMBIGUOUS,   /* the user has to choose what the input means */
  PBD_ERROR_USAGE,       /* a request that does not fit the board */
} PbdError;

GQuark pbd_error_quark(void);

/* Sets `error` and returns FALSE, so that a check can end in one statement. */
gboolean pbd_fail(GError **error, PbdError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
