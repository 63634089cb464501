paint_sources = files('muster-emblem.c', 'muster-palette.c')
if fs.exists('muster-chart.c')
  paint_sources += files('muster-chart.c')
endif
subdir('map')
subdir('paper')

paint_deps = [model_dep, cairo_dep, pango_dep, pixbuf_dep]
paint_dep = declare_dependency(
  link_with: static_library('muster-paint', paint_sources, dependencies: paint_deps),
  dependencies: paint_deps,
)
