c_tests += { 'source': files('test-tally.c')[0], 'suite': 'app', 'deps': app_dep }
