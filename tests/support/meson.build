support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'field.c',
    'plain-commander.c',
    include_directories: include_directories('..'),
    dependencies: model_dep,
    build_by_default: false,
  ),
  include_directories: include_directories('..'),
  dependencies: model_dep,
)
