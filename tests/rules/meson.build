scene_dep = declare_dependency(
  link_with: static_library(
    'scene',
    'scene.c',
    'scene-cast.c',
    'scene-figures.c',
    dependencies: [support_dep, order_parser_dep],
    build_by_default: false,
  ),
  dependencies: [support_dep, order_parser_dep],
)

foreach source : files('test-rule-scenes.c', 'test-rule-tables.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': scene_dep }
endforeach
