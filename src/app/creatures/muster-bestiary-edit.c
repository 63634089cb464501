/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-bestiary-edit.h"

#include "app/muster-dialogs.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 20

typedef struct {
  MusterBestiary *bestiary;
  GPtrArray *added; /* (element-type MusterCreature) */
  GPtrArray *lost;  /* the same */
} Edit;

static void
edit_free (gpointer data, GClosure *closure)
{
  Edit *edit = data;

  g_object_unref (edit->bestiary);
  g_ptr_array_unref (edit->added);
  g_ptr_array_unref (edit->lost);
  g_free (edit);
}

static void
on_undo (AdwToast *toast, Edit *edit)
{
  for (guint i = 0; i < edit->added->len; i++)
    if (muster_bestiary_is_own (edit->bestiary, edit->added->pdata[i]))
      muster_bestiary_remove_own (edit->bestiary, edit->added->pdata[i]);
  muster_bestiary_add_own (edit->bestiary, edit->lost);
}

static GPtrArray *
hold (GPtrArray *creatures)
{
  GPtrArray *held = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; creatures && i < creatures->len; i++)
    g_ptr_array_add (held, g_object_ref (creatures->pdata[i]));
  return held;
}

void
muster_bestiary_edit (MusterBestiary *bestiary, GPtrArray *added, MusterCreature *removed,
                      GtkWidget *widget, const char *message)
{
  g_autoptr (GPtrArray) own = muster_bestiary_list_own (bestiary);
  AdwToast *toast = muster_toast_new (message);
  Edit *edit = g_new (Edit, 1);

  *edit = (Edit){ g_object_ref (bestiary), hold (added), hold (own) };
  if (removed)
    muster_bestiary_remove_own (bestiary, removed);
  muster_bestiary_add_own (bestiary, edit->added);
  for (guint i = edit->lost->len; i-- > 0;)
    if (muster_bestiary_is_own (bestiary, edit->lost->pdata[i]))
      g_ptr_array_remove_index_fast (edit->lost, i);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_undo), edit, edit_free, 0);
  muster_toast_show (widget, toast);
}

MusterCreature *
muster_bestiary_find_namesake (MusterBestiary *bestiary, MusterCreature *creature)
{
  MusterCreature *found =
      muster_bestiary_lookup (bestiary, muster_creature_get_name (creature), NULL);

  if (found && g_str_equal (muster_creature_get_key (found), muster_creature_get_key (creature)))
    return found;
  return NULL;
}
