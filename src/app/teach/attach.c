#include "app/attach.h"

void pbd_teach_attach(PbdWindow *window) {}
