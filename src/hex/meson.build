model_sources += files()
if fs.exists('muster-map-generator.c')
  model_sources += files('muster-map-generator.c')
endif
