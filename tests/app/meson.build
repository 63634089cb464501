subdir('builder')

c_tests += { 'source': files('test-markdown.c')[0], 'suite': 'app', 'deps': app_dep }

foreach script : files('test_installed_data.py', 'test_layers.py', 'test_translations.py')
  test(
    fs.stem(script),
    find_program('python3'),
    args: ['-B', script],
    env: { 'PYTHONPATH': meson.project_source_root() / 'tests' },
    suite: 'project',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

validator = find_program('desktop-file-validate', required: false)
if validator.found()
  test('validate-desktop-file', validator, args: desktop_file, suite: 'project')
endif

validator = find_program('appstreamcli', required: false)
if validator.found()
  options = ['validate', '--no-net']
  if validator.version().version_compare('>= 1.0')
    # The project has no home page to name.
    options += '--override=url-homepage-missing=info'
  endif
  test('validate-metainfo', validator, args: [options, metainfo_file], suite: 'project')
endif

test(
  'validate-schema',
  find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  suite: 'project',
)
