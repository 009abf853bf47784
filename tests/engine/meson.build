test_programs += [
  ['open-list', files('test-open-list.c'), [search_dep]],
  ['solver', files('test-solver.c', 'reference.c'), [rules_dep]],
  ['run', files('test-run.c', 'reference.c'), [rules_dep]],
  ['event-log', files('test-event-log.c', 'reference.c'), [rules_dep]],
  ['reuse', files('test-reuse.c'), [rules_dep]],
  ['ground', files('test-ground.c', 'movement-reference.c'), [rules_dep]],
  ['conventions', files('test-conventions.c', 'reference.c', 'movement-reference.c'), [rules_dep]],
  ['edits', files('test-edits.c', 'movement-reference.c'), [rules_dep]],
  ['deepening', files('test-deepening.c', 'movement-reference.c'), [rules_dep]],
  ['any-angle', files('test-any-angle.c'), [rules_dep]],
  ['field', files('test-field.c', 'movement-reference.c'), [rules_dep]],
  ['search-commands', files('test-commands.c'), []],
]
