window_tests += [
  ['link-play', files('test-play.c')],
  ['link-design', files('test-design.c')],
]
