/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import-test.h"

#include "base/muster-enum.h"
#include "files/muster-creature-format.h"

#include <string.h>

MusterImport *
import_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  MusterImport *import = muster_import_read (bytes, muster_creature_read, &error);

  g_assert_no_error (error);
  return import;
}

MusterImport *
import_json (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  return import_text (json);
}

const MusterStats *
get_stats (const MusterImport *import, guint index)
{
  g_assert_cmpuint (index, <, import->creatures->len);
  return muster_creature_get_stats (import->creatures->pdata[index]);
}

gboolean
has_problem (const MusterImport *import, const char *words)
{
  for (guint i = 0; i < import->problems->len; i++) {
    g_autofree char *problem = muster_problem_format (import->problems->pdata[i]);

    if (strstr (problem, words))
      return TRUE;
  }
  return FALSE;
}

static void
append_damage (GString *text, const MusterDamage *parts, guint n_parts)
{
  for (guint i = 0; i < n_parts; i++)
    g_string_append_printf (text, " %s %s", muster_dice_get_text (parts[i].dice),
                            muster_enum_to_nick (MUSTER_TYPE_DAMAGE_TYPE, parts[i].type));
}

char *
sketch_attacks (const MusterStats *stats)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < stats->attacks->len; i++) {
    const MusterAttack *attack = stats->attacks->pdata[i];

    muster_text_join (text, "; ", attack->name);
    if (attack->kind != MUSTER_ATTACK_MELEE)
      g_string_append_printf (
          text, " %s %d/%d",
          attack->bow ? "bow" : muster_enum_to_nick (MUSTER_TYPE_ATTACK_KIND, attack->kind),
          attack->range, attack->long_range);
    g_string_append_printf (text, "%s %+d", attack->magical ? " magical" : "", attack->to_hit);
    append_damage (text, (MusterDamage *) attack->damage->data, attack->damage->len);
    g_string_append (text, attack->thrown_damage->len > 0 ? " /" : "");
    append_damage (text, (MusterDamage *) attack->thrown_damage->data, attack->thrown_damage->len);
  }
  return g_string_free (text, FALSE);
}

char *
sketch_routines (const MusterStats *stats)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < stats->routines->len; i++) {
    g_autofree char *routine = g_strjoinv ("+", stats->routines->pdata[i]);

    muster_text_join (text, "; ", routine);
  }
  return g_string_free (text, FALSE);
}

char *
sketch_area_actions (const MusterStats *stats)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < stats->area_actions->len; i++) {
    const MusterAreaAction *action = stats->area_actions->pdata[i];

    muster_text_join (text, "; ", action->name);
    append_damage (text, &action->damage, 1);
    g_string_append_printf (
        text, " %s %d %s r%d %dft %dsq", muster_enum_to_nick (MUSTER_TYPE_ABILITY, action->save),
        action->dc, action->half ? "half" : "none", action->recharge, action->range, action->area);
  }
  return g_string_free (text, FALSE);
}
