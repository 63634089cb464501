foreach source : files('test-fixed.c', 'test-json.c', 'test-text.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': model_dep }
endforeach
