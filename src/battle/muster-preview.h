/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-d20.h"
#include "battle/muster-order.h"
#include "dice/muster-odds.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_TONE_NOTHING,
  MUSTER_TONE_SOME,
  MUSTER_TONE_MUCH,
  MUSTER_TONE_ALL,
} MusterTone;

typedef struct {
  char *label; /* "Loses 2 BR" */
  MusterTone tone;
  double chance;
} MusterOutcome;

/* The exact odds of an order, before it is given. Text is translated and plain. */
typedef struct {
  char *title;          /* "Bone Bows against Town Watch" */
  char *roll;           /* "d20 + 15 against d20 + 12" */
  GPtrArray *modifiers; /* (element-type utf8): each thing that bears on the roll or the damage */
  GArray *outcomes;     /* (element-type MusterOutcome): their chances sum to 1 */
  GPtrArray *remarks;   /* (element-type utf8): "The dice no longer matter" */
  MusterOdds *loss;     /* (nullable): of the target's strength, where there are many amounts */
  double mean_loss;
  double eliminates; /* the chance that the target leaves the map */
} MusterPreview;

/* Returns: (transfer full) (nullable): the odds of an Attack, Breakthrough or Disengage; NULL if
 * the order would be refused or needs no dice */
MusterPreview *muster_preview_new (const MusterState *state, const MusterOrder *order);
void muster_preview_free (MusterPreview *self);

/* For the rules. Takes @label, and leaves out what cannot happen. */
void muster_preview_add_outcome (MusterPreview *self, char *label, MusterTone tone, double chance);
void muster_preview_add_modifier (MusterPreview *self, char *phrase);
void muster_preview_add_roll (MusterPreview *self, const MusterD20 *roll);
void muster_preview_set_contest (MusterPreview *self, const MusterD20 *attack,
                                 const MusterD20 *defence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPreview, muster_preview_free)

G_END_DECLS
