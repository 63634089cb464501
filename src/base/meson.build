model_sources += files(
  'muster-enum.c',
  'muster-error.c',
  'muster-fixed.c',
  'muster-json-cursor.c',
  'muster-json-scan.c',
  'muster-json-writer.c',
  'muster-json.c',
  'muster-program.c',
  'muster-text.c',
)
