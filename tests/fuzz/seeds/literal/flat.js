int level[2][2] = {0, 1,
  0x2, 3u};
