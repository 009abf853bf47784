app_sources += files(
  'attach.c',
  'export-dialog.c',
  'import-dialog.c',
  'import-options.c',
  'numbers-choice.c',
)
