# Each has a folder here for its templates and styles, and one in src/app for its code.
features = ['battle', 'builder', 'creatures', 'dice', 'map', 'plan', 'print']

ui_resources = []
foreach folder : features + ['window']
  ui_resources += gnome.compile_resources(
    folder + '-resources',
    folder / 'resources.xml',
    source_dir: '.',
    c_name: 'muster_ui_' + folder,
  )
endforeach
