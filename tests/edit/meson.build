test_programs += [
  ['history', files('test-history.c'), [edit_dep]],
]
