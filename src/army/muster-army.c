/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-army.h"

#include "army/muster-member.h"
#include "army/muster-sheet-field.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterArmy {
  GObject parent_instance;

  char *name;
  int budget;
  guint banner;
  GListStore *units;
  GListStore *heroes;

  MusterNames *names; /* NULL once a name may have come free */
  guint n_open_edits;
  gboolean change_pending;
};

G_DEFINE_FINAL_TYPE (MusterArmy, muster_army, G_TYPE_OBJECT)

enum {
  PROP_NAME = 1,
  PROP_BUDGET,
  PROP_BANNER,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint changed_signal;

static guint
count (GListStore *store)
{
  return g_list_model_get_n_items (G_LIST_MODEL (store));
}

/* Returns: (transfer none) */
static gpointer
peek (GListStore *store, guint position)
{
  g_autoptr (GObject) member = g_list_model_get_item (G_LIST_MODEL (store), position);

  return member;
}

static GListStore *
get_store (MusterArmy *self, gpointer member)
{
  return MUSTER_IS_UNIT (member) ? self->units : self->heroes;
}

static void
changed (MusterArmy *self)
{
  self->change_pending = self->n_open_edits > 0;
  if (!self->change_pending)
    g_signal_emit (self, changed_signal, 0);
}

static void
forget_names (MusterArmy *self)
{
  g_clear_pointer (&self->names, muster_names_free);
}

static void
member_notified (MusterArmy *self, GParamSpec *pspec)
{
  if (g_str_equal (pspec->name, "name"))
    forget_names (self);
  else if (g_str_equal (pspec->name, "sheet") || g_str_equal (pspec->name, "host"))
    changed (self);
}

/* Every change of members comes through here. */
static void
splice (MusterArmy *self, GListStore *store, guint position, guint n_removed, gpointer *added,
        guint n_added)
{
  for (guint i = 0; i < n_removed; i++)
    g_signal_handlers_disconnect_by_func (peek (store, position + i), member_notified, self);
  for (guint i = 0; i < n_added; i++)
    g_signal_connect_swapped (added[i], "notify", G_CALLBACK (member_notified), self);
  if (n_removed > 0)
    forget_names (self);

  g_list_store_splice (store, position, n_removed, added, n_added);
  changed (self);
}

static void
muster_army_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterArmy *self = MUSTER_ARMY (object);

