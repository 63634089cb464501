# The distribution's own Python, which is the one that has pyatspi.
python = find_program('/usr/bin/python3', 'python3', required: false)

if python.found()
  gui_tests = run_command(
    python,
    '-c', 'import glob, sys; print(*sorted(glob.glob("test_*.py", root_dir=sys.argv[1])))',
    meson.current_source_dir(),
    check: true,
  )
  foreach script : gui_tests.stdout().split()
    test(
      fs.stem(script),
      python,
      args: ['-B', files(script)],
      depends: [muster, muster_cli, compiled_schemas],
      env: { 'MUSTER': muster.full_path() },
      suite: 'gui',
      protocol: 'tap',
      timeout: 600,
      priority: 1,
    )
  endforeach

  benchmark(
    'bench-startup',
    files('desktop.py'),
    args: [
      python.full_path(),
      files('../bench/bench-startup.py'),
      muster,
      executable(
        'empty-window',
        '../bench/empty-window.c',
        dependencies: adwaita_dep,
        build_by_default: false,
      ),
    ],
    timeout: 600,
    verbose: true,
  )

  benchmark(
    'bench-window',
    python,
    args: ['-B', files('../bench/bench-window.py')],
    depends: [muster, muster_cli, compiled_schemas],
    env: { 'MUSTER': muster.full_path(), 'PYTHONPATH': meson.current_source_dir() },
    timeout: 900,
    verbose: true,
  )
endif
