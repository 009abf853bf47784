test_programs += [
  ['board', files('test-board.c'), []],
]
