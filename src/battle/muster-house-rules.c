/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-house-rules.h"

#include <glib/gi18n.h>

#define BR(whole) ((MusterFixed) (whole) *MUSTER_FIXED_ONE)

static const MusterHouseRules published = {
  .ratings = { 0,       5,       10,      20,      50,      BR (1),  BR (2),  BR (3),  BR (4),
               BR (5),  BR (6),  BR (8),  BR (10), BR (12), BR (16), BR (18), BR (22), BR (26),
               BR (30), BR (34), BR (38), BR (42), BR (46), BR (50), BR (54), BR (58), BR (62),
               BR (66), BR (70), BR (74), BR (78), BR (82), BR (86), BR (90) },
  .light_loss = 2,
  .heavy_loss = 5,
  .margin = 11,
  .rout_dc = 15,
  .disengage_dc = 10,
  .divisor = 1,
  .unlike_share = 50,
  .victory_morale = TRUE,
  .multiplier = 1,
};

#define NUMBER(member, least, most) \
  .offset = G_STRUCT_OFFSET (MusterHouseRules, member), .min = (least), .max = (most)
#define SWITCH(member) NUMBER (member, 0, 1), .is_switch = TRUE

static const MusterHouseOption options[] = {
  { "divisor", "battle-rating", N_ ("Divide every BR by"),
    N_ ("Keeps the d20 in play between large units"), NUMBER (divisor, 1, 100000),
    .sets_figures = TRUE },
  { "light-loss", "battle-rating", N_ ("Light loss"), N_ ("BR lost to a narrow win"),
    NUMBER (light_loss, 1, 1000) },
  { "heavy-loss", "battle-rating", N_ ("Heavy loss"), N_ ("BR lost to a wide win"),
    NUMBER (heavy_loss, 1, 1000) },
  { "margin", "battle-rating", N_ ("Margin for a heavy loss"),
    N_ ("The attacker must win by this much or more"), NUMBER (margin, 1, 100) },
  { "rout-dc", "battle-rating", N_ ("DC to stand"), N_ ("The morale check after a heavy loss"),
    NUMBER (rout_dc, 0, 40) },
  { "disengage-dc", "battle-rating", N_ ("DC to Disengage"),
    N_ ("The morale check to break away from an enemy"), NUMBER (disengage_dc, 0, 40) },
  { "hero-score", "battle-rating", N_ ("Hero BR from the score"),
    N_ ("Adds the whole primary attribute to the level, not its modifier"), SWITCH (hero_score),
    .sets_figures = TRUE },
  { "unlike-share", "battle-rating", N_ ("Share that an unlike hero adds"),
    N_ ("Per cent of the hero’s BR, in a unit of another role"), NUMBER (unlike_share, -100, 100),
    .sets_figures = TRUE },
  { "free-charge", "battle-rating", N_ ("Cavalry move 2 in any direction"),
    N_ ("Not only in a charge towards an enemy"), SWITCH (free_charge) },
  { "victory-morale", "battle-rating", N_ ("Victory lifts morale"),
    N_ ("One rung for destroying or routing an enemy"), SWITCH (victory_morale) },
  { "fight-on", "battle-rating", N_ ("Units fight on at BR 0 and below"),
    N_ ("Only a failed morale check removes them"), SWITCH (fight_on) },
  { "ua-casualties", "battle-rating", N_ ("Unearthed Arcana casualties"),
    N_ ("DC 15 or flee on first falling to half BR; DC 10 or lose a turn when a friend within 5 "
        "hexes is eliminated"),
    SWITCH (ua_casualties) },
  { "ua-position", "battle-rating", N_ ("Unearthed Arcana position"),
    N_ ("Advantage from higher ground or on a flanked target; disadvantage if it is in forest or "
        "beside two friends"),
    SWITCH (ua_position) },
  { "multiplier", "hit-dice", N_ ("Multiply all damage by"),
    N_ ("Shortens battles between large units"), NUMBER (multiplier, 1, 10000) },
  { "morale", "hit-dice", N_ ("Morale"), N_ ("DC 15 or flee on first falling to half hit points"),
    SWITCH (half_morale) },
};

const MusterHouseRules *
muster_house_rules_get_default (void)
{
  return &published;
}

static gboolean
agree (const MusterHouseRules *a, const MusterHouseRules *b, gboolean figures_only)
{
  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    if ((options[i].sets_figures || !figures_only) &&
        muster_house_option_get (&options[i], a) != muster_house_option_get (&options[i], b))
      return FALSE;
  }
  return memcmp (a->ratings, b->ratings, sizeof a->ratings) == 0;
}

gboolean
muster_house_rules_equal (const MusterHouseRules *a, const MusterHouseRules *b)
{
  return agree (a, b, FALSE);
}

gboolean
muster_house_rules_same_figures (const MusterHouseRules *a, const MusterHouseRules *b)
{
  return agree (a, b, TRUE);
}

gboolean
muster_house_rules_in_range (const MusterHouseRules *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    int value = muster_house_option_get (&options[i], self);

    if (value < options[i].min || value > options[i].max)
      return FALSE;
  }
  for (guint i = 0; i < MUSTER_N_CHALLENGES; i++) {
    if (self->ratings[i] < 0 || self->ratings[i] > MUSTER_MAX_RATING)
      return FALSE;
  }
  return TRUE;
}

const MusterHouseOption *
muster_house_options (guint *n_options)
{
  *n_options = G_N_ELEMENTS (options);
  return options;
}

const MusterHouseOption *
muster_house_option_find (const char *key)
{
  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    if (g_ascii_strcasecmp (options[i].key, key) == 0)
      return &options[i];
  }
  return NULL;
}

int
muster_house_option_get (const MusterHouseOption *option, const MusterHouseRules *house)
{
  return G_STRUCT_MEMBER (int, house, option->offset);
}

void
muster_house_option_set (const MusterHouseOption *option, MusterHouseRules *house, int value)
{
  G_STRUCT_MEMBER (int, house, option->offset) = value;
}
