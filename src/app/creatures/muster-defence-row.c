/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-defence-row.h"

#include "app/creatures/muster-rows.h"

#include <glib/gi18n.h>

struct _MusterDefenceRow {
  AdwComboRow parent_instance;

  MusterDamageType type;
};

/* All but the first stand for a set of damage types in MusterStats. */
static const struct {
  const char *label;
  gsize offset;
} choices[] = {
  { NC_ ("damage taken", "Normal") },
  { NC_ ("damage taken", "Resists"), offsetof (MusterStats, resistances.always) },
  { NC_ ("damage taken", "Resists nonmagical"), offsetof (MusterStats, resistances.nonmagical) },
  { NC_ ("damage taken", "Immune"), offsetof (MusterStats, immunities.always) },
  { NC_ ("damage taken", "Immune to nonmagical"), offsetof (MusterStats, immunities.nonmagical) },
  { NC_ ("damage taken", "Vulnerable"), offsetof (MusterStats, vulnerabilities.always) },
  { NC_ ("damage taken", "Vulnerable to nonmagical"),
    offsetof (MusterStats, vulnerabilities.nonmagical) },
};

G_DEFINE_FINAL_TYPE (MusterDefenceRow, muster_defence_row, ADW_TYPE_COMBO_ROW)

static const char *
get_label (guint choice)
{
  return g_dpgettext2 (NULL, "damage taken", choices[choice].label);
}

GtkWidget *
muster_defence_row_new (const MusterStats *stats, MusterDamageType type)
{
  MusterDefenceRow *self =
      g_object_new (MUSTER_TYPE_DEFENCE_ROW, "title", muster_damage_type_label (type), NULL);
  guint selected = 0;

  self->type = type;
  for (guint i = 1; i < G_N_ELEMENTS (choices); i++)
    if (G_STRUCT_MEMBER (const guint32, stats, choices[i].offset) >> type & 1)
      selected = i;
  muster_rows_fill_combo (ADW_COMBO_ROW (self), get_label, G_N_ELEMENTS (choices), selected);
  return GTK_WIDGET (self);
}

void
muster_defence_row_apply (MusterDefenceRow *self, MusterStats *stats)
{
  for (guint i = 1; i < G_N_ELEMENTS (choices); i++) {
    guint32 *types = G_STRUCT_MEMBER_P (stats, choices[i].offset);

    *types &= ~(1U << self->type);
    if (i == adw_combo_row_get_selected (ADW_COMBO_ROW (self)))
      *types |= 1U << self->type;
  }
}

static void
muster_defence_row_class_init (MusterDefenceRowClass *klass)
{
}

static void
muster_defence_row_init (MusterDefenceRow *self)
{
}