  switch (id) {
  case PROP_NAME:
    g_value_set_string (value, self->name);
    break;
  case PROP_BUDGET:
    g_value_set_int (value, self->budget);
    break;
  case PROP_BANNER:
    g_value_set_uint (value, self->banner);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
muster_army_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterArmy *self = MUSTER_ARMY (object);

  switch (id) {
  case PROP_NAME:
    muster_army_set_name (self, g_value_get_string (value));
    break;
  case PROP_BUDGET:
    muster_army_set_budget (self, g_value_get_int (value));
    break;
  case PROP_BANNER:
    muster_army_set_banner (self, g_value_get_uint (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
release (MusterArmy *self, GListStore *store)
{
  for (guint i = 0; i < count (store); i++)
    g_signal_handlers_disconnect_by_func (peek (store, i), member_notified, self);
  g_object_unref (store);
}

static void
muster_army_finalize (GObject *object)
{
  MusterArmy *self = MUSTER_ARMY (object);

  release (self, self->units);
  release (self, self->heroes);
  forget_names (self);
  g_free (self->name);

  G_OBJECT_CLASS (muster_army_parent_class)->finalize (object);
}

static void
muster_army_class_init (MusterArmyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_army_get_property;
  object_class->set_property = muster_army_set_property;
  object_class->finalize = muster_army_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", MUSTER_PARAM_FLAGS);
  props[PROP_BUDGET] = g_param_spec_int ("budget", NULL, NULL, 0, G_MAXINT, 0, MUSTER_PARAM_FLAGS);
  props[PROP_BANNER] =
      g_param_spec_uint ("banner", NULL, NULL, 0, MUSTER_MAX_SIDES - 1, 0, MUSTER_PARAM_FLAGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_army_init (MusterArmy *self)
{
  self->name = g_strdup ("");
  self->units = g_list_store_new (MUSTER_TYPE_UNIT);
  self->heroes = g_list_store_new (MUSTER_TYPE_HERO);
}

MusterArmy *
muster_army_new (const char *name)
{
  return g_object_new (MUSTER_TYPE_ARMY, "name", name, NULL);
}

MusterArmy *
muster_army_copy (MusterArmy *self)
{
  MusterArmy *copy = muster_army_new (muster_army_get_name (self));
  g_autoptr (GHashTable) twins = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) heroes = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < count (self->units); i++) {
    MusterUnit *unit = peek (self->units, i);

    g_ptr_array_add (units, muster_unit_new (muster_unit_get_sheet (unit)));
    g_hash_table_insert (twins, unit, units->pdata[i]);
  }
  for (guint i = 0; i < count (self->heroes); i++) {
    MusterHero *hero = peek (self->heroes, i);

    g_ptr_array_add (heroes, muster_hero_new (muster_hero_get_sheet (hero)));
    muster_hero_set_host (heroes->pdata[i],
                          g_hash_table_lookup (twins, muster_hero_get_host (hero)));
  }
  copy->budget = self->budget;
  copy->banner = self->banner;
  muster_army_set_members (copy, units, heroes);
  return copy;
}

static void
property_changed (MusterArmy *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
  changed (self);
}

const char *
muster_army_get_name (MusterArmy *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY (self), NULL);

  return self->name;
}

void
muster_army_set_name (MusterArmy *self, const char *name)
{
  g_return_if_fail (MUSTER_IS_ARMY (self));
  g_return_if_fail (name != NULL);

  if (g_str_equal (self->name, name))
    return;

  g_free (self->name);
  self->name = g_strdup (name);
  property_changed (self, PROP_NAME);
}

int
muster_army_get_budget (MusterArmy *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY (self), 0);

  return self->budget;
}

void
muster_army_set_budget (MusterArmy *self, int budget)
{
  g_return_if_fail (MUSTER_IS_ARMY (self));
  g_return_if_fail (budget >= 0);

  if (self->budget == budget)
    return;

  self->budget = budget;
  property_changed (self, PROP_BUDGET);
}

guint
muster_army_get_banner (MusterArmy *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY (self), 0);

  return self->banner;
}

void
muster_army_set_banner (MusterArmy *self, guint banner)
{
  g_return_if_fail (MUSTER_IS_ARMY (self));
  g_return_if_fail (banner < MUSTER_MAX_SIDES);

  if (self->banner == banner)
    return;

  self->banner = banner;
  property_changed (self, PROP_BANNER);
}

GListModel *
muster_army_get_units (MusterArmy *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY (self), NULL);

  return G_LIST_MODEL (self->units);
}

GListModel *
muster_army_get_heroes (MusterArmy *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY (self), NULL);

  return G_LIST_MODEL (self->heroes);
}

static void
claim_names (MusterNames *names, GListStore *store, gpointer except)
{
  for (guint i = 0; i < count (store); i++) {
    gpointer member = peek (store, i);

    if (member != except)
      g_free (muster_names_claim (names, muster_member_get_name (member)));
  }
}

/* Gives @member the first free name after @name, which may be NULL or blank. */
static void
christen (MusterArmy *self, gpointer member, const char *name)
{
  g_autofree char *typed = g_strstrip (g_strdup (name != NULL ? name : ""));
  g_autofree char *suggested = *typed == '\0' ? muster_member_suggest_name (member) : NULL;
  g_autofree char *claimed = NULL;

  if (self->names == NULL) {
    self->names = muster_names_new ();
    claim_names (self->names, self->units, member);
    claim_names (self->names, self->heroes, member);
  }
  claimed = muster_names_claim (self->names, suggested != NULL ? suggested : typed);
  muster_member_set_name (member, claimed);
}

gboolean
muster_army_check_room (MusterArmy *self, guint n_units, guint n_heroes, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_ARMY (self), FALSE);

  if (count (self->units) + n_units > MUSTER_MAX_UNITS)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("An army holds at most %d units; merge some, or start another army"),
                 MUSTER_MAX_UNITS);
  else if (count (self->heroes) + n_heroes > MUSTER_MAX_HEROES)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("An army holds at most %d heroes; start another army"), MUSTER_MAX_HEROES);
  else
    return TRUE;
  return FALSE;
}

