#include "board/error.h"

GQuark pbd_error_quark(void) {
  return g_quark_from_static_string("pbd-error-quark");
}

gboolean pbd_fail(GError **error, PbdError code, const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_propagate_error(error, g_error_new_valist(PBD_ERROR, code, format, args));
  va_end(args);
  return FALSE;
}
