benchmark('paths', executable('bench-paths', 'bench-paths.c', dependencies: analysis_dep))
