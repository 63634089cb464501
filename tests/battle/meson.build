foreach source : files('test-log.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': model_dep }
endforeach
