foreach name, deps : {
  'dice': model_dep,
  'import': model_dep,
  'files': model_dep,
  'forecast': support_dep,
  'paper': paint_dep,
  'builder': app_dep,
  'map': app_dep,
  'battle': app_dep,
}
  c_benchmarks += {
    'source': files('bench-' + name + '.c')[0],
    'deps': deps,
    'display': name in ['builder', 'map', 'battle'],
  }
endforeach
