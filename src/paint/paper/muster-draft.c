/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-draft.h"

#include "battle/muster-survivors.h"

#include <glib/gi18n.h>

void
muster_draft_turn (MusterDraft *self)
{
  double width = self->width;

  self->width = self->height;
  self->height = width;
}

MusterFace *
muster_draft_add_page (MusterDraft *self)
{
  MusterFace *page = muster_face_new (self->width, self->height);

  g_ptr_array_add (self->pages, page);
  return page;
}

MusterProfile *
muster_draft_describe (const MusterDraft *self, MusterPieceId id, MusterRules *rules)
{
  const MusterState *state = self->subject->state;
  MusterProfile *profile = muster_subject_describe (self->subject, id, rules);
  MusterStatus status = state->pieces[id].status;

  if (status != MUSTER_STATUS_ACTIVE && status != MUSTER_STATUS_EMBEDDED && rules == state->rules) {
    g_autofree char *fate = muster_survivors_describe_fate (state, id);

    muster_profile_add_section (profile, _ ("Fate"));
    muster_profile_add_line (profile, fate, "", "");
  }
  if (self->options->for_players) {
    g_free (profile->notes);
    profile->notes = g_strdup ("");
  }
  return profile;
}
