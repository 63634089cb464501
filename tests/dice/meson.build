foreach source : files('test-dice.c', 'test-odds.c', 'test-roller.c')
  c_tests += { 'source': source, 'suite': 'model', 'deps': model_dep }
endforeach
