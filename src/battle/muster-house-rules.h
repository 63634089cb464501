/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-terms.h"
#include "base/muster-fixed.h"

G_BEGIN_DECLS

#define MUSTER_MAX_RATING ((MusterFixed) 1000 * MUSTER_FIXED_ONE)

/* A plain value. Read and set all but @ratings through MusterHouseOption, so that files, orders and
 * forms need no list of their own. */
typedef struct {
  MusterFixed ratings[MUSTER_N_CHALLENGES]; /* the CR-to-BR table */
  int light_loss;
  int heavy_loss;
  int margin; /* the least win that deals the heavy loss */
  int rout_dc;
  int disengage_dc;
  int divisor;
  gboolean hero_score;
  int unlike_share; /* per cent */
  gboolean free_charge;
  gboolean victory_morale;
  gboolean fight_on;
  gboolean ua_casualties;
  gboolean ua_position;

  int multiplier;
  gboolean half_morale;
} MusterHouseRules;

typedef struct {
  const char *key;
  const char *rules_key;
  const char *title; /* both untranslated: pass them through gettext */
  const char *explanation;
  gboolean is_switch; /* 0 or 1 */
  int min;
  int max;
  gboolean sets_figures; /* so it cannot change once a battle has begun; nor can the table */
  gsize offset;
} MusterHouseOption;

/* Returns: the rules as published */
const MusterHouseRules *muster_house_rules_get_default (void);
gboolean muster_house_rules_equal (const MusterHouseRules *a, const MusterHouseRules *b);
gboolean muster_house_rules_same_figures (const MusterHouseRules *a, const MusterHouseRules *b);
gboolean muster_house_rules_in_range (const MusterHouseRules *self);

const MusterHouseOption *muster_house_options (guint *n_options);
const MusterHouseOption *muster_house_option_find (const char *key); /* (nullable) */
int muster_house_option_get (const MusterHouseOption *option, const MusterHouseRules *house);
void muster_house_option_set (const MusterHouseOption *option, MusterHouseRules *house, int value);

G_END_DECLS
