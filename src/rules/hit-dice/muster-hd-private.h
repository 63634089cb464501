/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-casualties.h"

G_BEGIN_DECLS

/* muster-hit-dice.c: figures, movement and formations */
#define MUSTER_HD_PERCENT_A_MODIFIER 10
int muster_hd_get_size_percent (MusterSize size);
int muster_hd_get_speed (const MusterState *state, MusterPieceId id);

/* muster-hd-charts.c */
typedef struct {
  int from; /* twice the ratio of living for melee; the head count for ranged attacks */
  int to_hit;
  int percent;
  int addend;
} MusterHdColumn;

const MusterHdColumn *muster_hd_get_melee_chart (guint *n_columns);
const MusterHdColumn *muster_hd_get_ranged_chart (guint *n_columns);
const MusterHdColumn *muster_hd_find_melee_column (int attackers, int defenders);
const MusterHdColumn *muster_hd_find_ranged_column (int attackers);

/* muster-hd-losses.c */
void muster_hd_change_strength (MusterPlay *play, MusterPieceId id, guint troop, gint64 change,
                                const char *reason);
void muster_hd_kill (MusterPlay *play, MusterPieceId id, guint troop, int count,
                     const char *reason);
void muster_hd_follow_loss (MusterPlay *play, MusterPieceId id, MusterPieceId by);
gint64 muster_hd_get_area_loss (const MusterState *state, MusterPieceId id, guint troop, int caught,
                                gint64 damage);

/* muster-hd-attack.c */

/* What is read once, as an attack starts. */
typedef struct {
  const MusterState *state;
  const MusterLeaning *leanings;
  MusterPieceId id;
  MusterPieceId target;
  MusterOccasion occasion;
  const MusterArms *arms;
  const MusterStats *defences;
  MusterHex from;
  int distance;
  int ac;
  int attackers;
  int defenders;
  MusterEdges cover;
  int formation_percent;
} MusterHdAim;

/* One attack of a volley, yet to be rolled. */
typedef struct {
  const MusterBlow *blow;
  gboolean magical;
  gboolean ranged;
  MusterD20 roll;
  int chart_bonus;
  MusterScaling scaling;
} MusterHdStrike;

MusterHdAim muster_hd_aim (const MusterState *state, MusterPieceId id, MusterHex from,
                           MusterPieceId target, const MusterLeaning *leanings);
MusterHdStrike muster_hd_plan_strike (const MusterHdAim *aim, const MusterWeapon *weapon);

/* Returns: (nullable): the best that reaches, of those called @name or else of all */
const MusterVolley *muster_hd_choose_volley (const MusterHdAim *aim, const char *name);

/* Out of MUSTER_D20_WAYS: how many falls hit at all, and how many of those are critical. */
void muster_hd_count_hits (const MusterHdAim *aim, const MusterHdStrike *strike, int *hits,
                           int *criticals);

/* Returns: what @damage comes to after the chart and the formation, but before the multiplier */
static inline gint64
muster_hd_scale (const MusterScaling *scaling, gint64 damage)
{
  damage = muster_floor_div (damage * scaling->chart_percent, 100) + scaling->chart_addend;
  return MAX (0, damage) * scaling->formation_percent / 100;
}

MusterRefusal muster_hd_check_attack (const MusterState *state, const MusterOrder *order);
void muster_hd_attack (MusterPlay *play, const MusterOrder *order);
void muster_hd_react (MusterPlay *play, MusterPieceId id, MusterPieceId target,
                      MusterOccasion occasion);
double muster_hd_estimate (const MusterState *state, MusterPieceId id, MusterHex from,
                           MusterPieceId target);

/* muster-hd-means.c */
typedef enum {
  MUSTER_HD_ROUGH,
  MUSTER_HD_EXACT, /* but for dice with too many outcomes to go through */
} MusterHdPrecision;

double muster_hd_get_mean (const MusterHdAim *aim, const MusterVolley *volley,
                           MusterHdPrecision precision);

/* muster-hd-odds.c */
void muster_hd_preview_attack (const MusterState *state, const MusterOrder *order,
                               MusterPreview *preview);

/* muster-hd-breakthrough.c */
int muster_hd_get_push (const MusterPiece *piece);
MusterRefusal muster_hd_check_breakthrough (const MusterState *state, const MusterOrder *order);
void muster_hd_break_through (MusterPlay *play, const MusterOrder *order);
void muster_hd_preview_breakthrough (const MusterState *state, const MusterOrder *order,
                                     MusterPreview *preview);

/* muster-hd-words.c and muster-hd-tables.c */
void muster_hd_describe (const MusterState *state, MusterPieceId id, MusterProfile *profile);
char *muster_hd_format_strength (gint64 strength);
char *muster_hd_format_chart (int percent, int addend);
void muster_hd_list_tables (const MusterHouseRules *house, GPtrArray *tables);
void muster_hd_list_brief (const MusterHouseRules *house, GPtrArray *tables);

G_END_DECLS
