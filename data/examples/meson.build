data_resources += gnome.compile_resources(
  'examples-resources',
  'resources.xml',
  c_name: 'muster_examples',
)
