/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-damage-row.h"

#include "app/creatures/muster-rows.h"
#include "base/muster-enum.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <string.h>

struct _MusterDamageRow {
  AdwEntryRow parent_instance;

  char *shown; /* the text that the damage was given as, until it is edited */
};

G_DEFINE_FINAL_TYPE (MusterDamageRow, muster_damage_row, ADW_TYPE_ENTRY_ROW)

void
muster_damage_row_set_damage (MusterDamageRow *self, const GArray *damage)
{
  g_free (self->shown);
  self->shown = muster_damage_format (damage);
  gtk_editable_set_text (GTK_EDITABLE (self), self->shown);
}

/* Returns: the length of the name of @type if @text starts with it, in either language */
static gsize
match_type (const char *text, MusterDamageType type)
{
  g_autofree char *label = muster_name_key (muster_damage_type_label (type));
  const char *nick = muster_enum_to_nick (MUSTER_TYPE_DAMAGE_TYPE, type);

  if (g_str_has_prefix (text, label))
    return strlen (label);
  return g_str_has_prefix (text, nick) ? strlen (nick) : 0;
}

static gboolean
append_part (GArray *parts, const char *start, const char *end, MusterDamageType type,
             GError **error)
{
  g_autofree char *text = g_strndup (start, end - start);
  MusterDamage part = { muster_damage_parse_dice (text, error), type };

  if (part.dice)
    g_array_append_val (parts, part);
  return part.dice != NULL;
}

/* Each name of a type ends a part. */
static gboolean
parse (const char *typed, GArray *parts, GError **error)
{
  g_autofree char *text = muster_name_key (typed);
  const char *start = text;
  const char *p = text;

  while (*p) {
    MusterDamageType type = MUSTER_DAMAGE_UNTYPED;
    gsize length = 0;

    while (length == 0 && ++type < MUSTER_N_DAMAGE_TYPES)
      length = match_type (p, type);
    if (length == 0) {
      p = g_utf8_next_char (p);
      continue;
    }
    if (!append_part (parts, start, p, type, error))
      return FALSE;
    start = p += length + strspn (p + length, " ,+");
  }
  return start == p || append_part (parts, start, p, MUSTER_DAMAGE_UNTYPED, error);
}

static char *
find_fault (const char *text, GArray *parts, guint min_parts, guint max_parts)
{
  g_autoptr (GError) error = NULL;

  if (!parse (text, parts, &error))
    return g_strdup (error->message);
  if (parts->len < min_parts)
    return g_strdup (_ ("Give the damage as dice and a type."));
  if (parts->len > max_parts)
    return g_strdup_printf (ngettext ("Give no more than %u type of damage.",
                                      "Give no more than %u types of damage.", max_parts),
                            max_parts);
  return NULL;
}

char *
muster_damage_row_read (MusterDamageRow *self, GArray *damage, guint min_parts, guint max_parts)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  g_autoptr (MusterAttack) typed = NULL;
  char *fault;

  /* Untyped parts do not survive being written and read, so untouched text is not read. */
  if (g_strcmp0 (text, self->shown) == 0)
    return NULL;
  g_clear_pointer (&self->shown, g_free);

  typed = muster_attack_new ("");
  fault = find_fault (text, typed->damage, min_parts, max_parts);
  muster_rows_mark (GTK_WIDGET (self), fault);
  if (fault)
    return fault;

  g_array_set_size (damage, 0);
  g_array_append_vals (damage, typed->damage->data, typed->damage->len);
  for (guint i = 0; i < damage->len; i++)
    muster_dice_ref (g_array_index (damage, MusterDamage, i).dice);
  return NULL;
}

static void
muster_damage_row_finalize (GObject *object)
{
  g_free (MUSTER_DAMAGE_ROW (object)->shown);
  G_OBJECT_CLASS (muster_damage_row_parent_class)->finalize (object);
}

static void
muster_damage_row_class_init (MusterDamageRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_damage_row_finalize;
}

static void
muster_damage_row_init (MusterDamageRow *self)
{
}
