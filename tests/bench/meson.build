subdir('link')
subdir('search')
subdir('frames')
subdir('paths')
