/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/formats/muster-mapping.h"

G_BEGIN_DECLS

/* A Foundry VTT actor stores no AC and no bonus to hit: they follow from its scores and items. */
typedef struct {
  MusterDraft *draft; /* with its scores read */
  JsonNode *system;
  GPtrArray *items; /* (element-type JsonNode) */
  int proficiency;
} MusterFoundryActor;

/* Returns: (nullable): the figures of an actor or an item */
JsonNode *muster_foundry_get_system (JsonNode *document);

/* @key: "str" or the like, or "spellcasting". Returns: its modifier, or 0 */
int muster_foundry_get_modifier (const MusterFoundryActor *self, const char *key);

/* Puts figures in place of references, and adds them up: "1d8 + @mod + 1" becomes "1d8+4".
 *
 * Returns: (transfer full) (nullable): NULL, with a problem reported, unless it is a plain sum */
char *muster_foundry_resolve (const MusterFoundryActor *self, const char *formula, int modifier);

/* The same, for a formula without dice. A blank one is 0. */
int muster_foundry_evaluate (const MusterFoundryActor *self, const char *formula, int modifier);

/* Words @item as a stat block would, and hands it to the draft. */
void muster_foundry_read_item (const MusterFoundryActor *self, JsonNode *item);

G_END_DECLS
