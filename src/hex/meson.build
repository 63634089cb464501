model_sources += files('muster-hex.c', 'muster-map.c')
if fs.exists('muster-map-generator.c')
  model_sources += files('muster-map-generator.c')
endif
