window_tests += [
]
