window_tests += [
  ['teach-search', files('test-search.c')],
  ['teach-class', files('test-class.c')],
]
