/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-tally.h"

#include "battle/muster-setup.h"

typedef struct {
  MusterUnitSheet *unit; /* one of these two is NULL */
  MusterHeroSheet *hero;
  MusterUnit *host; /* only ever compared */
  MusterTotals figures;
  MusterProfile *profiles[MUSTER_N_RULE_SETS]; /* NULL until asked for */
  guint stamp;
  guint last_seen;
} Entry;

struct _MusterTally {
  GObject parent_instance;

  MusterArmy *army;
  MusterLibrary *library;
  GHashTable *units; /* both from a member to its Entry */
  GHashTable *heroes;
  MusterTotals totals;
  guint last_stamp;
  guint n_updates;
};

G_DEFINE_FINAL_TYPE (MusterTally, muster_tally, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget_profiles (gpointer member, gpointer value, gpointer unused)
{
  Entry *entry = value;

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    g_clear_pointer (&entry->profiles[i], muster_profile_free);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  forget_profiles (NULL, entry, NULL);
  g_clear_pointer (&entry->unit, muster_unit_sheet_unref);
  g_clear_pointer (&entry->hero, muster_hero_sheet_unref);
  g_free (entry);
}

/* @unit: (nullable): NULL for the one hero in @heroes */
static Entry *
entry_new (MusterTally *self, const MusterUnitSheet *unit, GPtrArray *heroes)
{
  const MusterHouseRules *house = muster_library_get_house_rules (self->library);
  Entry *entry = g_new0 (Entry, 1);

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    g_autoptr (MusterState) state =
        muster_state_new_for_sheets (muster_rule_sets_get (i), house, unit, heroes, "");

    entry->figures.strengths[i] = muster_piece_get_strength (&state->pieces[0]);
    entry->figures.count = muster_piece_get_count (&state->pieces[0]);
  }
  entry->stamp = ++self->last_stamp;
  return entry;
}

static Entry *
get_unit_entry (MusterTally *self, MusterUnit *unit)
{
  const MusterUnitSheet *sheet = muster_unit_get_sheet (unit);
  Entry *entry = g_hash_table_lookup (self->units, unit);
  g_autoptr (GPtrArray) heroes = NULL;

  if (entry != NULL && entry->unit == sheet)
    return entry;

  heroes = muster_army_list_embedded (self->army, unit);
  entry = entry_new (self, sheet, heroes);
  entry->unit = muster_unit_sheet_ref (sheet);
  g_hash_table_insert (self->units, g_object_ref (unit), entry);
  return entry;
}

/* A hero's change is also a change to the units that the hero leaves and joins. */
static Entry *
get_hero_entry (MusterTally *self, MusterHero *hero)
{
  const MusterHeroSheet *sheet = muster_hero_get_sheet (hero);
  Entry *entry = g_hash_table_lookup (self->heroes, hero);
  g_autoptr (GPtrArray) alone = NULL;

  if (entry != NULL && entry->hero == sheet && entry->host == muster_hero_get_host (hero))
    return entry;

  if (entry != NULL)
    g_hash_table_remove (self->units, entry->host);
  alone = g_ptr_array_new ();
  g_ptr_array_add (alone, (gpointer) sheet);
  entry = entry_new (self, NULL, alone);
  entry->hero = muster_hero_sheet_ref (sheet);
  entry->host = muster_hero_get_host (hero);
  g_hash_table_remove (self->units, entry->host);
  g_hash_table_insert (self->heroes, g_object_ref (hero), entry);
  return entry;
}

static Entry *
get_entry (MusterTally *self, gpointer member)
{
  return MUSTER_IS_UNIT (member) ? get_unit_entry (self, member) : get_hero_entry (self, member);
}

static gboolean
drop_if_gone (gpointer member, gpointer value, gpointer data)
{
  MusterTally *self = data;
  const Entry *entry = value;
  gboolean gone = entry->last_seen != self->n_updates;

  if (gone && entry->host != NULL)
    g_hash_table_remove (self->units, entry->host);
  return gone;
}

