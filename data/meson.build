data_resources = []
subdir('bestiary')
subdir('examples')
if fs.exists('cli/meson.build')
  subdir('cli')
endif

data_dir = get_option('datadir')
schema_dir = data_dir / 'glib-2.0/schemas'
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'metainfo',
)

install_data(
  app_id + '.mime.xml',
  rename: app_id + '.xml',
  install_dir: data_dir / 'mime/packages',
)
install_data('icons' / app_id + '.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: data_dir / 'icons/hicolor/symbolic/apps',
)
install_man('muster.1')

install_data(app_id + '.gschema.xml', install_dir: schema_dir)
# The program finds this copy when it runs from the build folder.
compiled_schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
