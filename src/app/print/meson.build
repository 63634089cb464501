app_sources += files(
  'muster-card-view.c',
  'muster-page-view.c',
  'muster-piece-picker.c',
  'muster-print-dialog.c',
  'muster-print-form.c',
  'muster-print-job.c',
)
