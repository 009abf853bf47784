cli_sources += files(
  'audit.c',
  'commands.c',
  'compare.c',
  'explain.c',
)
