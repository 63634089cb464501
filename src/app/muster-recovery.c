/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-recovery.h"

#include "app/muster-dialogs.h"
#include "files/muster-creature-format.h"

#include <glib/gi18n.h>

struct _MusterRecovery {
  MusterDialog parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty;
  GtkLabel *explanation;
  GtkListBox *list;

  MusterLibraryItem *item; /* whose versions these are */
  GPtrArray *entries;      /* one for each row: MusterVersion, or MusterLibraryItem in the bin */
  guint n_described;
  MusterBestiary *bestiary; /* the describing thread's own, for files written by hand */
};

G_DEFINE_FINAL_TYPE (MusterRecovery, muster_recovery, MUSTER_TYPE_DIALOG)

static void
muster_recovery_finalize (GObject *object)
{
  MusterRecovery *self = MUSTER_RECOVERY (object);

  g_clear_object (&self->item);
  g_clear_object (&self->bestiary);
  g_clear_pointer (&self->entries, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_recovery_parent_class)->finalize (object);
}

static gpointer
get_entry (MusterRecovery *self, GVariant *index)
{
  guint i = g_variant_get_uint32 (index);

  return i < self->entries->len ? g_ptr_array_index (self->entries, i) : NULL;
}

static void
bring_back (GtkWidget *widget, const char *action, GVariant *index)
{
  g_autoptr (MusterRecovery) self = g_object_ref (MUSTER_RECOVERY (widget));
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  gpointer entry = get_entry (self, index);

  g_return_if_fail (entry != NULL);

  gtk_window_close (GTK_WINDOW (self));
  if (self->item != NULL)
    muster_recovery_revert (parent, self->item, entry);
  else
    gtk_widget_activate_action (GTK_WIDGET (parent), "win.restore-item", "s",
                                muster_library_item_get_id (entry));
}

static void
muster_recovery_class_init (MusterRecoveryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_recovery_finalize;

  gtk_widget_class_install_action (widget_class, "recovery.bring-back", "u", bring_back);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/recovery.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRecovery, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterRecovery, empty);
  gtk_widget_class_bind_template_child (widget_class, MusterRecovery, explanation);
  gtk_widget_class_bind_template_child (widget_class, MusterRecovery, list);
}

static void
muster_recovery_init (MusterRecovery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_row (MusterRecovery *self, guint index, const char *title, const char *subtitle,
         const char *verb)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", verb, "valign", GTK_ALIGN_CENTER, "action-target",
                    g_variant_new_uint32 (index), "action-name", "recovery.bring-back", NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, "focusable", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  adw_action_row_add_suffix (row, button);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  gtk_stack_set_visible_child_name (self->stack, "list");
}

/* The bin */

void
muster_recovery_present_bin (GtkWindow *parent, MusterLibrary *library)
{
  MusterRecovery *self = g_object_new (MUSTER_TYPE_RECOVERY, "title", _ ("Bin"), NULL);

  g_object_set (self->empty, "icon-name", "user-trash-symbolic", "title", _ ("The Bin Is Empty"),
                "description", _ ("Armies and battles that you delete are kept here."), NULL);
  gtk_label_set_text (self->explanation, _ ("Deleted armies and battles, the latest first."));

  self->entries = muster_library_list_bin (library);
  for (guint i = 0; i < self->entries->len; i++) {
    MusterLibraryItem *item = g_ptr_array_index (self->entries, i);
    gboolean is_army = muster_library_item_get_kind (item) == MUSTER_ITEM_ARMY;

    add_row (self, i, muster_library_item_get_name (item), is_army ? _ ("Army") : _ ("Battle"),
             _ ("Restore"));
  }
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}

/* Earlier versions */

static char *
summarise (const MusterDocument *document)
{
  guint n_units;

  if (document == NULL)
    return g_strdup ("");
  if (document->battle != NULL) {
    int round = muster_battle_get_state (document->battle)->round;
    guint n_steps = muster_battle_get_position (document->battle);

    if (round == 0)
      return g_strdup (_ ("Before the start"));
    return g_strdup_printf (
        ngettext ("Round %1$d, after %2$u order", "Round %1$d, after %2$u orders", n_steps), round,
        n_steps);
  }
  n_units = g_list_model_get_n_items (muster_army_get_units (document->army));
  return g_strdup_printf (ngettext ("“%1$s”, with %2$u unit", "“%1$s”, with %2$u units", n_units),
                          muster_army_get_name (document->army), n_units);
}

static void
summarise_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MusterRecovery *self = data;
  const MusterVersion *version = g_ptr_array_index (self->entries, self->n_described);
  g_autoptr (MusterDocument) document = NULL;

  if (self->bestiary == NULL)
    self->bestiary = muster_bestiary_new_built_in ();
  document = muster_document_load (version->path, self->bestiary, NULL);
  g_task_return_pointer (task, summarise (document), g_free);
}

static void describe_next (MusterRecovery *self);

static void
on_summarised (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterRecovery) self = data;
  g_autofree char *summary = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (gtk_list_box_get_row_at_index (self->list, self->n_described++)), summary);
  describe_next (self);
}

/* One at a time, since each may be a long battle. */
static void
describe_next (MusterRecovery *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->n_described == self->entries->len)
    return;

  /* A task may drop its source object on the other thread, so the dialog is not that. */
  task = g_task_new (NULL, NULL, on_summarised, g_object_ref (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, summarise_in_thread);
}

void
muster_recovery_present_versions (GtkWindow *parent, MusterLibraryItem *item)
{
  MusterRecovery *self = g_object_new (MUSTER_TYPE_RECOVERY, "title", _ ("Earlier Versions"), NULL);

  g_object_set (self->empty, "icon-name", "document-open-recent-symbolic", "title",
                _ ("No Earlier Versions"), "description",
                _ ("Muster keeps a version before your first change, and more as you work."), NULL);
  gtk_label_set_text (self->explanation,
                      _ ("Reverting loses nothing: what you have now is kept as a version too."));

  self->item = g_object_ref (item);
  self->entries = muster_library_item_list_versions (item);
  for (guint i = 0; i < self->entries->len; i++) {
    g_autofree char *time = muster_recovery_format_time (g_ptr_array_index (self->entries, i));

    add_row (self, i, time, "", _ ("Revert"));
  }
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
  describe_next (self);
}

typedef struct {
  GtkWidget *window;
  char *time;
} Reverting;

static void
on_reverted (GObject *item, GAsyncResult *result, gpointer data)
{
  g_autofree Reverting *reverting = data;
  g_autoptr (GtkWidget) window = reverting->window;
  g_autofree char *time = reverting->time;
  g_autoptr (GError) error = NULL;

  if (muster_library_item_revert_finish (MUSTER_LIBRARY_ITEM (item), result, &error))
    muster_toast (window, _ ("Reverted to the version from %s"), time);
  else
    muster_show_message (window, _ ("Could Not Revert"), error->message);
}

void
muster_recovery_revert (GtkWindow *window, MusterLibraryItem *item, const MusterVersion *version)
{
  Reverting *reverting = g_new (Reverting, 1);

  reverting->window = g_object_ref (GTK_WIDGET (window));
  reverting->time = muster_recovery_format_time (version);
  muster_library_item_revert_async (item, version, NULL, on_reverted, reverting);
}

char *
muster_recovery_format_time (const MusterVersion *version)
{
  /* Translators: a format of g_date_time_format(), as in "4 March 2025, 19:30:05". */
  /* xgettext:no-c-format */
  return g_date_time_format (version->time, _ ("%-d %B %Y, %X"));
}
