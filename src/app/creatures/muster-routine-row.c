/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-routine-row.h"

#include "app/creatures/muster-edit-list.h"
#include "app/creatures/muster-rows.h"
#include "base/muster-error.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterRoutineRow {
  AdwEntryRow parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterRoutineRow, muster_routine_row, ADW_TYPE_ENTRY_ROW)

/* Returns: (transfer full): a key that leaves out the commas that a name may have of its own */
static char *
dup_key (const char *name)
{
  g_autoptr (GString) plain = g_string_new (name);

  g_string_replace (plain, ",", "", 0);
  return muster_name_key (plain->str);
}

static gboolean
is_same_name (const char *a, const char *b)
{
  g_autofree char *key_a = dup_key (a);
  g_autofree char *key_b = dup_key (b);

  return g_str_equal (key_a, key_b);
}

static void
show_routine (MusterRoutineRow *self, GStrv routine)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; routine[i]; i++) {
    g_autoptr (GString) name = g_string_new (routine[i]);

    g_string_replace (name, ",", "", 0);
    muster_text_join (text, ", ", g_strstrip (name->str));
  }
  gtk_editable_set_text (GTK_EDITABLE (self), text->str);
}

static GStrv
split_text (MusterRoutineRow *self)
{
  return g_strsplit (gtk_editable_get_text (GTK_EDITABLE (self)), ",", -1);
}

GtkWidget *
muster_routine_row_new (GStrv routine)
{
  MusterRoutineRow *self = g_object_new (MUSTER_TYPE_ROUTINE_ROW, NULL);

  show_routine (self, routine);
  return GTK_WIDGET (self);
}

void
muster_routine_row_rename (MusterRoutineRow *self, const char *old_name, const char *new_name)
{
  g_auto (GStrv) names = split_text (self);

  for (guint i = 0; names[i]; i++) {
    if (is_same_name (names[i], old_name)) {
      g_free (names[i]);
      names[i] = g_strdup (new_name);
    }
  }
  show_routine (self, names);
}

static const char *
find_name (const GPtrArray *attacks, const char *typed)
{
  for (guint i = 0; i < attacks->len; i++)
    if (is_same_name (((MusterAttack *) attacks->pdata[i])->name, typed))
      return ((MusterAttack *) attacks->pdata[i])->name;
  return NULL;
}

GStrv
muster_routine_row_read (MusterRoutineRow *self, const GPtrArray *attacks, GError **error)
{
  g_auto (GStrv) typed = split_text (self);
  g_autoptr (GStrvBuilder) routine = g_strv_builder_new ();
  g_autofree char *fault = NULL;

  for (guint i = 0; typed[i] && !fault; i++) {
    const char *name = find_name (attacks, g_strstrip (typed[i]));

    if (name)
      g_strv_builder_add (routine, name);
    else if (*typed[i])
      fault = g_strdup_printf (_ ("A multiattack names “%s”, which is not one of the attacks."),
                               typed[i]);
  }
  muster_rows_mark (GTK_WIDGET (self), fault);
  if (fault)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, fault);
  return fault ? NULL : g_strv_builder_end (routine);
}

static void
muster_routine_row_class_init (MusterRoutineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/creatures/routine-row.ui");
  gtk_widget_class_bind_template_callback (widget_class, muster_edit_list_row_changed);
  gtk_widget_class_bind_template_callback (widget_class, muster_edit_list_remove_row);
}

static void
muster_routine_row_init (MusterRoutineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
