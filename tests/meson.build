test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

subdir('support')

# Each folder adds { 'source': FILE, 'suite': NAME, 'deps': [...] } to these.
c_tests = []
c_benchmarks = []
foreach folder : [
  'base',
  'dice',
  'hex',
  'army',
  'battle',
  'rules',
  'tactics',
  'import',
  'files',
  'paint/map',
  'paint/paper',
  'cli',
  'app',
  'gui',
  'fuzz',
  'bench',
]
  subdir(folder)
endforeach

foreach entry : c_tests
  name = fs.stem(entry['source'])
  test(
    name,
    executable(name, entry['source'], dependencies: entry['deps'], build_by_default: false),
    suite: entry['suite'],
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach entry : c_benchmarks
  name = fs.stem(entry['source'])
  program = executable(name, entry['source'], dependencies: entry['deps'], build_by_default: false)
  display = entry.get('display', false)
  benchmark(
    name,
    display ? find_program('gui/desktop.py') : program,
    args: display ? program : [],
    env: display ? { 'MUSTER_SCREEN': '1600x900' } : test_env,
    timeout: 600,
    verbose: true,
  )
endforeach
