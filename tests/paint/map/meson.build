foreach source : files('test-grid.c', 'test-ground.c', 'test-map-generator.c', 'test-scene.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': paint_dep }
endforeach
