/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-document.h"

#include "base/muster-text.h"
#include "files/muster-army-format.h"
#include "files/muster-battle-format.h"
#include "files/muster-file.h"
#include "files/muster-snapshot.h"
#include "import/muster-roster.h"

#include <glib/gi18n.h>

MusterDocument *
muster_document_new (MusterArmy *army, MusterBattle *battle)
{
  MusterDocument *self = g_new0 (MusterDocument, 1);

  g_set_object (&self->army, army);
  g_set_object (&self->battle, battle);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
muster_document_free (MusterDocument *self)
{
  g_clear_object (&self->army);
  g_clear_object (&self->battle);
  g_clear_pointer (&self->picture, g_bytes_unref);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

const char *
muster_document_get_name (const MusterDocument *self)
{
  return self->army != NULL ? muster_army_get_name (self->army)
                            : muster_battle_get_name (self->battle);
}

void
muster_document_set_name (const MusterDocument *self, const char *name)
{
  if (self->army != NULL)
    muster_army_set_name (self->army, name);
  else
    muster_battle_set_name (self->battle, name);
}

static void
read_json (MusterDocument *self, JsonNode *node, const char *name, MusterBestiary *bestiary,
           GError **fault)
{
  g_autoptr (MusterCreaturePool) pool = muster_creature_pool_new (bestiary);
  MusterJson root = muster_json_root (node, fault);

  if (muster_format_is (node, MUSTER_FORMAT_ARMY))
    self->army = muster_army_read (&root, name, pool);
  else if (muster_format_is (node, MUSTER_FORMAT_BATTLE))
    self->battle = muster_battle_read (&root, name, pool, &self->picture);
  else
    muster_json_fail (
        &root, "format", MUSTER_ERROR_INVALID,
        _ ("This must be “%s” or “%s”. If the file holds creatures from another tool, import it."),
        MUSTER_FORMAT_ARMY, MUSTER_FORMAT_BATTLE);
}

/* @fault: why @bytes is not JSON, which stands if it was meant to be */
static void
read_other (MusterDocument *self, GBytes *bytes, const char *name, MusterBestiary *bestiary,
            GError **fault)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  gboolean is_roster;

  if ((*fault)->code == MUSTER_ERROR_LIMIT || length == 0 ||
      !muster_text_check (text, length, NULL))
    return;
  is_roster = muster_roster_detect (bytes);
  if (!is_roster && muster_json_sniff (text, length))
    return;

  g_clear_error (fault);
  if (!is_roster)
    g_set_error_literal (fault, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("This is neither a Muster file, which begins with “{”, nor a roster, "
                            "which has the columns Unit, Creature and Count."));
  else if (bestiary == NULL)
    g_set_error_literal (fault, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                         _ ("A roster cannot be read without the bestiary."));
  else
    self->army = muster_roster_read (bytes, name, bestiary, self->warnings, fault);
}

MusterDocument *
muster_document_parse (GBytes *bytes, const char *name, MusterBestiary *bestiary, GError **error)
{
  MusterDocument *self = muster_document_new (NULL, NULL);
  GError *fault = NULL;
  g_autoptr (JsonNode) node = muster_format_parse (bytes, &fault);

  if (node != NULL)
    read_json (self, node, name, bestiary, &fault);
  else
    read_other (self, bytes, name, bestiary, &fault);

  if (fault == NULL)
    return self;

  muster_document_free (self);
  g_propagate_error (error, fault);
  return NULL;
}

static char *
name_after_file (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

MusterDocument *
muster_document_parse_file (GBytes *bytes, const char *path, MusterBestiary *bestiary,
                            GError **error)
{
  g_autofree char *name = name_after_file (path);
  MusterDocument *self = muster_document_parse (bytes, name, bestiary, error);

  if (self == NULL)
    muster_file_prefix_error (error, path);
  return self;
}

MusterDocument *
muster_document_load (const char *path, MusterBestiary *bestiary, GError **error)
{
  g_autoptr (GBytes) bytes = muster_file_read (path, error);

  return bytes != NULL ? muster_document_parse_file (bytes, path, bestiary, error) : NULL;
}

gboolean
muster_document_fold (const MusterDocument *self)
{
  guint n_entries = self->battle != NULL ? muster_battle_count_entries (self->battle) : 0;

  return n_entries > 1 && muster_battle_fold (self->battle, n_entries / 2 + 1) &&
         muster_battle_count_entries (self->battle) < n_entries;
}

char *
muster_document_describe_fold (const MusterDocument *self)
{
  return g_strdup_printf (_ ("“%s” grew too long for one file, so its oldest history was folded "
                             "away. The battle stands as it did."),
                          muster_document_get_name (self));
}

static GBytes *
serialize (const MusterDocument *self, GError **error)
{
  g_autoptr (MusterSnapshot) snapshot = muster_snapshot_new (self);

  return muster_snapshot_serialize (snapshot, error);
}

/* What a later Muster wrote may hold more than this one could put back. */
static gboolean
check_replaceable (const char *path, GError **error)
{
  g_autoptr (JsonNode) head =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? muster_format_read_head (path) : NULL;
  g_autoptr (GError) fault = NULL;
  MusterJson root = muster_json_root (head, &fault);

  if (muster_format_is (head, MUSTER_FORMAT_ARMY) || muster_format_is (head, MUSTER_FORMAT_BATTLE))
    muster_format_check_version (&root);
  if (!g_error_matches (fault, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&fault));
  muster_file_prefix_error (error, path);
  return FALSE;
}

gboolean
muster_document_save (const MusterDocument *self, const char *path, GError **error)
{
  GError *fault = NULL;
  g_autoptr (GBytes) bytes = serialize (self, &fault);
  gboolean folded = FALSE;

  while (g_error_matches (fault, MUSTER_ERROR, MUSTER_ERROR_LIMIT) && muster_document_fold (self)) {
    g_clear_error (&fault);
    bytes = serialize (self, &fault);
    folded = TRUE;
  }
  if (bytes == NULL) {
    muster_file_prefix_error (&fault, path);
    g_propagate_error (error, fault);
    return FALSE;
  }

  if (folded && self->warnings != NULL)
    g_ptr_array_add (self->warnings, muster_document_describe_fold (self));
  return check_replaceable (path, error) && muster_file_write (path, bytes, error);
}
