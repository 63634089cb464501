app_sources += files('muster-dice-panel.c', 'muster-odds-chart.c')
