/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-dialogs.h"

#include <glib/gi18n.h>

/* A callback that is waiting for the GM. */
typedef struct {
  GWeakRef widget;
  GCallback func;
  gpointer data;
  GtkEditable *entry;
} Pending;

static Pending *
pending_new (GtkWidget *widget, GCallback func, gpointer data)
{
  Pending *self = g_new0 (Pending, 1);

  g_weak_ref_init (&self->widget, widget);
  self->func = func;
  self->data = data;
  return self;
}

static void
pending_free (Pending *self)
{
  g_weak_ref_clear (&self->widget);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pending, pending_free)

static gboolean
pending_is_wanted (Pending *self)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&self->widget);

  return widget != NULL && gtk_widget_get_root (widget) != NULL;
}

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

/* Toasts */

static AdwToastOverlay *
find_overlay (GtkWindow *window)
{
  for (; window != NULL; window = gtk_window_get_transient_for (window)) {
    GtkWidget *content = NULL;

    if (ADW_IS_APPLICATION_WINDOW (window))
      content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
    else if (ADW_IS_WINDOW (window))
      content = adw_window_get_content (ADW_WINDOW (window));
    if (ADW_IS_TOAST_OVERLAY (content))
      return ADW_TOAST_OVERLAY (content);
  }
  return NULL;
}

AdwToast *
muster_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

void
muster_toast_show (GtkWidget *widget, AdwToast *toast)
{
  AdwToastOverlay *overlay = find_overlay (window_of (widget));

  if (overlay != NULL)
    adw_toast_overlay_add_toast (overlay, toast);
  else
    g_object_unref (toast);
}

void
muster_toast (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  AdwToast *toast;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  /* What has just happened must not wait in line behind older news. */
  toast = muster_toast_new (text);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  muster_toast_show (widget, toast);
}

/* Messages. The two dialogs have the same methods under different names. */

#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT(method) adw_alert_dialog_##method

static Alert *
alert_new (const char *heading, const char *body)
{
  return ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));
}

static void
alert_present (Alert *alert, GtkWidget *widget)
{
  adw_dialog_present (ADW_DIALOG (alert), widget);
}
#else
typedef AdwMessageDialog Alert;
#define ALERT(method) adw_message_dialog_##method

static Alert *
alert_new (const char *heading, const char *body)
{
  return ADW_MESSAGE_DIALOG (adw_message_dialog_new (NULL, heading, body));
}

static void
alert_present (Alert *alert, GtkWidget *widget)
{
  /* The dialog touches its parent as it goes, even if the answer has destroyed that. */
  g_object_set_data_full (G_OBJECT (alert), "parent", g_object_ref (window_of (widget)),
                          g_object_unref);
  gtk_window_set_transient_for (GTK_WINDOW (alert), window_of (widget));
  gtk_accessible_update_property (GTK_ACCESSIBLE (alert), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  ALERT (get_heading) (alert), -1);
  gtk_window_present (GTK_WINDOW (alert));
}
#endif

void
muster_show_message (GtkWidget *widget, const char *heading, const char *body)
{
  Alert *alert = alert_new (heading, body);

  ALERT (add_response) (alert, "close", _ ("_Close"));
  ALERT (set_default_response) (alert, "close");
  alert_present (alert, widget);
}

static Alert *
question_new (const MusterQuestion *question, GCallback responded, Pending *pending)
{
  Alert *alert = alert_new (question->heading, question->body);

  ALERT (add_response) (alert, "close", _ ("_Cancel"));
  if (question->other_verb != NULL) {
    ALERT (add_response) (alert, "other", question->other_verb);
    ALERT (set_response_appearance) (alert, "other", ADW_RESPONSE_DESTRUCTIVE);
  }
  ALERT (add_response) (alert, "agree", question->verb);
  ALERT (set_response_appearance)
  (alert, "agree", question->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  ALERT (set_default_response) (alert, question->destructive ? "close" : "agree");

  g_object_set_data_full (G_OBJECT (alert), "pending", pending, (GDestroyNotify) pending_free);
  g_signal_connect (alert, "response", responded, pending);
  return alert;
}

static void
on_answer (Alert *alert, const char *response, Pending *pending)
{
  if (!g_str_equal (response, "close") && pending_is_wanted (pending))
    ((MusterAnswerFunc) pending->func) (g_str_equal (response, "agree"), pending->data);
}

void
muster_ask (GtkWidget *widget, const MusterQuestion *question, MusterAnswerFunc answered,
            gpointer data)
{
  Pending *pending = pending_new (widget, G_CALLBACK (answered), data);
  Alert *alert = question_new (question, G_CALLBACK (on_answer), pending);

  ALERT (set_extra_child) (alert, question->extra);
  alert_present (alert, widget);
}

static char *
dup_stripped (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static void
on_text_changed (GtkEditable *entry, Alert *alert)
{
  g_autofree char *text = dup_stripped (entry);

  ALERT (set_response_enabled) (alert, "agree", *text != '\0');
}

static void
on_text_answer (Alert *alert, const char *response, Pending *pending)
{
  if (g_str_equal (response, "agree") && pending_is_wanted (pending)) {
    g_autofree char *text = dup_stripped (pending->entry);

    ((MusterTextFunc) pending->func) (text, pending->data);
  }
}

void
muster_ask_text (GtkWidget *widget, const MusterQuestion *question, const char *text,
                 MusterTextFunc answered, gpointer data)
{
  Pending *pending = pending_new (widget, G_CALLBACK (answered), data);
  Alert *alert = question_new (question, G_CALLBACK (on_text_answer), pending);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);

  pending->entry = GTK_EDITABLE (entry);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->heading, -1);
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_text_changed), alert, 0);
  on_text_changed (pending->entry, alert);

  ALERT (set_extra_child) (alert, entry);
  alert_present (alert, widget);
  gtk_widget_grab_focus (entry);
}

