can_fuzz = get_option('fuzz').require(cc.get_id() == 'clang', error_message: 'libFuzzer needs clang')

# With any compiler, each target is also a test that reads its seeds.
replay = static_library('fuzz-replay', 'replay.c', dependencies: gio_dep, build_by_default: false)

fuzzers = []
foreach name, dep : {
  'dice': model_dep,
  'document': model_dep,
  'import': model_dep,
  'order': order_parser_dep,
  'roster': model_dep,
  'stat-block': model_dep,
}
  source = files('fuzz-' + name + '.c')[0]
  c_tests += {
    'source': source,
    'suite': 'model',
    'deps': [dep, declare_dependency(link_with: replay)],
  }
  if can_fuzz.allowed()
    fuzzers += executable(
      name + '-fuzzer',
      source,
      dependencies: dep,
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach

if can_fuzz.allowed()
  alias_target('fuzzers', fuzzers)
endif
