app_sources += files(
  'muster-backdrop.c',
  'muster-look.c',
  'muster-map-camera.c',
  'muster-map-chooser.c',
  'muster-map-dialog.c',
  'muster-map-input.c',
  'muster-map-overlay.c',
  'muster-map-view.c',
  'muster-setup-bar.c',
  'muster-tiles.c',
  'muster-token-icon.c',
)
