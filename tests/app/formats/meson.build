window_tests += [
  ['import-export', files('test-import-export.c')],
]
