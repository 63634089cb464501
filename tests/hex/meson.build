foreach source : files('test-hex.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': support_dep }
endforeach
