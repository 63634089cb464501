# The tests read the PDFs back with Poppler, which Muster itself does not need.
poppler_dep = dependency('poppler-glib', required: false)
if poppler_dep.found()
  proof_dep = declare_dependency(sources: files('proof.c'), dependencies: [paint_dep, poppler_dep])
  foreach source : files('test-cards.c', 'test-paper-files.c', 'test-sheets.c')
    c_tests += { 'source': source, 'suite': 'model', 'deps': proof_dep }
  endforeach
endif
