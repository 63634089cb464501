model_sources += files(
  'muster-hex.c',
  'muster-map-generator.c',
  'muster-map.c',
)
