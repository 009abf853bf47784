/* The user's language. */
#pragma once

/* Takes the locale from the environment and finds the translations, installed or in the build
 * folder. Each program calls it first. */
void pbd_language_init(void);
