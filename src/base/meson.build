model_sources += files('muster-enum.c', 'muster-error.c', 'muster-fixed.c', 'muster-text.c')
