/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"
#include "tactics/muster-commander.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_INSTRUCTION_NOTHING, /* a blank line or a comment */
  MUSTER_INSTRUCTION_ORDER,
  MUSTER_INSTRUCTION_AUTO,
  MUSTER_INSTRUCTION_UNDO,
  MUSTER_INSTRUCTION_REDO,
} MusterInstructionKind;

/* One line of a script. */
typedef struct {
  MusterInstructionKind kind;
  MusterOrder *order; /* (owned) (nullable) */
  MusterStint stint;
} MusterInstruction;

/* Returns: (transfer full) (nullable): the army in the file at @path */
typedef MusterArmy *(*MusterArmyLoadFunc) (const char *path, gpointer data, GError **error);

/* What the names in a line refer to. */
typedef struct {
  const MusterState *state;
  MusterBestiary *bestiary;     /* these two are for reinforcements */
  MusterArmyLoadFunc load_army; /* (nullable) */
  gpointer data;
} MusterScope;

/* Reads @line, which may be any bytes, splitting its words as a shell does. It does no input or
 * output, and does not ask whether the rules allow the order.
 *
 * @self: (out caller-allocates): clear it afterwards */
gboolean muster_instruction_parse (MusterInstruction *self, const char *line,
                                   const MusterScope *scope, GError **error);
void muster_instruction_clear (MusterInstruction *self);

/* Returns: (transfer full): how each order is written, one a line */
char *muster_instruction_list_usage (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterInstruction, muster_instruction_clear)

G_END_DECLS
