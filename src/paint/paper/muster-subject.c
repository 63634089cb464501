/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-subject.h"

#include "battle/muster-setup.h"

static void
subject_clear (gpointer data)
{
  MusterSubject *self = data;

  if (muster_subject_is_battle (self))
    muster_state_free (self->state);
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    g_clear_pointer (&self->by_rules[i], muster_state_free);
  g_clear_pointer (&self->chronicle, muster_chronicle_free);
  g_clear_pointer (&self->picture, muster_picture_unref);
  g_free (self->name);
}

MusterSubject *
muster_subject_new_for_army (MusterArmy *army, const MusterHouseRules *house)
{
  MusterSubject *self = g_atomic_rc_box_new0 (MusterSubject);

  self->name = g_strdup (muster_army_get_name (army));
  self->banner = muster_army_get_banner (army);
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    self->by_rules[i] = muster_state_new_for_army (muster_rule_sets_get (i), house, army);
  self->state = self->by_rules[0];
  return self;
}

MusterSubject *
muster_subject_new_for_battle (MusterBattle *battle, MusterPicture *picture)
{
  MusterSubject *self = g_atomic_rc_box_new0 (MusterSubject);

  self->name = g_strdup (muster_battle_get_name (battle));
  self->state = muster_state_copy (muster_battle_get_state (battle));
  self->chronicle = muster_battle_to_chronicle (battle);
  self->picture = picture != NULL ? muster_picture_ref (picture) : NULL;
  return self;
}

MusterSubject *
muster_subject_ref (MusterSubject *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_subject_unref (MusterSubject *self)
{
  g_atomic_rc_box_release_full (self, subject_clear);
}

int
muster_subject_get_side (const MusterSubject *self, MusterPieceId id)
{
  return muster_subject_is_battle (self) ? self->state->pieces[id].side : (int) self->banner;
}

static MusterProfile *
describe_from_sheets (const MusterState *state, MusterPieceId id, MusterRules *rules)
{
  const MusterRecord *record = state->pieces[id].record;
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, id);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new ();
  MusterProfile *profile;

  for (guint i = 0; i < heroes->len; i++)
    g_ptr_array_add (sheets, state->pieces[g_array_index (heroes, MusterPieceId, i)].record->hero);
  if (record->hero != NULL)
    profile = muster_profile_new_for_hero (rules, &state->house, record->hero, record->army);
  else
    profile =
        muster_profile_new_for_unit (rules, &state->house, record->unit, sheets, record->army);

  /* The battle may have numbered a namesake. */
  g_free (profile->name);
  profile->name = g_strdup (record->name);
  return profile;
}

MusterProfile *
muster_subject_describe (const MusterSubject *self, MusterPieceId id, MusterRules *rules)
{
  if (self->state->rules == rules)
    return muster_profile_new (self->state, id);
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    if (self->by_rules[i] != NULL && self->by_rules[i]->rules == rules)
      return muster_profile_new (self->by_rules[i], id);
  return describe_from_sheets (self->state, id, rules);
}
