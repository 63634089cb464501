model_sources += files(
  'muster-army-format.c',
  'muster-attack-format.c',
  'muster-creature-format.c',
  'muster-file.c',
  'muster-format.c',
  'muster-sheet-format.c',
)
