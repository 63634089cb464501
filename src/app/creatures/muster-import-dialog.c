/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-import-dialog.h"

#include "app/creatures/muster-bestiary-edit.h"
#include "app/creatures/muster-creature-editor.h"
#include "app/creatures/muster-creature-list.h"
#include "app/creatures/muster-creature-view.h"
#include "app/creatures/muster-import-task.h"
#include "app/muster-dialog.h"
#include "app/muster-dialogs.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

#define TYPING_PAUSE_MS 150
#define MAX_LINES 50 /* of problems in one place */

#define MUSTER_TYPE_IMPORT_DIALOG (muster_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterImportDialog, muster_import_dialog, MUSTER, IMPORT_DIALOG, MusterDialog)

struct _MusterImportDialog {
  MusterDialog parent_instance;

  GtkWidget *spinner;
  GtkTextView *text;
  GtkLabel *sources;
  GtkWidget *problems_box;
  GtkLabel *problems;
  GtkStack *stack;
  MusterCreatureList *list;
  MusterCreatureView *preview;

  MusterBestiary *bestiary;
  GPtrArray *files;     /* (element-type GFile) */
  MusterImport *import; /* (nullable): as last read */
  GHashTable *doubts;   /* a creature's name to a GString of its problems */
  GHashTable *revised;  /* a creature's name as read to its edited self, or to NULL if left out */
  GPtrArray *shown;     /* (element-type MusterCreature): what is to be added */
  GPtrArray *origins;   /* (element-type MusterCreature): each of those as it was read */
  GCancellable *reading;
  guint pause;
};

G_DEFINE_FINAL_TYPE (MusterImportDialog, muster_import_dialog, MUSTER_TYPE_DIALOG)

static const char *
get_doubts (MusterImportDialog *self, MusterCreature *creature)
{
  const GString *doubts = g_hash_table_lookup (self->doubts, muster_creature_get_name (creature));

  return doubts ? doubts->str : "";
}

static void
show_row (gpointer owner, MusterCreatureRow *row, MusterCreature *creature)
{
  MusterImportDialog *self = owner;
  MusterCreature *namesake = muster_bestiary_find_namesake (self->bestiary, creature);
  const char *remark = NULL;

  if (namesake)
    remark = muster_bestiary_is_own (self->bestiary, namesake) ? _ ("replaces your own")
                                                               : _ ("hides the built-in one");
  muster_creature_row_show (row, creature, remark, *get_doubts (self, creature) != '\0');
}

