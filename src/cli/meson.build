# The order parser does no input or output, so the tests and the fuzzer link it by itself.
order_parser_sources = files(
  'muster-area-words.c',
  'muster-house-words.c',
  'muster-instruction.c',
  'muster-reinforcement-words.c',
  'muster-words.c',
)
order_parser_dep = declare_dependency(
  link_with: static_library('muster-orders', order_parser_sources, dependencies: model_dep),
  dependencies: model_dep,
)

muster_cli = executable(
  'muster-cli',
  'main.c',
  'muster-call.c',
  'muster-command-balance.c',
  'muster-command-bestiary.c',
  'muster-command-export.c',
  'muster-command-forecast.c',
  'muster-command-import.c',
  'muster-command-new.c',
  'muster-command-odds.c',
  'muster-command-play.c',
  'muster-command-print.c',
  'muster-command-roll.c',
  'muster-command-show.c',
  'muster-command-survivors.c',
  'muster-command-tables.c',
  'muster-state-json.c',
  'muster-terminal.c',
  dependencies: [order_parser_dep, paint_dep],
  install: true,
)
