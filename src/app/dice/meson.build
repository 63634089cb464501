app_sources += files('muster-dice-panel.c', 'muster-look.c', 'muster-odds-chart.c')
