/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-hero.h"

#include "army/muster-sheet-field.h"
#include "base/muster-limits.h"

struct _MusterHero {
  GObject parent_instance;

  MusterHeroSheet *sheet;
  MusterUnit *host;
};

G_DEFINE_FINAL_TYPE (MusterHero, muster_hero, G_TYPE_OBJECT)

enum {
  PROP_SHEET = 1,
  PROP_HOST,
  PROP_FIRST_FIELD
};

static GParamSpec *props[PROP_FIRST_FIELD];
static MusterSheetField fields[16];

static void
muster_hero_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterHero *self = MUSTER_HERO (object);

  if (id == PROP_SHEET)
    g_value_set_boxed (value, self->sheet);
  else if (id == PROP_HOST)
    g_value_set_object (value, self->host);
  else
    muster_sheet_field_get (&fields[id - PROP_FIRST_FIELD], self->sheet, value);
}

static void
set_field (MusterHero *self, const MusterSheetField *field, const GValue *value)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_copy (self->sheet);

  muster_sheet_field_set (field, sheet, value);
  muster_hero_set_sheet (self, sheet);
}

static void
muster_hero_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterHero *self = MUSTER_HERO (object);

  if (id == PROP_SHEET)
    muster_hero_set_sheet (self, g_value_get_boxed (value));
  else if (id == PROP_HOST)
    muster_hero_set_host (self, g_value_get_object (value));
  else
    set_field (self, &fields[id - PROP_FIRST_FIELD], value);
}

static void
muster_hero_finalize (GObject *object)
{
  MusterHero *self = MUSTER_HERO (object);

  g_clear_pointer (&self->sheet, muster_hero_sheet_unref);
  g_clear_object (&self->host);

  G_OBJECT_CLASS (muster_hero_parent_class)->finalize (object);
}

#define AT(member) offsetof (MusterHeroSheet, member)

static void
install_fields (GObjectClass *object_class)
{
  const MusterSheetField table[G_N_ELEMENTS (fields)] = {
    muster_sheet_field_string ("name", AT (name), FALSE),
    muster_sheet_field_string ("player", AT (player), TRUE),
    muster_sheet_field_int ("level", AT (level), 1, MUSTER_MAX_LEVEL),
    muster_sheet_field_int ("str", AT (scores[MUSTER_ABILITY_STR]), 0, MUSTER_MAX_SCORE),
    muster_sheet_field_int ("dex", AT (scores[MUSTER_ABILITY_DEX]), 0, MUSTER_MAX_SCORE),
    muster_sheet_field_int ("con", AT (scores[MUSTER_ABILITY_CON]), 0, MUSTER_MAX_SCORE),
    muster_sheet_field_int ("int", AT (scores[MUSTER_ABILITY_INT]), 0, MUSTER_MAX_SCORE),
    muster_sheet_field_int ("wis", AT (scores[MUSTER_ABILITY_WIS]), 0, MUSTER_MAX_SCORE),
    muster_sheet_field_int ("cha", AT (scores[MUSTER_ABILITY_CHA]), 0, MUSTER_MAX_SCORE),
    muster_sheet_field_enum ("primary", AT (primary), MUSTER_TYPE_ABILITY),
    muster_sheet_field_enum ("role", AT (role), MUSTER_TYPE_ROLE),
    muster_sheet_field_int ("ac", AT (ac), 0, MUSTER_MAX_AC),
    muster_sheet_field_int ("hit-points", AT (hit_points), 0, MUSTER_MAX_HIT_POINTS),
    muster_sheet_field_int ("speed", AT (speed), 0, MUSTER_MAX_FEET),
    muster_sheet_field_int ("strikes", AT (n_strikes), 1, MUSTER_MAX_ATTACKS),
    muster_sheet_field_string ("notes", AT (notes), TRUE),
  };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    fields[i] = table[i];
    g_object_class_install_property (object_class, PROP_FIRST_FIELD + i, fields[i].pspec);
  }
}

static void
muster_hero_class_init (MusterHeroClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_hero_get_property;
  object_class->set_property = muster_hero_set_property;
  object_class->finalize = muster_hero_finalize;

  props[PROP_SHEET] =
      g_param_spec_boxed ("sheet", NULL, NULL, MUSTER_TYPE_HERO_SHEET, MUSTER_PARAM_FLAGS);
  props[PROP_HOST] = g_param_spec_object ("host", NULL, NULL, MUSTER_TYPE_UNIT, MUSTER_PARAM_FLAGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (props), props);
  install_fields (object_class);
}

static void
muster_hero_init (MusterHero *self)
{
}

MusterHero *
muster_hero_new (const MusterHeroSheet *sheet)
{
  MusterHero *self = NULL;

  g_return_val_if_fail (sheet != NULL, NULL);

  self = g_object_new (MUSTER_TYPE_HERO, NULL);
  self->sheet = muster_hero_sheet_ref (sheet);
  return self;
}

const MusterHeroSheet *
muster_hero_get_sheet (MusterHero *self)
{
  g_return_val_if_fail (MUSTER_IS_HERO (self), NULL);

  return self->sheet;
}

void
muster_hero_set_sheet (MusterHero *self, const MusterHeroSheet *sheet)
{
  g_autoptr (MusterHeroSheet) old = NULL;

  g_return_if_fail (MUSTER_IS_HERO (self));
  g_return_if_fail (sheet != NULL && sheet->role != MUSTER_ROLE_AUTO);

  if (muster_hero_sheet_equal (self->sheet, sheet))
    return;

  old = self->sheet;
  self->sheet = muster_hero_sheet_ref (sheet);
  g_object_freeze_notify (G_OBJECT (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHEET]);
  muster_sheet_fields_notify (fields, G_N_ELEMENTS (fields), G_OBJECT (self), old, sheet);
  g_object_thaw_notify (G_OBJECT (self));
}

MusterUnit *
muster_hero_get_host (MusterHero *self)
{
  g_return_val_if_fail (MUSTER_IS_HERO (self), NULL);

  return self->host;
}

void
muster_hero_set_host (MusterHero *self, MusterUnit *host)
{
  g_return_if_fail (MUSTER_IS_HERO (self));
  g_return_if_fail (host == NULL || MUSTER_IS_UNIT (host));

  if (g_set_object (&self->host, host))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HOST]);
}
