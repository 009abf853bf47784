window_tests += [
  ['battle-page', files('test-battle-page.c')],
  ['board-page', files('test-board-page.c')],
]
