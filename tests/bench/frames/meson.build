benchmark('frames', executable('bench-frames', 'bench-frames.c', dependencies: render_dep))
