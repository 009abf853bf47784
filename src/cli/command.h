/* What a command of pathboard-cli is, and what it is given. */
#pragma once

#include <gio/gio.h>
#include <jansson.h>

#include "board/board.h"

/* The process's exit status. */
typedef enum {
  PBD_EXIT_ANSWER,
  PBD_EXIT_NEGATIVE, /* no path, not solvable, a failed check */
  PBD_EXIT_BAD_INPUT,
} PbdExit;

typedef struct {
  char **arguments; /* what is left once the options are taken */
  int n_arguments;
  gboolean json;
} PbdCall;

typedef struct {
  const char *name;
  const char *usage;   /* the arguments, such as "FILE" */
  const char *summary; /* marked with N_() */
  int min_arguments, max_arguments;
  const GOptionEntry *options; /* or NULL */
  /* Returns PBD_EXIT_BAD_INPUT exactly when it sets `error`. */
  PbdExit (*run)(const PbdCall *call, GError **error);
} PbdCommand;

/* Each group's list ends in NULL. */
extern const PbdCommand *const pbd_search_commands[];
extern const PbdCommand *const pbd_link_commands[];
extern const PbdCommand *const pbd_tactics_commands[];
extern const PbdCommand *const pbd_generate_commands[];
extern const PbdCommand *const pbd_lesson_commands[];
extern const PbdCommand *const pbd_formats_commands[];
extern const PbdCommand *const pbd_pictures_commands[];
