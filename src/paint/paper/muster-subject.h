/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-picture.h"
#include "battle/muster-battle.h"
#include "rules/muster-rule-sets.h"

G_BEGIN_DECLS

/* An army or a battle as it was when the GM asked to print it. It is immutable and counted, so
 * threads may share it. */
typedef struct {
  char *name;
  MusterState *state;
  MusterState *by_rules[MUSTER_N_RULE_SETS]; /* of an army, the first of which is @state */
  guint banner;                              /* of an army */
  MusterChronicle *chronicle;                /* NULL for an army */
  MusterPicture *picture;                    /* (nullable) */
} MusterSubject;

MusterSubject *muster_subject_new_for_army (MusterArmy *army, const MusterHouseRules *house);

/* @picture: (nullable): the picture that the battle's backdrop names */
MusterSubject *muster_subject_new_for_battle (MusterBattle *battle, MusterPicture *picture);
MusterSubject *muster_subject_ref (MusterSubject *self);
void muster_subject_unref (MusterSubject *self);

static inline gboolean
muster_subject_is_battle (const MusterSubject *self)
{
  return self->chronicle != NULL;
}

/* Returns: the side whose colour and shape a piece wears */
int muster_subject_get_side (const MusterSubject *self, MusterPieceId id);

/* Under rules other than a battle's own, the piece is described as it took the field.
 *
 * Returns: (transfer full) */
MusterProfile *muster_subject_describe (const MusterSubject *self, MusterPieceId id,
                                        MusterRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSubject, muster_subject_unref)

G_END_DECLS
