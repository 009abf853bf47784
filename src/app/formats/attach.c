#include "app/attach.h"

void pbd_formats_attach(PbdWindow *window) {}
