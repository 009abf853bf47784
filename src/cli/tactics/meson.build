cli_sources += files(
  'balance.c',
  'check.c',
  'commands.c',
  'danger.c',
  'paths.c',
  'range.c',
)
