foreach source : files('test-fixed.c', 'test-text.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': model_dep }
endforeach