static void
show_selected (MusterImportDialog *self)
{
  MusterCreature *creature = muster_creature_list_get_selected (self->list);
  gboolean ready = creature && !gtk_widget_get_visible (self->spinner);

  muster_creature_view_show (self->preview, creature ? muster_creature_get_stats (creature) : NULL,
                             creature ? get_doubts (self, creature) : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.add", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.edit", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.leave-out", ready);
}

static void
show_creatures (MusterImportDialog *self, guint selected)
{
  g_ptr_array_set_size (self->shown, 0);
  g_ptr_array_set_size (self->origins, 0);
  for (guint i = 0; i < self->import->creatures->len; i++) {
    MusterCreature *read = self->import->creatures->pdata[i];
    gpointer creature;

    if (!g_hash_table_lookup_extended (self->revised, muster_creature_get_name (read), NULL,
                                       &creature))
      creature = read;
    if (creature) {
      g_ptr_array_add (self->shown, creature);
      g_ptr_array_add (self->origins, read);
    }
  }
  muster_creature_list_set_creatures (self->list, self->shown, selected);
  gtk_stack_set_visible_child_name (self->stack, self->shown->len > 0 ? "list" : "empty");
}

/* A problem goes beside its creature, or above the list if it has none. */
static void
sort_problems (MusterImportDialog *self)
{
  g_autoptr (GString) others = g_string_new (NULL);
  guint n_others = 0;

  g_hash_table_remove_all (self->doubts);
  for (guint i = 0; i < self->import->creatures->len; i++)
    g_hash_table_insert (self->doubts,
                         g_strdup (muster_creature_get_name (self->import->creatures->pdata[i])),
                         g_string_new (NULL));

  for (guint i = 0; i < self->import->problems->len; i++) {
    const MusterProblem *problem = self->import->problems->pdata[i];
    GString *doubts =
        problem->creature ? g_hash_table_lookup (self->doubts, problem->creature) : NULL;

    if (doubts && !problem->is_gap) {
      muster_text_join (doubts, "\n", problem->message);
    } else if (!doubts && ++n_others <= MAX_LINES) {
      g_autofree char *line = muster_problem_format (problem);

      muster_text_join (others, "\n", line);
    }
  }
  if (n_others > MAX_LINES) {
    g_string_append_c (others, '\n');
    g_string_append_printf (
        others,
        ngettext ("There is %u more problem.", "There are %u more problems.", n_others - MAX_LINES),
        n_others - MAX_LINES);
  }
  gtk_label_set_text (self->problems, others->str);
  gtk_widget_set_visible (self->problems_box, n_others > 0);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  MusterImport *import = muster_import_task_finish (result);
  MusterImportDialog *self = data;

  /* Closing the dialog cancels, so it is still there if this was not cancelled. */
  if (!import)
    return;
  g_clear_pointer (&self->import, muster_import_free);
  self->import = import;
  gtk_widget_set_visible (self->spinner, FALSE);
  sort_problems (self);
  show_creatures (self, 0);
}

static void
start_reading (gpointer data)
{
  MusterImportDialog *self = data;
  g_autofree char *text = NULL;

  self->pause = 0;
  self->reading = g_cancellable_new ();
  g_object_get (gtk_text_view_get_buffer (self->text), "text", &text, NULL);
  muster_import_task_start (text, self->files, self->reading, on_read, self);
}

static void
stop_reading (MusterImportDialog *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_handle_id (&self->pause, g_source_remove);
}

static void
on_sources_changed (MusterImportDialog *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < self->files->len; i++) {
    g_autofree char *path = g_file_get_parse_name (self->files->pdata[i]);
    g_autofree char *name = g_filename_display_basename (path);

    muster_text_join (names, ", ", name);
  }
  gtk_label_set_text (self->sources, names->str);
  gtk_widget_set_visible (GTK_WIDGET (self->sources), names->len > 0);

  stop_reading (self);
  self->pause = g_timeout_add_once (TYPING_PAUSE_MS, start_reading, self);
  gtk_widget_set_visible (self->spinner, TRUE);
  show_selected (self);
}

static void
add_file (MusterImportDialog *self, GFile *file)
{
  if (!g_ptr_array_find_with_equal_func (self->files, file, (GEqualFunc) g_file_equal, NULL))
    g_ptr_array_add (self->files, g_object_ref (file));
}

static void
on_files_chosen (GFile **files, guint n_files, gpointer self)
{
  for (guint i = 0; i < n_files; i++)
    add_file (self, files[i]);
  on_sources_changed (self);
}

static gboolean
on_drop (MusterImportDialog *self, const GValue *value)
{
  for (const GSList *file = g_value_get_boxed (value); file; file = file->next)
    add_file (self, file->data);
  on_sources_changed (self);
  return TRUE;
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MusterFileRequest request = {
    .mode = MUSTER_CHOOSE_OPEN_MANY,
    .title = _ ("Choose Files to Import"),
    .filter_name = _ ("Stat blocks, JSON and sheets"),
    .suffixes = "txt md html json db csv tsv muster",
  };

  muster_choose_files (widget, &request, on_files_chosen, widget);
}

static void
on_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterImportDialog *self = MUSTER_IMPORT_DIALOG (widget);

  g_ptr_array_set_size (self->files, 0);
  g_hash_table_remove_all (self->revised);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), "", 0);
  on_sources_changed (self);
}

/* @creature: (nullable): what takes the place of the selected one */
static void
revise (MusterCreature *creature, gpointer owner)
{
  MusterImportDialog *self = owner;
  guint position = muster_creature_list_get_position (self->list);

  g_hash_table_insert (self->revised,
                       g_strdup (muster_creature_get_name (self->origins->pdata[position])),
                       creature ? g_object_ref (creature) : NULL);
  show_creatures (self, position);
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterCreatureList *list = MUSTER_IMPORT_DIALOG (widget)->list;

  muster_creature_editor_present (GTK_WINDOW (widget), muster_creature_list_get_selected (list),
                                  revise, widget);
}

