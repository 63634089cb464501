/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/prose/muster-draft.h"

#include "import/prose/muster-pattern.h"
#include "import/prose/muster-prose.h"
#include "import/prose/muster-words.h"

#include <glib/gi18n.h>
#include <string.h>

/* No rule runs longer, and the cut bounds the work that patterns can be made to do. */
#define MAX_PART_CHARS 500
#define MAX_ENTRY_CHARS 4000

/* Returns: (transfer full): the start of @text, tidied and on one line */
static char *
flow (const char *text, glong max_chars)
{
  char *tidy = muster_words_tidy (text ? text : "");

  if (strlen (tidy) > (gsize) max_chars && g_utf8_strlen (tidy, -1) > max_chars)
    *g_utf8_offset_to_pointer (tidy, max_chars) = '\0';
  for (char *p = strchr (tidy, '\n'); p; p = strchr (p, '\n'))
    *p = ' ';
  return tidy;
}

MusterDraft *
muster_draft_new (MusterImport *import, const char *name)
{
  MusterDraft *self = g_new0 (MusterDraft, 1);
  g_autofree char *tidy = flow (name, MAX_PART_CHARS);
  g_autofree char *claimed =
      muster_names_claim (import->names, *tidy ? tidy : _ ("Unnamed creature"));

  self->import = import;
  self->stats = muster_stats_new (claimed);
  if (!*tidy)
    muster_draft_report (self, _ ("The source gives no name."));
  else if (!g_str_equal (claimed, tidy))
    muster_draft_report (self, _ ("It was numbered, as an earlier creature is called “%s” too."),
                         tidy);
  return self;
}

gboolean
muster_draft_has (const MusterDraft *self, MusterPart part)
{
  return (self->parts_read >> part & 1) != 0;
}

void
muster_draft_read (MusterDraft *self, MusterPart part, const char *text)
{
  g_autofree char *tidy = NULL;

  if (!text || !*text || muster_draft_has (self, part))
    return;
  tidy = flow (text, MAX_PART_CHARS);
  if (*tidy && muster_prose_read_part (self, part, tidy))
    self->parts_read |= 1U << part;
}

void
muster_draft_set_save (MusterDraft *self, MusterAbility ability, int bonus)
{
  self->stats->saves[ability] = bonus;
  self->stats->listed_saves |= 1U << ability;
}

static gboolean
is_spellcasting (const char *name)
{
  MUSTER_PATTERN (spellcasting, "^(?:innate )?spell ?casting\\b|^pact magic");

  return muster_pattern_test (&spellcasting, name);
}

void
muster_draft_read_trait (MusterDraft *self, const char *name, const char *text)
{
  MUSTER_PATTERN (magical, "attacks (?:are|count as) (?:considered )?magical");
  g_autofree char *title = flow (name, MAX_PART_CHARS);

  self->stats->caster |= is_spellcasting (title);
  self->magical |= text && strstr (text, "magical") && muster_pattern_test (&magical, text);
}

void
muster_draft_read_action (MusterDraft *self, const char *name, const char *text)
{
  MUSTER_PATTERN (optional, "^(?:variant\\b|lair action)");
  MUSTER_PATTERN (multiattack, "^multi-? ?attack");
  g_autofree char *title = flow (name, MAX_PART_CHARS);
  g_autofree char *prose = flow (text, MAX_ENTRY_CHARS);

  if (muster_pattern_test (&optional, title))
    return;
  if (is_spellcasting (title)) {
    self->stats->caster = TRUE;
  } else if (muster_pattern_test (&multiattack, title)) {
    if (!self->multiattack)
      self->multiattack = g_steal_pointer (&prose);
  } else if (!muster_prose_read_attack (self, title, prose)) {
    muster_prose_read_area_actions (self, title, prose);
  }
}

static MusterFields
find_missing (const MusterDraft *self)
{
  MusterFields missing = self->stats->attacks->len == 0 ? MUSTER_FIELD_ATTACKS : 0;

  for (MusterPart part = 0; part < MUSTER_N_PARTS; part++)
    if (!muster_draft_has (self, part))
      missing |= muster_part_get_field (part);
  return missing;
}

static void
report_gaps (MusterDraft *self)
{
  GPtrArray *problems = self->import->problems;
  g_autofree char *gaps = NULL;

  if (!self->stats->missing && !self->stats->estimated)
    return;
  gaps = muster_import_describe_gaps (self->stats);
  muster_draft_report (self, "%s", gaps);
  ((MusterProblem *) problems->pdata[problems->len - 1])->is_gap = TRUE;
}

static void
complete (MusterDraft *self)
{
  MusterStats *stats = self->stats;

  for (guint i = 0; self->magical && i < stats->attacks->len; i++)
    ((MusterAttack *) stats->attacks->pdata[i])->magical = TRUE;
  if (self->multiattack)
    muster_prose_read_routines (self, self->multiattack);
  stats->missing = find_missing (self);
  muster_stats_estimate_health (stats);
}

void
muster_draft_finish (MusterDraft *self)
{
  const MusterFields vital = MUSTER_FIELD_AC | MUSTER_FIELD_CR | MUSTER_FIELD_HIT_POINTS;
  g_autoptr (GError) error = NULL;

  complete (self);
  if ((self->stats->missing & vital) == vital) {
    muster_draft_report (self, _ ("Skipped: it has no AC, hit points or CR."));
  } else if (!muster_stats_check (self->stats, &error)) {
    muster_draft_report (self, _ ("Skipped: %s"), error->message);
  } else {
    report_gaps (self);
    g_ptr_array_add (self->import->creatures, muster_creature_new (g_steal_pointer (&self->stats)));
  }
  g_clear_pointer (&self->stats, muster_stats_free);
  g_free (self->multiattack);
  g_free (self->limited_title);
  g_free (self);
}
