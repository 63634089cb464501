data_resources += gnome.compile_resources(
  'muster-srd-resources',
  'resources.xml',
  c_name: 'muster_srd',
)
