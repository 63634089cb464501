foreach source : files(
  'test-army-edit.c',
  'test-army-history.c',
  'test-army.c',
  'test-bestiary.c',
  'test-creature.c',
  'test-hero.c',
  'test-troop-phrase.c',
  'test-unit.c',
)
  c_tests += { 'source': source, 'suite': 'model', 'deps': model_dep }
endforeach
