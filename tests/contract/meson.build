test_programs += [
  ['cases', files('test-cases.c'), []],
  ['command-line', files('test-command-line.c'), []],
]
