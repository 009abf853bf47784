/* A lesson's captions. Each is shown from its step until the next one's. */
#pragma once

#include "board/board.h"

/* The caption in force at `step`, or NULL. */
const PbdCaption *pbd_caption_at(const PbdBoard *board, int step);

/* The first caption that begins after `step`, or NULL. */
const PbdCaption *pbd_caption_after(const PbdBoard *board, int step);

/* Adds or replaces the caption that begins at `step`. Blank text removes it. */
void pbd_caption_set(PbdBoard *board, int step, const char *text);

/* Whether `board` still has the captions of `original`, but is no longer what they describe. */
gboolean pbd_captions_outdated(const PbdBoard *board, const PbdBoard *original);
