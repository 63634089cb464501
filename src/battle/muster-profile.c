/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-profile.h"

#include "base/muster-text.h"
#include "battle/muster-advice.h"
#include "battle/muster-rules.h"
#include "battle/muster-setup.h"

#include <glib/gi18n.h>

MusterEmblem
muster_emblem_for_piece (const MusterState *state, MusterPieceId id)
{
  const MusterRecord *record = state->pieces[id].record;

  if (record->hero != NULL)
    return MUSTER_EMBLEM_HERO;
  if (muster_state_is_flying (state, id))
    return MUSTER_EMBLEM_FLYING;
  if (record->cavalry)
    return MUSTER_EMBLEM_CAVALRY;
  if (record->role == MUSTER_ROLE_CASTER)
    return MUSTER_EMBLEM_CASTER;
  return record->role == MUSTER_ROLE_RANGED ? MUSTER_EMBLEM_RANGED : MUSTER_EMBLEM_MELEE;
}

static void
clear_figure (gpointer data)
{
  MusterFigure *figure = data;

  g_free (figure->value);
  g_free (figure->workings);
}

static void
clear_line (gpointer data)
{
  MusterLine *line = data;

  g_free (line->lead);
  g_free (line->text);
  g_free (line->value);
}

static void
clear_section (gpointer data)
{
  MusterSection *section = data;

  g_array_unref (section->lines);
}

static GArray *
new_array (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}

static void
summarise_hero (const MusterHeroSheet *hero, GString *summary)
{
  if (*hero->class_name != '\0')
    /* Translators: a hero's level and class, as in "Level 5 Fighter" */
    g_string_printf (summary, _ ("Level %d %s"), hero->level,
                     muster_hero_sheet_get_class_label (hero));
  else
    g_string_printf (summary, _ ("Level %d"), hero->level);
  if (*hero->player != '\0')
    muster_text_join (summary, " · ", hero->player);
}

static void
summarise_unit (const MusterState *state, MusterPieceId id, GString *summary)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterRecord *record = piece->record;
  const MusterRanks *ranks = muster_state_get_ranks (state, id);

  for (guint i = 0; i < record->n_troops; i++) {
    g_autofree char *members =
        muster_creature_format_count (record->troops[i].creature, ranks[i].living);

    if (ranks[i].living > 0 || piece->living == 0)
      muster_text_join (summary, ", ", members);
  }
  if (record->mount != NULL) {
    g_autofree char *mount = g_strdup_printf (_ ("Mount: %s"), record->mount->name);

    muster_text_join (summary, " · ", mount);
  }
}

static char *
summarise (const MusterState *state, MusterPieceId id)
{
  const MusterRecord *record = state->pieces[id].record;
  GString *summary = g_string_new (NULL);

  if (record->hero != NULL)
    summarise_hero (record->hero, summary);
  else
    summarise_unit (state, id, summary);
  muster_text_join (summary, " · ", muster_role_label (record->role));
  return g_string_free (summary, FALSE);
}

MusterProfile *
muster_profile_new (const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterRecord *record = piece->record;
  MusterProfile *self = g_new0 (MusterProfile, 1);

  self->name = g_strdup (record->name);
  self->summary = summarise (state, id);
  self->army = g_strdup (*record->army != '\0' ? record->army
                                               : muster_state_get_side_name (state, piece->side));
  self->notes = g_strdup (record->hero != NULL ? record->hero->notes : record->unit->notes);
  self->rules_title = muster_rules_get_title (state->rules);
  self->emblem = muster_emblem_for_piece (state, id);
  self->figures = new_array (sizeof (MusterFigure), clear_figure);
  self->sections = new_array (sizeof (MusterSection), clear_section);
  self->has_formation = muster_state_has (state, MUSTER_FEATURE_FORMATIONS);
  self->formation = piece->formation;
  self->may_close = !record->cavalry;
  self->left = muster_piece_get_strength (piece);
  self->floor = self->left - piece->strength;
  self->full = MAX (self->left, piece->rating.strength + self->floor);
  self->advice = muster_advice_list (state, id);
  muster_state_get_rules (state)->describe (state, id, self);
  return self;
}

MusterProfile *
muster_profile_new_for_unit (MusterRules *rules, const MusterHouseRules *house,
                             const MusterUnitSheet *sheet, GPtrArray *heroes, const char *army)
{
  g_autoptr (MusterState) state = muster_state_new_for_sheets (rules, house, sheet, heroes, army);

  return muster_profile_new (state, 0);
}

MusterProfile *
muster_profile_new_for_hero (MusterRules *rules, const MusterHouseRules *house,
                             const MusterHeroSheet *sheet, const char *army)
{
  g_autoptr (GPtrArray) heroes = g_ptr_array_new ();

  g_ptr_array_add (heroes, (gpointer) sheet);
  return muster_profile_new_for_unit (rules, house, NULL, heroes, army);
}

void
muster_profile_free (MusterProfile *self)
{
  g_free (self->name);
  g_free (self->summary);
  g_free (self->army);
  g_free (self->notes);
  g_array_unref (self->figures);
  g_array_unref (self->sections);
  g_ptr_array_unref (self->advice);
  g_free (self);
}

void
muster_profile_add_figure (MusterProfile *self, const char *label, const char *value,
                           char *workings)
{
  MusterFigure figure = { label, g_strdup (value), workings };

  g_array_append_val (self->figures, figure);
}

void
muster_profile_add_section (MusterProfile *self, const char *title)
{
  MusterSection section = { title, new_array (sizeof (MusterLine), clear_line) };

  g_array_append_val (self->sections, section);
}

void
muster_profile_add_line (MusterProfile *self, const char *lead, const char *text, const char *value)
{
  MusterLine line = { g_strdup (lead), g_strdup (text), g_strdup (value) };

  g_array_append_val (g_array_index (self->sections, MusterSection, self->sections->len - 1).lines,
                      line);
}

MusterRuleTable *
muster_rule_table_new (const char *title, const char *note)
{
  MusterRuleTable *self = g_new (MusterRuleTable, 1);

  self->title = title;
  self->note = g_strdup (note);
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  return self;
}

void
muster_rule_table_add_row (MusterRuleTable *self, const char *first, ...)
{
  g_autoptr (GStrvBuilder) row = g_strv_builder_new ();
  va_list cells;

  va_start (cells, first);
  for (const char *cell = first; cell != NULL; cell = va_arg (cells, const char *))
    g_strv_builder_add (row, cell);
  va_end (cells);
  g_ptr_array_add (self->rows, g_strv_builder_end (row));
}

void
muster_rule_table_free (MusterRuleTable *self)
{
  g_free (self->note);
  g_ptr_array_unref (self->rows);
  g_free (self);
}
