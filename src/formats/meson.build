formats_deps = [rules_dep, jansson_dep]
formats_lib = static_library('pbd-formats',
  files(
    'cells.c',
    'export.c',
    'file.c',
    'format.c',
    'import.c',
    'json.c',
    'movingai.c',
    'native-read.c',
    'native-write.c',
    'scenario.c',
    'span.c',
    'text-grid.c',
  ),
  c_args: strict_args,
  include_directories: src_include,
  dependencies: formats_deps,
)
formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: src_include,
  dependencies: formats_deps,
)
