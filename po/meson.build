# build-aux/update-po keeps POTFILES and the catalogues up to date.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
