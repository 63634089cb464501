app_sources += files(
  'muster-chance-row.c',
  'muster-chances.c',
  'muster-forecast-dialog.c',
  'muster-likely-armies.c',
  'muster-new-battle-dialog.c',
  'muster-prospects-panel.c',
  'muster-plan-tasks.c',
  'muster-side-group.c',
)
