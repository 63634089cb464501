/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-unit.h"

#include "army/muster-sheet-field.h"
#include "base/muster-limits.h"

struct _MusterUnit {
  GObject parent_instance;

  MusterUnitSheet *sheet;
};

G_DEFINE_FINAL_TYPE (MusterUnit, muster_unit, G_TYPE_OBJECT)

enum {
  PROP_SHEET = 1,
  PROP_FIRST_FIELD
};

static GParamSpec *sheet_pspec;
static MusterSheetField fields[7];

static void
muster_unit_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterUnit *self = MUSTER_UNIT (object);

  if (id == PROP_SHEET)
    g_value_set_boxed (value, self->sheet);
  else
    muster_sheet_field_get (&fields[id - PROP_FIRST_FIELD], self->sheet, value);
}

static void
muster_unit_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterUnit *self = MUSTER_UNIT (object);
  g_autoptr (MusterUnitSheet) sheet = NULL;

  if (id == PROP_SHEET) {
    sheet = g_value_dup_boxed (value);
  } else {
    sheet = muster_unit_sheet_copy (self->sheet);
    muster_sheet_field_set (&fields[id - PROP_FIRST_FIELD], sheet, value);
  }
  muster_unit_set_sheet (self, sheet);
}

static void
muster_unit_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_UNIT (object)->sheet, muster_unit_sheet_unref);

  G_OBJECT_CLASS (muster_unit_parent_class)->finalize (object);
}

#define AT(member) offsetof (MusterUnitSheet, member)

static void
muster_unit_class_init (MusterUnitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const MusterSheetField table[G_N_ELEMENTS (fields)] = {
    muster_sheet_field_string ("name", AT (name), FALSE),
    muster_sheet_field_int ("charisma", AT (charisma), 0, MUSTER_MAX_SCORE),
    muster_sheet_field_enum ("role", AT (role), MUSTER_TYPE_ROLE),
    muster_sheet_field_enum ("formation", AT (formation), MUSTER_TYPE_FORMATION),
    muster_sheet_field_boolean ("cavalry", AT (cavalry)),
    muster_sheet_field_int ("speed", AT (speed), 0, MUSTER_MAX_HEX_SPEED),
    muster_sheet_field_string ("notes", AT (notes), TRUE),
  };

  object_class->get_property = muster_unit_get_property;
  object_class->set_property = muster_unit_set_property;
  object_class->finalize = muster_unit_finalize;

  sheet_pspec =
      g_param_spec_boxed ("sheet", NULL, NULL, MUSTER_TYPE_UNIT_SHEET, MUSTER_PARAM_FLAGS);
  g_object_class_install_property (object_class, PROP_SHEET, sheet_pspec);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    fields[i] = table[i];
    g_object_class_install_property (object_class, PROP_FIRST_FIELD + i, fields[i].pspec);
  }
}

static void
muster_unit_init (MusterUnit *self)
{
}

MusterUnit *
muster_unit_new (const MusterUnitSheet *sheet)
{
  MusterUnit *self = NULL;

  g_return_val_if_fail (sheet != NULL, NULL);

  self = g_object_new (MUSTER_TYPE_UNIT, NULL);
  self->sheet = muster_unit_sheet_ref (sheet);
  return self;
}

const MusterUnitSheet *
muster_unit_get_sheet (MusterUnit *self)
{
  g_return_val_if_fail (MUSTER_IS_UNIT (self), NULL);

  return self->sheet;
}

void
muster_unit_set_sheet (MusterUnit *self, const MusterUnitSheet *sheet)
{
  g_autoptr (MusterUnitSheet) old = NULL;

  g_return_if_fail (MUSTER_IS_UNIT (self));
  g_return_if_fail (sheet != NULL);

  if (muster_unit_sheet_equal (self->sheet, sheet))
    return;

  old = self->sheet;
  self->sheet = muster_unit_sheet_ref (sheet);
  g_object_freeze_notify (G_OBJECT (self));
  g_object_notify_by_pspec (G_OBJECT (self), sheet_pspec);
  muster_sheet_fields_notify (fields, G_N_ELEMENTS (fields), G_OBJECT (self), old, sheet);
  g_object_thaw_notify (G_OBJECT (self));
}
