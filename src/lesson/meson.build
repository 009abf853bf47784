lesson_deps = [rules_dep]
lesson_lib = static_library('pbd-lesson',
  files(
    'answer.c',
    'audit.c',
    'captions.c',
    'compare.c',
    'narrate-event.c',
    'narrate-step.c',
    'place.c',
    'pseudocode.c',
    'quiz.c',
    'ranking.c',
    'run-to.c',
    'words.c',
  ),
  c_args: strict_args,
  include_directories: src_include,
  dependencies: lesson_deps,
)
lesson_dep = declare_dependency(
  link_with: lesson_lib,
  include_directories: src_include,
  dependencies: lesson_deps,
)
