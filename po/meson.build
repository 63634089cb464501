# build-aux/update-po keeps POTFILES and the catalogues up to date.
i18n.gettext(meson.project_name(), preset: 'glib')
