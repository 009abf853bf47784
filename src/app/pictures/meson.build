app_sources += files(
  'attach.c',
  'capture.c',
  'render-dialog.c',
)
