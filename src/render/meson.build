render_deps = [lesson_dep, formats_dep, dependency('pangocairo')]
render_lib = static_library('pbd-render',
  files(
  ),
  c_args: strict_args,
  include_directories: src_include,
  dependencies: render_deps,
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: src_include,
  dependencies: render_deps,
)
