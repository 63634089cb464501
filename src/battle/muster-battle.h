/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-chronicle.h"
#include "battle/muster-rules.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_BATTLE (muster_battle_get_type ())

/* A battle: its set-up, its history, and the state that they lead to. Before the start, orders edit
 * the set-up: they undo, but the log does not tell of them.
 *
 * Properties: name; read-only can-undo, can-redo, round, position.
 *
 * Signals:
 * - changed (): anything that is stored has changed. Pointers to the old state are now void.
 * - played (MusterEntry *entry): just before changed, with what an order did, for animation.
 * - discarding (): undone history is about to be dropped for a new order. */
G_DECLARE_FINAL_TYPE (MusterBattle, muster_battle, MUSTER, BATTLE, GObject)

/* @setup: (transfer full) */
MusterBattle *muster_battle_new (const char *name, MusterState *setup);

/* Checks each event as it replays them, so @chronicle may come from anywhere. */
MusterBattle *muster_battle_new_from_chronicle (const MusterChronicle *chronicle, GError **error);

/* Returns: (transfer full): shares the entries, so it is cheap */
MusterChronicle *muster_battle_to_chronicle (MusterBattle *self);

const char *muster_battle_get_name (MusterBattle *self);
void muster_battle_set_name (MusterBattle *self, const char *name);

/* The picture belongs to the present set-up: later ones inherit it, and undo brings back an earlier
 * one's. */
const MusterBackdrop *muster_battle_get_backdrop (MusterBattle *self);
void muster_battle_set_backdrop (MusterBattle *self, const MusterBackdrop *backdrop);

const MusterState *muster_battle_get_state (MusterBattle *self);
const MusterState *muster_battle_get_setup (MusterBattle *self);

/* Puts @setup (transfer full) in place of the set-up, as a step of undo. Only in round 0. */
void muster_battle_set_setup (MusterBattle *self, MusterState *setup);

/* Dice. The generator is seeded at random unless it is replaced through this. */
MusterRoller *muster_battle_get_roller (MusterBattle *self);
gboolean muster_battle_get_side_rolls (MusterBattle *self, int side);
void muster_battle_set_side_rolls (MusterBattle *self, int side, gboolean at_table);
gboolean muster_battle_get_hero_rolls (MusterBattle *self, const char *name);
void muster_battle_set_hero_rolls (MusterBattle *self, const char *name, gboolean at_table);

/* The next roll that the table must make. */
typedef struct {
  char *question; /* "Brenna: d20 + 9" */
  char *purpose;  /* "Attack" */
  int count;
  int faces;
  gboolean sum_will_do;
} MusterNeed;

/* After MUSTER_REFUSED_NEEDS_DICE: add the answer to @typed, and give the same order again. */
const MusterNeed *muster_battle_get_need (MusterBattle *self);

/* Gives @order, or refuses it with a MUSTER_REFUSAL error and changes nothing.
 *
 * @typed: (nullable) (element-type MusterTyped): the table's dice so far, for this order */
gboolean muster_battle_give (MusterBattle *self, const MusterOrder *order, const GArray *typed,
                             GError **error);

/* The same for several orders that make one entry: all of them, or none. */
typedef MusterRefusal (*MusterPlayFunc) (MusterPlay *play, gpointer data);
gboolean muster_battle_run (MusterBattle *self, MusterPlayFunc func, gpointer data,
                            const GArray *typed, GError **error);

/* Between these, changed is held back and played is not emitted. They nest. */
void muster_battle_freeze (MusterBattle *self);
void muster_battle_thaw (MusterBattle *self);

/* History. The entries before the position are done, and the rest undone. */
guint muster_battle_get_position (MusterBattle *self);
guint muster_battle_count_entries (MusterBattle *self);
const MusterEntry *muster_battle_get_entry (MusterBattle *self, guint index);
gboolean muster_battle_can_undo (MusterBattle *self);
gboolean muster_battle_can_redo (MusterBattle *self);
void muster_battle_undo (MusterBattle *self);
void muster_battle_redo (MusterBattle *self);

/* Undoes or redoes up to @position. Going to 0 is a restart that can be redone. */
void muster_battle_seek (MusterBattle *self, guint position);

/* Returns: (transfer full): the state after the first @position entries. Changes nothing. */
MusterState *muster_battle_look_back (MusterBattle *self, guint position);

/* Replaces about the first @n_entries by one that leads to the same state, to keep a file within
 * its limits. Returns: FALSE if there was nothing to fold */
gboolean muster_battle_fold (MusterBattle *self, guint n_entries);

G_END_DECLS
