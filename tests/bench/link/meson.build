benchmark('clear',
  executable('bench-clear', 'bench-clear.c', link_reference,
             dependencies: [analysis_dep, support_dep]),
  priority: 100,
  timeout: 0,
)
