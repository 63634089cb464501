/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-house-rules-file.h"

#include "files/muster-file.h"
#include "files/muster-house-rules-format.h"

struct _MusterHouseRulesFile {
  MusterSharedFile parent_instance;

  MusterHouseRules house;
  gboolean has_been_read; /* until then, nobody can have seen other rules */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterHouseRulesFile, muster_house_rules_file, MUSTER_TYPE_SHARED_FILE)

static gboolean
replace_rules (MusterHouseRulesFile *self, const MusterHouseRules *house)
{
  if (muster_house_rules_equal (&self->house, house))
    return FALSE;

  self->house = *house;
  if (self->has_been_read)
    g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static gpointer
muster_house_rules_file_take_snapshot (MusterKeptFile *file)
{
  return g_memdup2 (&MUSTER_HOUSE_RULES_FILE (file)->house, sizeof (MusterHouseRules));
}

static GBytes *
muster_house_rules_file_serialize (gconstpointer snapshot, GError **error)
{
  return muster_house_rules_serialize (snapshot, error);
}

/* Where both have changed the rules, ours stand and theirs are among the file's versions. */
static gboolean
muster_house_rules_file_reconcile (MusterKeptFile *file, GBytes *before, GBytes *theirs,
                                   GError **error)
{
  MusterHouseRules house;

  if (!muster_house_rules_parse (theirs, &house, error)) {
    muster_file_prefix_error (error, muster_kept_file_get_path (file));
    return FALSE;
  }
  if (!muster_kept_file_is_unsaved (file))
    replace_rules (MUSTER_HOUSE_RULES_FILE (file), &house);
  return TRUE;
}

static void
muster_house_rules_file_class_init (MusterHouseRulesFileClass *klass)
{
  MusterKeptFileClass *file_class = MUSTER_KEPT_FILE_CLASS (klass);

  file_class->take_snapshot = muster_house_rules_file_take_snapshot;
  file_class->serialize = muster_house_rules_file_serialize;
  file_class->free_snapshot = g_free;
  file_class->reconcile = muster_house_rules_file_reconcile;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_house_rules_file_init (MusterHouseRulesFile *self)
{
  self->house = *muster_house_rules_get_default ();
}

MusterHouseRulesFile *
muster_house_rules_file_new (const char *folder)
{
  return muster_shared_file_new (MUSTER_TYPE_HOUSE_RULES_FILE, folder, "house-rules.json");
}

const MusterHouseRules *
muster_house_rules_file_get (MusterHouseRulesFile *self)
{
  muster_shared_file_ensure_read (MUSTER_SHARED_FILE (self));
  self->has_been_read = TRUE;
  return &self->house;
}

void
muster_house_rules_file_set (MusterHouseRulesFile *self, const MusterHouseRules *house)
{
  g_return_if_fail (muster_house_rules_in_range (house));

  muster_house_rules_file_get (self);
  if (replace_rules (self, house))
    muster_kept_file_mark_changed (MUSTER_KEPT_FILE (self));
}