static void
on_leave_out (GtkWidget *widget, const char *action, GVariant *parameter)
{
  revise (NULL, widget);
}

static void
on_activate (GtkWidget *self)
{
  gtk_widget_activate_action (self, "import.edit", NULL);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterImportDialog *self = MUSTER_IMPORT_DIALOG (widget);
  g_autofree char *message =
      g_strdup_printf (ngettext ("Added %u creature to the bestiary",
                                 "Added %u creatures to the bestiary", self->shown->len),
                       self->shown->len);

  muster_bestiary_edit (self->bestiary, self->shown, NULL,
                        GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), message);
  gtk_window_close (GTK_WINDOW (self));
}

static void
muster_import_dialog_dispose (GObject *object)
{
  stop_reading (MUSTER_IMPORT_DIALOG (object));
  G_OBJECT_CLASS (muster_import_dialog_parent_class)->dispose (object);
}

static void
muster_import_dialog_finalize (GObject *object)
{
  MusterImportDialog *self = MUSTER_IMPORT_DIALOG (object);

  g_object_unref (self->bestiary);
  g_ptr_array_unref (self->files);
  g_clear_pointer (&self->import, muster_import_free);
  g_hash_table_unref (self->doubts);
  g_hash_table_unref (self->revised);
  g_ptr_array_unref (self->shown);
  g_ptr_array_unref (self->origins);
  G_OBJECT_CLASS (muster_import_dialog_parent_class)->finalize (object);
}

static void
muster_import_dialog_class_init (MusterImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_import_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_import_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "import.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "import.clear", NULL, on_clear);
  gtk_widget_class_install_action (widget_class, "import.edit", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "import.leave-out", NULL, on_leave_out);
  gtk_widget_class_install_action (widget_class, "import.open", NULL, on_open);

  g_type_ensure (MUSTER_TYPE_CREATURE_LIST);
  g_type_ensure (MUSTER_TYPE_CREATURE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, sources);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, problems_box);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, list);
  gtk_widget_class_bind_template_child (widget_class, MusterImportDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
free_doubts (gpointer doubts)
{
  g_string_free (doubts, TRUE);
}

static void
free_revision (gpointer creature)
{
  g_clear_object (&creature);
}

static void
muster_import_dialog_init (MusterImportDialog *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->doubts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_doubts);
  self->revised = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_revision);
  self->shown = g_ptr_array_new ();
  self->origins = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_creature_list_set_row_func (self->list, show_row, self);
  g_signal_connect_object (gtk_text_view_get_buffer (self->text), "changed",
                           G_CALLBACK (on_sources_changed), self, G_CONNECT_SWAPPED);

  /* Ahead of the text view, which would take a file for its name. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

static MusterImportDialog *
present (GtkWindow *parent, MusterBestiary *bestiary, const char *text, GListModel *files)
{
  MusterImportDialog *self = g_object_new (MUSTER_TYPE_IMPORT_DIALOG, NULL);

  self->bestiary = g_object_ref (bestiary);
  for (guint i = 0; files && i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    add_file (self, file);
  }
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), text ? text : "", -1);
  on_sources_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
  return self;
}

void
muster_import_dialog_present (GtkWindow *parent, MusterBestiary *bestiary, const char *text,
                              GListModel *files)
{
  g_return_if_fail (MUSTER_IS_BESTIARY (bestiary));

  present (parent, bestiary, text, files);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkTextBuffer) buffer = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* The blank line is for the next stat block. */
  if (text) {
    gtk_text_buffer_insert_at_cursor (buffer, text, -1);
    gtk_text_buffer_insert_at_cursor (buffer, "\n\n", -1);
  }
}

void
muster_import_dialog_present_clipboard (GtkWindow *parent, MusterBestiary *bestiary)
{
  MusterImportDialog *self;

  g_return_if_fail (MUSTER_IS_BESTIARY (bestiary));

  self = present (parent, bestiary, NULL, NULL);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                 on_clipboard_read,
                                 g_object_ref (gtk_text_view_get_buffer (self->text)));
}
