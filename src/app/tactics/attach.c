#include "app/attach.h"

void pbd_tactics_attach(PbdWindow *window) {}
