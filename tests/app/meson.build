c_tests += { 'source': files('test-markdown.c')[0], 'suite': 'app', 'deps': app_dep }

foreach script : files('test_layers.py', 'test_translations.py')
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

foreach validator : [
  ['desktop-file', 'desktop-file-validate', [desktop_file]],
  # The project has no home page to name, which later validators warn of.
  [
    'metainfo',
    'appstreamcli',
    ['validate', '--no-net', '--override=url-homepage-missing=info', metainfo_file],
  ],
  ['schema', 'glib-compile-schemas', ['--strict', '--dry-run', meson.project_source_root() / 'data']],
]
  program = find_program(validator[1], required: false)
  if program.found()
    test('validate-' + validator[0], program, args: validator[2], suite: 'project')
  endif
endforeach
