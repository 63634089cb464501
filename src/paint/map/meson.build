paint_sources += files(
  'muster-audience.c',
  'muster-grid.c',
  'muster-ground.c',
  'muster-lettering.c',
  'muster-marks.c',
  'muster-nature.c',
  'muster-picture.c',
  'muster-replay.c',
  'muster-scene.c',
  'muster-survey.c',
  'muster-token.c',
  'muster-works.c',
)
