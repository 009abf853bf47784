#include "app/attach.h"

void pbd_editor_attach(PbdWindow *window) {}
