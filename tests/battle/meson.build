foreach source : files('test-battle.c', 'test-log.c', 'test-preview.c', 'test-properties.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': support_dep }
endforeach
