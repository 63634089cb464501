/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-documents.h"

#include "tactics/muster-commander.h"

#define N_TURNS 4

/* Events that left the state out of range would bring down the log, the rules or the commander. */
static void
play_on (MusterBattle *battle)
{
  g_autoptr (MusterCommander) commander = muster_commander_new ();

  muster_roller_init_seeded (muster_battle_get_roller (battle), 1);
  muster_battle_seek (battle, muster_battle_count_entries (battle));
  muster_battle_give (battle, &(MusterOrder){ .kind = MUSTER_ORDER_START }, NULL, NULL);
  for (int i = 0; i < N_TURNS && muster_state_is_in_play (muster_battle_get_state (battle)); i++)
    muster_battle_run (battle, muster_commander_play_turn, commander, NULL, NULL);
  fuzz_check_log (battle);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDocument) document =
      muster_document_parse (bytes, "File", fuzz_get_bestiary (), &error);

  if (document == NULL) {
    fuzz_check_error (error);
    return 0;
  }

  fuzz_check_saving (document);
  if (document->battle != NULL)
    play_on (document->battle);
  return 0;
}
