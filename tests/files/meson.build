files_support_dep = declare_dependency(
  link_with: static_library(
    'files-support',
    'files-support.c',
    dependencies: model_dep,
    build_by_default: false,
  ),
  dependencies: model_dep,
)

foreach source : files(
  'test-army-format.c',
  'test-battle-format.c',
  'test-file-limits.c',
  'test-kill.c',
  'test-library-faults.c',
  'test-library.c',
  'test-stored.c',
)
  c_tests += { 'source': source, 'suite': 'model', 'deps': files_support_dep }
endforeach
