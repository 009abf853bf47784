subdir('link')
subdir('search')
subdir('frames')
