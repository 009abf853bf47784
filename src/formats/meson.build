formats_deps = [rules_dep, jansson_dep]
formats_lib = static_library('pbd-formats',
  files(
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
