app_sources += files(
  'attach.c',
)
