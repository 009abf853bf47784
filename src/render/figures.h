/* What stands on cells: tiles, units, landmarks, the start, the goal and the walker. */
#pragma once

#include "board/pieces.h"
#include "render/stamp.h"

typedef enum {
  PBD_END_START,
  PBD_END_GOAL,
} PbdEnd;

/* A stamp's variant: how much of its cell a figure takes. */
typedef enum {
  PBD_POSE_FULL,
  PBD_POSE_RAISED,  /* smaller, leaving the bottom of the cell to numbers */
  PBD_POSE_BADGE,   /* in a corner, beside a piece */
  PBD_POSE_FRAMING, /* the same with a frame, which picks a tile out of a crowd */
} PbdPose;

PbdStamp pbd_piece_stamp(const PbdPalette *palette, const PbdPiece *piece, PbdPose pose);
PbdStamp pbd_end_stamp(const PbdPalette *palette, PbdEnd end, PbdPose pose);
PbdStamp pbd_walker_stamp(const PbdPalette *palette, PbdPose pose);

/* The colour that stands for a piece where there is no room to draw it. */
PbdColour pbd_piece_colour(const PbdPalette *palette, const PbdPiece *piece);
