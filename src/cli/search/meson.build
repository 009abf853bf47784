cli_sources += files(
  'commands.c',
  'scen.c',
  'sketch.c',
  'solve.c',
  'trace.c',
)
