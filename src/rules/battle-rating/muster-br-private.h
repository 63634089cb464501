/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-casualties.h"

G_BEGIN_DECLS

#define MUSTER_BR_BASE_INITIATIVE 10
#define MUSTER_BR_BOW_RANGE 3
#define MUSTER_BR_FRIEND_LOST_DC 10
#define MUSTER_BR_FRIEND_LOST_HEXES 5

/* muster-battle-rating.c: figures and movement */
MusterFixed muster_br_get_mount_worth (const MusterState *state, const MusterRecord *record);
int muster_br_get_hero_attribute (const MusterHouseRules *house, const MusterHeroSheet *hero);
int muster_br_get_speed (const MusterState *state, MusterPieceId id);

/* muster-br-losses.c */
gboolean muster_br_is_destroyed_at (const MusterState *state, const MusterPiece *piece,
                                    gint64 strength);
void muster_br_change_strength (MusterPlay *play, MusterPieceId id, guint troop, gint64 change,
                                const char *reason);
void muster_br_kill (MusterPlay *play, MusterPieceId id, guint troop, int count,
                     const char *reason);
void muster_br_suffer_hit (MusterPlay *play, MusterPieceId id, MusterHit hit, MusterPieceId by);
void muster_br_follow_loss (MusterPlay *play, MusterPieceId id, MusterPieceId by);
gint64 muster_br_get_area_loss (const MusterState *state, MusterPieceId id, guint troop, int caught,
                                gint64 damage);

/* Returns: the chance that @piece is still on the map after @hit */
double muster_br_get_standing_chance (const MusterState *state, const MusterPiece *piece,
                                      MusterHit hit, const MusterLeaning *leanings);

static inline int
muster_br_get_loss (const MusterHouseRules *house, MusterHit hit)
{
  return hit == MUSTER_HIT_HEAVY ? house->heavy_loss : house->light_loss;
}

/* muster-br-attack.c */
void muster_br_prepare_odds (void);
MusterRefusal muster_br_check (const MusterState *state, const MusterOrder *order);
void muster_br_execute (MusterPlay *play, const MusterOrder *order);
void muster_br_react (MusterPlay *play, MusterPieceId id, MusterPieceId target,
                      MusterOccasion occasion);
void muster_br_preview (const MusterState *state, const MusterOrder *order, MusterPreview *preview);
double muster_br_estimate (const MusterState *state, MusterPieceId id, MusterHex from,
                           MusterPieceId target);

/* muster-br-words.c */
void muster_br_describe (const MusterState *state, MusterPieceId id, MusterProfile *profile);
char *muster_br_format_strength (gint64 strength);
void muster_br_list_tables (const MusterHouseRules *house, GPtrArray *tables);
void muster_br_list_brief (const MusterHouseRules *house, GPtrArray *tables);

G_END_DECLS
