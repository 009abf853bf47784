link_reference = files('reference.c')
test_programs += [
]
