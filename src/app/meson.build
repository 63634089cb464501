app_sources = files(
  'muster-about.c',
  'muster-application.c',
  'muster-damage-page.c',
  'muster-dialog.c',
  'muster-dialogs.c',
  'muster-help.c',
  'muster-house-rules-editor.c',
  'muster-markdown.c',
  'muster-preferences.c',
  'muster-recovery.c',
  'muster-settings.c',
  'muster-shortcuts.c',
  'muster-sidebar.c',
  'muster-spin-row.c',
  'muster-switch-row.c',
  'muster-view.c',
  'muster-widgets.c',
  'muster-window-actions.c',
  'muster-window-files.c',
  'muster-window.c',
)
foreach feature : features
  subdir(feature)
endforeach

app_deps = [paint_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  # Whole, because nothing calls the resources: they register themselves.
  link_whole: static_library(
    'muster-app',
    app_sources,
    ui_resources,
    c_args: '-DSCHEMADIR="@0@"'.format(get_option('prefix') / schema_dir),
    dependencies: app_deps,
  ),
  dependencies: app_deps,
)

muster = executable(
  'muster',
  'main.c',
  compiled_schemas,
  dependencies: app_dep,
  install: true,
  win_subsystem: 'windows',
)
