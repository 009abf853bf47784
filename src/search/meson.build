layer_deps = [src_dep, gio_dep]
layer_private_deps = declare_dependency(compile_args: '-D_DEFAULT_SOURCE') # for madvise()
layer_sources = files(
  'bucket-sort.c',
  'bulk.c',
  'copies.c',
  'entries.c',
  'open-index.c',
  'open-list.c',
  'reuse.c',
  'search.c',
  'trace.c',
  'variants.c',
)
