/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-documents.h"

#include "cli/muster-instruction.h"

#define BATTLE_FORMAT \
  "{\"format\": \"muster-battle\", \"rules\": \"%s\", \"map\": {\"columns\": 8, \"rows\": 6," \
  " \"hexes\": [{\"at\": \"B3\", \"terrain\": \"gate\"}]}, \"sides\": [" \
  "{\"name\": \"Horde\", \"heroes\": [{\"name\": \"Gorza\", \"at\": \"A1\"}], \"units\": [" \
  " {\"at\": \"C3\", \"initiative\": 30, \"troops\": [{\"creature\": \"Orc\", \"count\": 44}]}]}," \
  "{\"name\": \"Town\", \"units\": [" \
  " {\"at\": \"E3\", \"troops\": [{\"creature\": \"Guard\", \"count\": 100}]}]}]}"

static MusterSnapshot *
make_battle (const char *rules)
{
  char *text = g_strdup_printf (BATTLE_FORMAT, rules);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (MusterDocument) document =
      muster_document_parse (bytes, "Battle", fuzz_get_bestiary (), NULL);

  muster_roller_init_seeded (muster_battle_get_roller (document->battle), 1);
  muster_battle_give (document->battle, &(MusterOrder){ .kind = MUSTER_ORDER_START }, NULL, NULL);
  return muster_snapshot_new (document);
}

static void
obey (MusterBattle *battle, const char *line)
{
  MusterScope scope = { muster_battle_get_state (battle), fuzz_get_bestiary () };
  g_auto (MusterInstruction) instruction = { 0 };
  g_autoptr (GError) error = NULL;

  if (!muster_instruction_parse (&instruction, line, &scope, &error))
    fuzz_check_error (error);
  else if (instruction.kind == MUSTER_INSTRUCTION_ORDER)
    muster_battle_give (battle, instruction.order, NULL, NULL);
  else if (instruction.kind == MUSTER_INSTRUCTION_UNDO)
    muster_battle_undo (battle);
  else if (instruction.kind == MUSTER_INSTRUCTION_REDO)
    muster_battle_redo (battle);
}

/* A script that gives no order has nothing new to log or to save. */
static void
run_script (const MusterSnapshot *start, GStrv lines)
{
  g_autoptr (MusterDocument) document = muster_snapshot_to_document (start, NULL);
  guint n_entries = muster_battle_count_entries (document->battle);

  muster_roller_init_seeded (muster_battle_get_roller (document->battle), 1);
  for (guint i = 0; lines[i] != NULL; i++)
    obey (document->battle, lines[i]);
  if (muster_battle_count_entries (document->battle) > n_entries) {
    fuzz_check_log (document->battle);
    fuzz_check_saving (document);
  }
}

/* The length of the input chooses the rule set. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char *const rules[] = { "battle-rating", "hit-dice" };
  static MusterSnapshot *starts[G_N_ELEMENTS (rules)];
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gsize choice = size % G_N_ELEMENTS (rules);

  if (starts[choice] == NULL)
    starts[choice] = make_battle (rules[choice]);
  run_script (starts[choice], lines);
  return 0;
}
