/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/muster-import.h"

#include "base/muster-limits.h"
#include "base/muster-text.h"
#include "import/formats/muster-formats.h"

#include <glib/gi18n.h>

char *
muster_problem_format (const MusterProblem *self)
{
  if (!self->creature)
    return g_strdup (self->message);
  /* Translators: a creature's name, then a sentence about it. */
  return g_strdup_printf (C_ ("problem", "%s: %s"), self->creature, self->message);
}

static void
problem_free (gpointer data)
{
  MusterProblem *problem = data;

  g_free (problem->creature);
  g_free (problem->message);
  g_free (problem);
}

MusterImport *
muster_import_new (void)
{
  MusterImport *self = g_new0 (MusterImport, 1);

  self->names = muster_names_new ();
  self->creatures = g_ptr_array_new_with_free_func (g_object_unref);
  self->problems = g_ptr_array_new_with_free_func (problem_free);
  return self;
}

void
muster_import_free (MusterImport *self)
{
  g_ptr_array_unref (self->creatures);
  g_ptr_array_unref (self->problems);
  muster_names_free (self->names);
  g_free (self);
}

void
muster_import_add_problem (MusterImport *self, const char *creature, const char *format, ...)
{
  MusterProblem *problem = g_new0 (MusterProblem, 1);
  va_list arguments;

  va_start (arguments, format);
  problem->creature = g_strdup (creature);
  problem->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (self->problems, problem);
}

gboolean
muster_format_check_count (guint n_creatures, GError **error)
{
  if (n_creatures <= MUSTER_MAX_IMPORTED)
    return TRUE;
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
               _ ("The text is over the limit of %d creatures. Import it in parts."),
               MUSTER_MAX_IMPORTED);
  return FALSE;
}

static gboolean
read_text (MusterImport *self, const char *text, gsize length, MusterOwnFormatFunc read_own,
           GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (muster_json_sniff (text, length))
    muster_format_read_json (self, text, length, read_own, &fault);
  else
    muster_format_read_sheet (self, text, length, &fault);

  /* Markdown can open as JSON does, with a link or with Homebrewery's braces. */
  if (!self->format && (!fault || fault->code != MUSTER_ERROR_LIMIT))
    muster_format_read_stat_blocks (self, text, length, fault ? NULL : &fault);
  if (self->format)
    return TRUE;

  if (fault)
    g_propagate_error (error, g_steal_pointer (&fault));
  else
    g_set_error_literal (
        error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
        _ ("No creature was found. Give a stat block in English, Homebrewery or "
           "GM Binder text, JSON from 5etools, Foundry VTT, Improved Initiative, "
           "Open5e or dnd5eapi, or a sheet with columns such as Name, AC and HP."));
  return FALSE;
}

gboolean
muster_import_add (MusterImport *self, GBytes *bytes, MusterOwnFormatFunc read_own, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (length > (gsize) MUSTER_MAX_FILE_BYTES) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("The text is over the limit of %d MB. Import it in parts."),
                 MUSTER_MAX_FILE_BYTES >> 20);
    return FALSE;
  }
  text = text ? text : "";
  self->format = NULL;
  return muster_text_check (text, length, error) && read_text (self, text, length, read_own, error);
}

MusterImport *
muster_import_read (GBytes *bytes, MusterOwnFormatFunc read_own, GError **error)
{
  MusterImport *self = muster_import_new ();

  if (muster_import_add (self, bytes, read_own, error))
    return self;
  muster_import_free (self);
  return NULL;
}

char *
muster_import_describe_gaps (const MusterStats *stats)
{
  g_autofree char *missing = muster_fields_format (stats->missing);
  g_autofree char *estimated = muster_fields_format (stats->estimated);
  GString *text = g_string_new (NULL);

  if (stats->missing)
    /* Translators: %s is a list such as "hit dice, attacks". */
    g_string_printf (text, _ ("Missing: %s."), missing);
  if (stats->missing && stats->estimated)
    g_string_append_c (text, ' ');
  if (stats->estimated)
    /* Translators: %s is a list such as "hit dice, attacks". */
    g_string_append_printf (text, _ ("Estimated from its other figures: %s."), estimated);
  return g_string_free (text, FALSE);
}

void
muster_stats_estimate_health (MusterStats *stats)
{
  static const int faces[MUSTER_N_SIZES] = { 4, 6, 8, 10, 12, 20 };
  MusterFields lacking = stats->missing & (MUSTER_FIELD_HIT_DICE | MUSTER_FIELD_HIT_POINTS);
  int modifier = muster_score_modifier (stats->scores[MUSTER_ABILITY_CON]);
  int per_two_dice = MAX (2, faces[stats->size] + 1 + 2 * modifier);

  if (lacking == MUSTER_FIELD_HIT_DICE)
    stats->hit_dice =
        CLAMP ((2 * stats->hit_points + per_two_dice / 2) / per_two_dice, 1, MUSTER_MAX_HIT_DICE);
  else if (lacking == MUSTER_FIELD_HIT_POINTS)
    stats->hit_points = stats->hit_dice * per_two_dice / 2;
  else
    return;
  stats->missing &= ~lacking;
  stats->estimated |= lacking;
}
