window_tests += [
  ['pictures', files('test-pictures.c')],
]
