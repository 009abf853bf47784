analysis_sources = []
subdir('generate')
subdir('link')
subdir('tactics')

analysis_lib = static_library('pbd-analysis', analysis_sources,
  c_args: strict_args,
  dependencies: [rules_dep, gio_dep],
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: [rules_dep, gio_dep])
