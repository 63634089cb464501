/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* A property that stands for one field of a sheet: a string, or an int, enum or boolean. */
typedef struct {
  GParamSpec *pspec;
  gsize offset;
} MusterSheetField;

#define MUSTER_PARAM_FLAGS (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

MusterSheetField muster_sheet_field_int (const char *name, gsize offset, int min, int max);
MusterSheetField muster_sheet_field_enum (const char *name, gsize offset, GType type);
MusterSheetField muster_sheet_field_boolean (const char *name, gsize offset);
MusterSheetField muster_sheet_field_string (const char *name, gsize offset, gboolean writable);

void muster_sheet_field_get (const MusterSheetField *self, gconstpointer sheet, GValue *value);
void muster_sheet_field_set (const MusterSheetField *self, gpointer sheet, const GValue *value);

/* Notifies of those of @fields in which the two sheets differ. */
void muster_sheet_fields_notify (const MusterSheetField *fields, guint n_fields, GObject *object,
                                 gconstpointer old_sheet, gconstpointer new_sheet);

G_END_DECLS
