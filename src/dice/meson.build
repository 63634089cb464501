model_sources += files(
  'muster-dice-odds.c',
  'muster-dice-parser.c',
  'muster-dice-roll.c',
  'muster-dice-text.c',
  'muster-dice.c',
  'muster-odds.c',
  'muster-roller.c',
  'muster-term-odds.c',
  'muster-term.c',
)
