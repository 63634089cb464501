project(
  'muster',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.muster.Muster'

math_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
cairo_dep = dependency('cairo-pdf')
pango_dep = dependency('pangocairo')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-DG_LOG_DOMAIN="Muster"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their caller passes, and tables leave out their zeroes.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    # Plural formats come from the catalogue, where msgfmt checks them.
    '-Wno-format-nonliteral',
  ),
  language: 'c',
)

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
subdir('tests')
