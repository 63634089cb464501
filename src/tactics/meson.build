model_sources += files(
  'muster-balance.c',
  'muster-commander.c',
  'muster-footwork.c',
  'muster-forecast.c',
  'muster-ground.c',
  'muster-march.c',
  'muster-outlook.c',
  'muster-prospects.c',
  'muster-stalemate.c',
  'muster-stance.c',
  'muster-stint.c',
)
