app_sources = files(
  'muster-dialog.c',
  'muster-dialogs.c',
  'muster-house-rules-editor.c',
  'muster-spin-row.c',
  'muster-switch-row.c',
  'muster-view.c',
)
foreach feature : features
  subdir(feature)
endforeach

app_deps = [paint_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  # Whole, because nothing calls the resources: they register themselves.
  link_whole: static_library('muster-app', app_sources, ui_resources, dependencies: app_deps),
  dependencies: app_deps,
)
