cli_sources += files(
  'commands.c',
  'read-options.c',
)
