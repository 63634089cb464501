c_tests += { 'source': files('test-instruction.c')[0], 'suite': 'model', 'deps': order_parser_dep }
c_tests += { 'source': files('test-chart.c')[0], 'suite': 'model', 'deps': paint_dep }

foreach script : files('test_commands.py', 'test_locale.py', 'test_manual.py', 'test_play.py')
  test(
    fs.stem(script),
    find_program('python3'),
    args: ['-B', script],
    depends: [muster_cli, catalogues],
    env: { 'MUSTER_CLI': muster_cli.full_path(), 'PYTHONPATH': meson.current_source_dir() / '..' },
    suite: 'model',
    protocol: 'tap',
    timeout: 600,
  )
endforeach

benchmark(
  'bench-cli',
  find_program('python3'),
  args: [files('../bench/bench-cli.py'), muster_cli],
  timeout: 1800,
  verbose: true,
)