/* Files */

static GtkFileFilter *
filter_new (const char *name, const char *suffixes)
{
  GtkFileFilter *filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (suffixes, " ", 0);

  gtk_file_filter_set_name (filter, name);
  for (guint i = 0; list[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, list[i]);
  if (list[0] == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  return filter;
}

static GListModel *
list_filters (const MusterFileRequest *request)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  if (request->filter_name != NULL) {
    g_autoptr (GtkFileFilter) some = filter_new (request->filter_name, request->suffixes);
    g_autoptr (GtkFileFilter) all = filter_new (_ ("All Files"), "");

    g_list_store_append (filters, some);
    g_list_store_append (filters, all);
  }
  return G_LIST_MODEL (filters);
}

/* A name must not choose a folder, nor hold what some file system refuses. */
static char *
dup_safe_name (const char *name)
{
  return g_strdelimit (g_strdup (name + strspn (name, ".~ ")), "/\\:*?\"<>|\n\t", '-');
}

static void
deliver_files (Pending *pending, GListModel *model)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++)
    g_ptr_array_add (files, g_list_model_get_item (model, i));
  if (files->len > 0 && pending_is_wanted (pending))
    ((MusterFilesFunc) pending->func) ((GFile **) files->pdata, files->len, pending->data);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
deliver_file (Pending *owned_pending, GFile *owned_file)
{
  g_autoptr (Pending) pending = owned_pending;
  g_autoptr (GFile) file = owned_file;
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  if (file != NULL)
    g_list_store_append (files, file);
  deliver_files (pending, G_LIST_MODEL (files));
}

static void
on_opened (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  deliver_file (pending, gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_saved (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  deliver_file (pending, gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_folder_selected (GObject *dialog, GAsyncResult *result, gpointer pending)
{
  deliver_file (pending,
                gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_opened_many (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr (Pending) pending = data;
  g_autoptr (GListModel) files =
      gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  if (files != NULL)
    deliver_files (pending, files);
}

static void
show_chooser (GtkWindow *window, const MusterFileRequest *request, const char *name,
              GListModel *filters, Pending *pending)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, request->title);
  gtk_file_dialog_set_initial_name (dialog, name);
  if (g_list_model_get_n_items (filters) > 0)
    gtk_file_dialog_set_filters (dialog, filters);

  switch (request->mode) {
  case MUSTER_CHOOSE_OPEN:
    gtk_file_dialog_open (dialog, window, NULL, on_opened, pending);
    break;
  case MUSTER_CHOOSE_OPEN_MANY:
    gtk_file_dialog_open_multiple (dialog, window, NULL, on_opened_many, pending);
    break;
  case MUSTER_CHOOSE_SAVE:
    gtk_file_dialog_save (dialog, window, NULL, on_saved, pending);
    break;
  case MUSTER_CHOOSE_FOLDER:
    gtk_file_dialog_select_folder (dialog, window, NULL, on_folder_selected, pending);
    break;
  }
}

void
muster_launch_file (GtkWidget *widget, GFile *file)
{
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (file);

  gtk_file_launcher_launch (launcher, window_of (widget), NULL, NULL, NULL);
}
#else
static void
on_chooser_response (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (Pending) pending = data;

  if (response == GTK_RESPONSE_ACCEPT) {
    g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);

    deliver_files (pending, files);
  }
  g_object_unref (chooser);
}

static void
show_chooser (GtkWindow *window, const MusterFileRequest *request, const char *name,
              GListModel *filters, Pending *pending)
{
  static const GtkFileChooserAction actions[] = {
    [MUSTER_CHOOSE_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [MUSTER_CHOOSE_OPEN_MANY] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [MUSTER_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [MUSTER_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (request->title, window, actions[request->mode], NULL, NULL));

  gtk_file_chooser_set_select_multiple (chooser, request->mode == MUSTER_CHOOSE_OPEN_MANY);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);
  for (guint i = 0; i < g_list_model_get_n_items (filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

    gtk_file_chooser_add_filter (chooser, filter);
  }

  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), pending);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
muster_launch_file (GtkWidget *widget, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_show_uri (window_of (widget), uri, GDK_CURRENT_TIME);
}
#endif

void
muster_choose_files (GtkWidget *widget, const MusterFileRequest *request, MusterFilesFunc chosen,
                     gpointer data)
{
  g_autoptr (GListModel) filters = list_filters (request);
  g_autofree char *name = request->name != NULL ? dup_safe_name (request->name) : NULL;

  show_chooser (window_of (widget), request, name, filters,
                pending_new (widget, G_CALLBACK (chosen), data));
}