/* @member: (transfer full)
 *
 * Returns: (transfer none): @member */
static gpointer
enlist (MusterArmy *self, gpointer member)
{
  g_autoptr (GObject) owned = member;
  GListStore *store = get_store (self, member);

  christen (self, member, muster_member_get_name (member));
  splice (self, store, count (store), 0, &member, 1);
  return owned;
}

MusterUnit *
muster_army_add_unit (MusterArmy *self, const MusterUnitSheet *sheet, GError **error)
{
  g_return_val_if_fail (sheet != NULL && sheet->groups->len > 0, NULL);

  return muster_army_check_room (self, 1, 0, error) ? enlist (self, muster_unit_new (sheet)) : NULL;
}

MusterHero *
muster_army_add_hero (MusterArmy *self, const MusterHeroSheet *sheet, GError **error)
{
  g_return_val_if_fail (sheet != NULL, NULL);

  return muster_army_check_room (self, 0, 1, error) ? enlist (self, muster_hero_new (sheet)) : NULL;
}

GPtrArray *
muster_army_list_embedded (MusterArmy *self, MusterUnit *unit)
{
  GPtrArray *sheets = g_ptr_array_new ();

  for (guint i = 0; i < count (self->heroes); i++) {
    MusterHero *hero = peek (self->heroes, i);

    if (muster_hero_get_host (hero) == unit)
      g_ptr_array_add (sheets, (gpointer) muster_hero_get_sheet (hero));
  }
  return sheets;
}

guint
muster_army_get_position (MusterArmy *self, gpointer member)
{
  guint position = 0;

  if (!g_list_store_find (get_store (self, member), member, &position))
    g_return_val_if_reached (0);
  return position;
}

void
muster_army_remove (MusterArmy *self, gpointer member)
{
  muster_army_begin_edit (self);
  for (guint i = 0; i < count (self->heroes); i++) {
    if (muster_hero_get_host (peek (self->heroes, i)) == member)
      muster_hero_set_host (peek (self->heroes, i), NULL);
  }
  splice (self, get_store (self, member), muster_army_get_position (self, member), 1, NULL, 0);
  muster_army_end_edit (self);
}

/* Splices only the stretch that differs, so that lists keep their rows and their selection. */
static void
set_store (MusterArmy *self, GListStore *store, const GPtrArray *members)
{
  guint start = 0;
  guint old_end = count (store);
  guint new_end = members->len;

  while (start < MIN (old_end, new_end) && peek (store, start) == members->pdata[start])
    start++;
  while (start < MIN (old_end, new_end) &&
         peek (store, old_end - 1) == members->pdata[new_end - 1]) {
    old_end--;
    new_end--;
  }
  if (start == old_end && start == new_end)
    return;

  forget_names (self);
  splice (self, store, start, old_end - start, new_end > start ? members->pdata + start : NULL,
          new_end - start);
}

void
muster_army_move (MusterArmy *self, gpointer member, guint position)
{
  GListStore *store = get_store (self, member);
  g_autoptr (GPtrArray) members = muster_members_list (G_LIST_MODEL (store));

  g_ptr_array_remove (members, member);
  g_ptr_array_insert (members, MIN (position, members->len), g_object_ref (member));
  set_store (self, store, members);
}

void
muster_army_rename (MusterArmy *self, gpointer member, const char *name)
{
  g_return_if_fail (MUSTER_IS_ARMY (self));

  forget_names (self);
  christen (self, member, name);
}

void
muster_army_set_members (MusterArmy *self, GPtrArray *units, GPtrArray *heroes)
{
  muster_army_begin_edit (self);
  set_store (self, self->units, units);
  set_store (self, self->heroes, heroes);
  muster_army_end_edit (self);
}

void
muster_army_begin_edit (MusterArmy *self)
{
  g_return_if_fail (MUSTER_IS_ARMY (self));

  self->n_open_edits++;
}

void
muster_army_end_edit (MusterArmy *self)
{
  g_return_if_fail (MUSTER_IS_ARMY (self) && self->n_open_edits > 0);

  self->n_open_edits--;
  if (self->change_pending)
    changed (self);
}
