#include "app/attach.h"

void pbd_pictures_attach(PbdWindow *window) {}
