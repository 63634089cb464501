/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-morale.h"

#include <glib/gi18n.h>

const char muster_roster_reason[] = N_ ("From the roster");

static const struct {
  const char *reason;
  int shift;
} usual_factors[] = {
  { N_ ("Eager to fight"), 1 },    { N_ ("Good equipment"), 1 },
  { N_ ("A recent victory"), 1 },  { N_ ("A rousing speech"), 1 },
  { N_ ("Poorly treated"), -1 },   { N_ ("At odds with an ally"), -1 },
  { N_ ("Little or no pay"), -1 }, { N_ ("No stake in the outcome"), -1 },
  { N_ ("Badly led"), -1 },        { N_ ("A daunting foe"), -1 },
  { N_ ("Poor equipment"), -1 },   { N_ ("A recent defeat"), -1 },
};

int
muster_rung_shift (int rung, int shift)
{
  return CLAMP (rung + shift, -MUSTER_TOP_RUNG, MUSTER_TOP_RUNG);
}

const char *
muster_rung_label (int rung)
{
  static const char *const labels[] = {
    NC_ ("morale", "Openly rebellious"), NC_ ("morale", "Mutinous"),
    NC_ ("morale", "Disgruntled"),       NC_ ("morale", "Shaky"),
    NC_ ("morale", "Typical"),           NC_ ("morale", "Motivated"),
    NC_ ("morale", "Stalwart"),          NC_ ("morale", "Fanatic"),
    NC_ ("morale", "Unbreakable"),
  };

  g_return_val_if_fail (ABS (rung) <= MUSTER_TOP_RUNG, NULL);

  return g_dpgettext2 (NULL, "morale", labels[rung + MUSTER_TOP_RUNG]);
}

guint
muster_usual_factor_count (void)
{
  return G_N_ELEMENTS (usual_factors);
}

const char *
muster_usual_factor_get (guint index, int *shift)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (usual_factors), NULL);

  if (shift != NULL)
    *shift = usual_factors[index].shift;
  return usual_factors[index].reason;
}

gboolean
muster_factor_is_usual (const MusterFactor *factor, guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (usual_factors), FALSE);

  return factor->shift == usual_factors[index].shift &&
         (g_str_equal (factor->reason, usual_factors[index].reason) ||
          g_str_equal (factor->reason, _ (usual_factors[index].reason)));
}

const char *
muster_reason_label (const char *reason)
{
  gboolean is_ours = g_str_equal (reason, muster_roster_reason);

  for (guint i = 0; i < G_N_ELEMENTS (usual_factors); i++)
    is_ours |= g_str_equal (reason, usual_factors[i].reason);
  return is_ours ? _ (reason) : reason;
}
