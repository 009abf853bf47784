rules_deps = [board_dep, search_dep]
rules_lib = static_library('pbd-rules',
  files(
  ),
  c_args: strict_args,
  include_directories: src_include,
  dependencies: rules_deps,
)
rules_dep = declare_dependency(
  link_with: rules_lib,
  include_directories: src_include,
  dependencies: rules_deps,
)
