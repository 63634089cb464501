/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_HERO_FORM (muster_hero_form_get_type ())

/* The form for a hero, but for the name and notes. */
G_DECLARE_FINAL_TYPE (MusterHeroForm, muster_hero_form, MUSTER, HERO_FORM, GtkBox)

/* Call this again when the army changes. */
void muster_hero_form_show (MusterHeroForm *self, MusterArmy *army, MusterHero *hero);

G_END_DECLS
