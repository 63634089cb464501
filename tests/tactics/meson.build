foreach source : files('test-balance.c', 'test-commander.c', 'test-forecast.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': support_dep }
endforeach
