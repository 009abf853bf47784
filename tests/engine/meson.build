test_programs += [
]
