#include "app/attach.h"

void pbd_link_attach(PbdWindow *window) {}
