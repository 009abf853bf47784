/* The user's language. */
#pragma once

/* Takes the locale from the environment and finds the translations, installed or in the build
 * folder. Each program calls it first. */
void pbd_language_init(void);

/* Messages start in lower case, to follow a file's name. This lets one stand alone. Free it with
 * g_free(). */
char *pbd_capitalised(const char *text);

/* The folder `built` of the build folder when the program runs from one, and else `installed`. */
char *pbd_built_or_installed(const char *built, const char *installed);
