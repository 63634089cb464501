/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-creature.h"

#include "army/muster-plural.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterCreature {
  GObject parent_instance;

  MusterStats *stats;
  char *key;
};

G_DEFINE_FINAL_TYPE (MusterCreature, muster_creature, G_TYPE_OBJECT)

enum {
  PROP_NAME = 1,
  PROP_KIND,
  PROP_SIZE,
  PROP_CHALLENGE,
  N_PROPS
};

static void
muster_creature_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const MusterStats *stats = MUSTER_CREATURE (object)->stats;

  switch (id) {
  case PROP_NAME:
    g_value_set_string (value, stats->name);
    break;
  case PROP_KIND:
    g_value_set_string (value, stats->type);
    break;
  case PROP_SIZE:
    g_value_set_enum (value, stats->size);
    break;
  case PROP_CHALLENGE:
    g_value_set_uint (value, stats->cr);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
muster_creature_finalize (GObject *object)
{
  MusterCreature *self = MUSTER_CREATURE (object);

  g_clear_pointer (&self->stats, muster_stats_free);
  g_free (self->key);

  G_OBJECT_CLASS (muster_creature_parent_class)->finalize (object);
}

static void
muster_creature_class_init (MusterCreatureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];

  object_class->get_property = muster_creature_get_property;
  object_class->finalize = muster_creature_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_KIND] = g_param_spec_string ("kind", NULL, NULL, NULL, flags);
  props[PROP_SIZE] =
      g_param_spec_enum ("size", NULL, NULL, MUSTER_TYPE_SIZE, MUSTER_SIZE_MEDIUM, flags);
  props[PROP_CHALLENGE] =
      g_param_spec_uint ("challenge", NULL, NULL, 0, MUSTER_N_CHALLENGES - 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
muster_creature_init (MusterCreature *self)
{
}

MusterCreature *
muster_creature_new (MusterStats *stats)
{
  MusterCreature *self = NULL;

  g_return_val_if_fail (stats != NULL && stats->name != NULL, NULL);

  self = g_object_new (MUSTER_TYPE_CREATURE, NULL);
  self->stats = stats;
  self->key = muster_name_key (stats->name);
  return self;
}

const MusterStats *
muster_creature_get_stats (MusterCreature *self)
{
  g_return_val_if_fail (MUSTER_IS_CREATURE (self), NULL);

  return self->stats;
}

const char *
muster_creature_get_name (MusterCreature *self)
{
  g_return_val_if_fail (MUSTER_IS_CREATURE (self), NULL);

  return self->stats->name;
}

const char *
muster_creature_get_key (MusterCreature *self)
{
  g_return_val_if_fail (MUSTER_IS_CREATURE (self), NULL);

  return self->key;
}

gboolean
muster_creature_equal (MusterCreature *a, MusterCreature *b)
{
  return a == b || (a != NULL && b != NULL && muster_stats_equal (a->stats, b->stats));
}

char *
muster_creature_format_plural (MusterCreature *self)
{
  char *plural = muster_plural (muster_creature_get_name (self));

  return plural != NULL ? plural : g_strdup (self->stats->name);
}

static gboolean
language_takes_english_plurals (void)
{
  /* Translators: do not translate this word. Write “no” unless your language is English, and
   * creatures are counted as “44 × Orc” in place of “44 orcs”. */
  return g_str_equal (C_ ("English plurals", "yes"), "yes");
}

char *
muster_creature_format_count (MusterCreature *self, int count)
{
  const char *name = muster_creature_get_name (self);
  g_autofree char *plural = muster_plural (name);
  g_autofree char *lower = NULL;

  if (plural == NULL || !language_takes_english_plurals ())
    return g_strdup_printf ("%d × %s", count, name);

  lower = g_ascii_strdown (count == 1 ? name : plural, -1);
  return g_strdup_printf ("%d %s", count, lower);
}
