model_sources += files('muster-file.c')
