includes = include_directories('.', '..')

# The model is built without the flags of Cairo or GTK, so it cannot come to depend on them.
model_sources = []
foreach folder : ['base', 'dice', 'hex', 'army', 'battle', 'rules', 'tactics', 'import', 'files']
  subdir(folder)
endforeach

model_deps = [gio_dep, json_dep, csv_dep, math_dep, dependency('threads')]
model_dep = declare_dependency(
  link_with: static_library(
    'muster-model',
    model_sources,
    data_resources,
    include_directories: includes,
    dependencies: model_deps,
  ),
  include_directories: includes,
  dependencies: model_deps,
)

subdir('paint')
subdir('cli')
subdir('app')
