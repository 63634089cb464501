/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fuzz.h"

#include "battle/muster-log.h"
#include "files/muster-creature-format.h"
#include "files/muster-snapshot.h"

static inline MusterBestiary *
fuzz_get_bestiary (void)
{
  static MusterBestiary *bestiary;

  if (bestiary == NULL)
    bestiary = muster_bestiary_new_built_in ();
  return bestiary;
}

/* Serializing reads the file back, and fails if it would be refused. */
static inline void
fuzz_check_saving (const MusterDocument *document)
{
  g_autoptr (MusterSnapshot) snapshot = muster_snapshot_new (document);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = muster_snapshot_serialize (snapshot, &error);

  g_assert_no_error (error);
  g_assert_nonnull (bytes);
}

static inline void
fuzz_check_log (MusterBattle *battle)
{
  for (guint i = 0; i < muster_battle_get_position (battle); i++) {
    const MusterEntry *entry = muster_battle_get_entry (battle, i);
    g_autoptr (GPtrArray) lines = muster_log_describe (entry, muster_battle_get_state (battle));

    g_assert_cmpuint (lines->len, ==, muster_log_count_lines (entry));
  }
}
