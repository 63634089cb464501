/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-hero-sheet.h"
#include "army/muster-unit.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_HERO (muster_hero_get_type ())

/* A hero of an army.
 *
 * Properties: sheet, host, and for forms to bind to, the sheet's name (read-only, as the army keeps
 * names apart), player, level, primary, role, ac, hit-points, speed, strikes, notes and each score
 * by its nick. */
G_DECLARE_FINAL_TYPE (MusterHero, muster_hero, MUSTER, HERO, GObject)

MusterHero *muster_hero_new (const MusterHeroSheet *sheet);

const MusterHeroSheet *muster_hero_get_sheet (MusterHero *self);
void muster_hero_set_sheet (MusterHero *self, const MusterHeroSheet *sheet);

/* Returns: (transfer none) (nullable): the unit that the hero is embedded in */
MusterUnit *muster_hero_get_host (MusterHero *self);
void muster_hero_set_host (MusterHero *self, MusterUnit *host);

G_END_DECLS