static void
add_up (MusterTally *self, GListModel *members, GHashTable *entries)
{
  guint n_members = g_list_model_get_n_items (members);

  for (guint i = 0; i < n_members; i++) {
    g_autoptr (GObject) member = g_list_model_get_item (members, i);
    Entry *entry = get_entry (self, member);

    entry->last_seen = self->n_updates;
    if (entry->host != NULL)
      continue;
    for (guint j = 0; j < MUSTER_N_RULE_SETS; j++)
      self->totals.strengths[j] += entry->figures.strengths[j];
    self->totals.count += entry->figures.count;
  }
  g_hash_table_foreach_remove (entries, drop_if_gone, self);
}

/* Heroes come first, as they can put units out of date. */
static void
update (MusterTally *self)
{
  self->n_updates++;
  self->totals = (MusterTotals){ 0 };
  add_up (self, muster_army_get_heroes (self->army), self->heroes);
  add_up (self, muster_army_get_units (self->army), self->units);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_house_rules_changed (MusterTally *self)
{
  g_hash_table_remove_all (self->units);
  g_hash_table_remove_all (self->heroes);
  update (self);
}

static void
on_army_renamed (MusterTally *self)
{
  g_hash_table_foreach (self->units, forget_profiles, NULL);
  g_hash_table_foreach (self->heroes, forget_profiles, NULL);
}

static void
muster_tally_finalize (GObject *object)
{
  MusterTally *self = MUSTER_TALLY (object);

  g_hash_table_unref (self->units);
  g_hash_table_unref (self->heroes);
  g_clear_object (&self->army);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_tally_parent_class)->finalize (object);
}

static void
muster_tally_class_init (MusterTallyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_tally_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_tally_init (MusterTally *self)
{
  self->units = g_hash_table_new_full (NULL, NULL, g_object_unref, entry_free);
  self->heroes = g_hash_table_new_full (NULL, NULL, g_object_unref, entry_free);
}

MusterTally *
muster_tally_new (MusterArmy *army, MusterLibrary *library)
{
  MusterTally *self = g_object_new (MUSTER_TYPE_TALLY, NULL);

  self->army = g_object_ref (army);
  self->library = g_object_ref (library);
  g_signal_connect_object (army, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (army, "notify::name", G_CALLBACK (on_army_renamed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "house-rules-changed", G_CALLBACK (on_house_rules_changed),
                           self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

MusterArmy *
muster_tally_get_army (MusterTally *self)
{
  return self->army;
}

MusterLibrary *
muster_tally_get_library (MusterTally *self)
{
  return self->library;
}

const MusterTotals *
muster_tally_get_totals (MusterTally *self)
{
  return &self->totals;
}

const MusterTotals *
muster_tally_get_figures (MusterTally *self, gpointer member)
{
  return &get_entry (self, member)->figures;
}

static MusterProfile *
profile_new (MusterTally *self, gpointer member, MusterRules *rules)
{
  const MusterHouseRules *house = muster_library_get_house_rules (self->library);
  const char *army = muster_army_get_name (self->army);
  g_autoptr (GPtrArray) heroes = NULL;

  if (MUSTER_IS_HERO (member))
    return muster_profile_new_for_hero (rules, house, muster_hero_get_sheet (member), army);

  heroes = muster_army_list_embedded (self->army, member);
  return muster_profile_new_for_unit (rules, house, muster_unit_get_sheet (member), heroes, army);
}

const MusterProfile *
muster_tally_get_profile (MusterTally *self, gpointer member, guint rule_set)
{
  Entry *entry = get_entry (self, member);

  if (entry->profiles[rule_set] == NULL)
    entry->profiles[rule_set] = profile_new (self, member, muster_rule_sets_get (rule_set));
  return entry->profiles[rule_set];
}

GPtrArray *
muster_tally_list_advice (MusterTally *self, gpointer member)
{
  GPtrArray *all = g_ptr_array_new ();

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    const GPtrArray *advice = muster_tally_get_profile (self, member, i)->advice;

    for (guint j = 0; j < advice->len; j++) {
      if (!g_ptr_array_find_with_equal_func (all, advice->pdata[j], g_str_equal, NULL))
        g_ptr_array_add (all, advice->pdata[j]);
    }
  }
  return all;
}

guint
muster_tally_get_stamp (MusterTally *self, gpointer member)
{
  return get_entry (self, member)->stamp;
}
