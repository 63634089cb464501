/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-sheet-field.h"

MusterSheetField
muster_sheet_field_int (const char *name, gsize offset, int min, int max)
{
  return (MusterSheetField){ g_param_spec_int (name, NULL, NULL, min, max, min, MUSTER_PARAM_FLAGS),
                             offset };
}

MusterSheetField
muster_sheet_field_enum (const char *name, gsize offset, GType type)
{
  return (MusterSheetField){ g_param_spec_enum (name, NULL, NULL, type, 0, MUSTER_PARAM_FLAGS),
                             offset };
}

MusterSheetField
muster_sheet_field_boolean (const char *name, gsize offset)
{
  return (MusterSheetField){ g_param_spec_boolean (name, NULL, NULL, FALSE, MUSTER_PARAM_FLAGS),
                             offset };
}

MusterSheetField
muster_sheet_field_string (const char *name, gsize offset, gboolean writable)
{
  GParamFlags flags = writable ? MUSTER_PARAM_FLAGS : MUSTER_PARAM_FLAGS & ~G_PARAM_WRITABLE;

  return (MusterSheetField){ g_param_spec_string (name, NULL, NULL, "", flags), offset };
}

void
muster_sheet_field_get (const MusterSheetField *self, gconstpointer sheet, GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    g_value_set_string (value, G_STRUCT_MEMBER (char *, sheet, self->offset));
  else if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, G_STRUCT_MEMBER (int, sheet, self->offset));
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, G_STRUCT_MEMBER (gboolean, sheet, self->offset));
  else
    g_value_set_int (value, G_STRUCT_MEMBER (int, sheet, self->offset));
}

static void
set_string (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text != NULL ? text : "");
}

void
muster_sheet_field_set (const MusterSheetField *self, gpointer sheet, const GValue *value)
{
  gpointer field = G_STRUCT_MEMBER_P (sheet, self->offset);

  if (G_VALUE_HOLDS_STRING (value))
    set_string (field, g_value_get_string (value));
  else if (G_VALUE_HOLDS_ENUM (value))
    *(int *) field = g_value_get_enum (value);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    *(gboolean *) field = g_value_get_boolean (value);
  else
    *(int *) field = g_value_get_int (value);
}

static gboolean
differs (const MusterSheetField *self, gconstpointer a, gconstpointer b)
{
  if (G_IS_PARAM_SPEC_STRING (self->pspec))
    return g_strcmp0 (G_STRUCT_MEMBER (char *, a, self->offset),
                      G_STRUCT_MEMBER (char *, b, self->offset)) != 0;
  return G_STRUCT_MEMBER (int, a, self->offset) != G_STRUCT_MEMBER (int, b, self->offset);
}

void
muster_sheet_fields_notify (const MusterSheetField *fields, guint n_fields, GObject *object,
                            gconstpointer old_sheet, gconstpointer new_sheet)
{
  for (guint i = 0; i < n_fields; i++) {
    if (differs (&fields[i], old_sheet, new_sheet))
      g_object_notify_by_pspec (object, fields[i].pspec);
  }
}
