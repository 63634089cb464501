import_test_dep = declare_dependency(sources: files('import-test.c'), dependencies: model_dep)

foreach source : files(
  'test-import-actions.c',
  'test-import-formats.c',
  'test-import-text.c',
  'test-roster.c',
  'test-srd.c',
)
  c_tests += { 'source': source, 'suite': 'model', 'deps': import_test_dep }
endforeach
