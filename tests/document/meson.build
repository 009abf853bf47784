test_programs += [
  ['document', files('test-document.c'), document_dep],
  ['storage', files('test-storage.c'), document_dep],
]
