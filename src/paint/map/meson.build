paint_sources += files('muster-grid.c')
