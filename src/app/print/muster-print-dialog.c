/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/print/muster-print-dialog.h"

#include "app/muster-dialog.h"
#include "app/muster-dialogs.h"
#include "app/print/muster-page-view.h"
#include "app/print/muster-print-form.h"
#include "app/print/muster-print-job.h"

#include <glib/gi18n.h>

#define MUSTER_TYPE_PRINT_DIALOG (muster_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterPrintDialog, muster_print_dialog, MUSTER, PRINT_DIALOG, MusterDialog)

struct _MusterPrintDialog {
  MusterDialog parent_instance;

  AdwWindowTitle *heading;
  MusterPrintForm *form;
  GtkStack *stack;
  AdwStatusPage *refusal;
  MusterPageView *page_view;
  GtkLabel *page_label;
  GtkSpinner *spinner;

  MusterSubject *subject;
  MusterPaper *paper; /* NULL until that of the present choices is laid out */
  guint page;
  MusterPaperKind kind; /* that @page is of */
  GCancellable *cancellable;
  GFile *first_picture; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (MusterPrintDialog, muster_print_dialog, MUSTER_TYPE_DIALOG)

/* All that the thread needs to lay out a document. */
typedef struct {
  MusterSubject *subject;
  MusterPaperOptions options;
  GStrv names;
} Request;

static void
update (MusterPrintDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint n_pages = self->paper != NULL ? muster_paper_count_pages (self->paper) : 0;
  g_autofree char *place = NULL;

  if (n_pages > 0) {
    self->page = MIN (self->page, n_pages - 1);
    place = g_strdup_printf (_ ("Page %u of %u"), self->page + 1, n_pages);
    muster_page_view_show (self->page_view, self->paper, self->page);
    gtk_label_set_text (self->page_label, place);
  }
  gtk_widget_action_set_enabled (widget, "print.print", n_pages > 0);
  gtk_widget_action_set_enabled (widget, "print.save-pdf", n_pages > 0);
  gtk_widget_action_set_enabled (widget, "print.save-png", n_pages > 0);
  gtk_widget_action_set_enabled (widget, "print.previous", n_pages > 0 && self->page > 0);
  gtk_widget_action_set_enabled (widget, "print.next", self->page + 1 < n_pages);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  muster_subject_unref (request->subject);
  g_strfreev (request->names);
  g_free (request);
}

static void
lay_out (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  MusterPaper *paper;

  request->options.names = (const char *const *) request->names;
  paper = muster_paper_new (request->subject, &request->options, cancellable, &error);
  if (paper != NULL)
    g_task_return_pointer (task, paper, (GDestroyNotify) muster_paper_unref);
  else
    g_task_return_error (task, error);
}

/* Disposing of the dialog cancels the task, so @data is good unless it was cancelled. */
static void
on_laid_out (GObject *source, GAsyncResult *result, gpointer data)
{
  MusterPrintDialog *self = data;
  g_autoptr (GError) error = NULL;
  MusterPaper *paper = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL) {
    g_autofree char *markup = g_markup_escape_text (error->message, -1);

    adw_status_page_set_description (self->refusal, markup);
  }
  self->paper = paper;
  gtk_stack_set_visible_child_name (self->stack, paper != NULL ? "preview" : "refusal");
  gtk_spinner_stop (self->spinner);
  update (self);
}

static void
forget_paper (MusterPrintDialog *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->paper, muster_paper_unref);
}

static void
on_choices_changed (MusterPrintDialog *self)
{
  Request request = { muster_subject_ref (self->subject),
                      muster_print_form_get_options (self->form),
                      muster_print_form_list_names (self->form) };
  g_autoptr (GTask) task = NULL;

  if (request.options.kind != self->kind)
    self->page = 0;
  self->kind = request.options.kind;

  forget_paper (self);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_laid_out, self);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, lay_out);
  gtk_spinner_start (self->spinner);
  update (self);
}

static void
on_enlarge_toggled (MusterPrintDialog *self, GtkToggleButton *button)
{
  muster_page_view_set_enlarged (self->page_view, gtk_toggle_button_get_active (button));
}

static void
show_previous (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MUSTER_PRINT_DIALOG (widget)->page--;
  update (MUSTER_PRINT_DIALOG (widget));
}

static void
show_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MUSTER_PRINT_DIALOG (widget)->page++;
  update (MUSTER_PRINT_DIALOG (widget));
}

static void
print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterPrintDialog *self = MUSTER_PRINT_DIALOG (widget);
  MusterPaperOptions options = muster_print_form_get_options (self->form);

  muster_print_job_print (GTK_WINDOW (self), self->paper, &options);
}

static void
on_pdf_chosen (GFile **files, guint n_files, gpointer data)
{
  MusterPrintDialog *self = data;

  if (self->paper != NULL)
    muster_print_job_save_pdf (GTK_WINDOW (self), self->paper, files[0]);
}

static void
on_replacing_agreed (gboolean agreed, gpointer data)
{
  MusterPrintDialog *self = data;

  if (self->paper != NULL)
    muster_print_job_save_png (GTK_WINDOW (self), self->paper, self->first_picture);
}

/* The chooser has asked about the first picture only. */
static void
on_png_chosen (GFile **files, guint n_files, gpointer data)
{
  MusterPrintDialog *self = data;
  g_auto (GStrv) clashes =
      self->paper != NULL ? muster_paper_list_png_clashes (self->paper, files[0]) : NULL;
  guint n_clashes = clashes != NULL ? g_strv_length (clashes) : 0;
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;

  g_set_object (&self->first_picture, files[0]);
  if (n_clashes == 0) {
    on_replacing_agreed (TRUE, self);
    return;
  }
  heading = g_strdup_printf (ngettext ("Replace %u Picture?", "Replace %u Pictures?", n_clashes),
                             n_clashes);
  body = g_strdup_printf (_ ("The pictures are saved as numbered files, and the folder already has "
                             "such files, starting with “%s”."),
                          clashes[0]);
  muster_ask (GTK_WIDGET (self),
              &(MusterQuestion){ heading, body, .verb = _ ("_Replace"), .destructive = TRUE },
              on_replacing_agreed, self);
}

static void
choose_file (MusterPrintDialog *self, MusterFileRequest request, MusterFilesFunc chosen)
{
  g_autofree char *name =
      g_strjoin (".", muster_paper_get_title (self->paper), request.suffixes, NULL);

  request.mode = MUSTER_CHOOSE_SAVE;
  request.name = name;
  muster_choose_files (GTK_WIDGET (self), &request, chosen, self);
}

static void
save_pdf (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterFileRequest request = { .title = _ ("Save as PDF"),
                                .filter_name = _ ("PDF documents"),
                                .suffixes = "pdf" };

  choose_file (MUSTER_PRINT_DIALOG (widget), request, on_pdf_chosen);
}

static void
save_png (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterFileRequest request = { .title = _ ("Save as PNG"),
                                .filter_name = _ ("PNG pictures"),
                                .suffixes = "png" };

  choose_file (MUSTER_PRINT_DIALOG (widget), request, on_png_chosen);
}

static void
muster_print_dialog_dispose (GObject *object)
{
  MusterPrintDialog *self = MUSTER_PRINT_DIALOG (object);

  forget_paper (self);
  g_clear_object (&self->first_picture);
  g_clear_pointer (&self->subject, muster_subject_unref);

  G_OBJECT_CLASS (muster_print_dialog_parent_class)->dispose (object);
}

static void
install_action (GtkWidgetClass *klass, const char *name, GtkWidgetActionActivateFunc activate,
                guint key, GdkModifierType modifiers)
{
  gtk_widget_class_install_action (klass, name, NULL, activate);
  gtk_widget_class_add_binding_action (klass, key, modifiers, name, NULL);
}

static void
muster_print_dialog_class_init (MusterPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_print_dialog_dispose;

  g_type_ensure (MUSTER_TYPE_PAGE_VIEW);
  g_type_ensure (MUSTER_TYPE_PRINT_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/print/print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPrintDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintDialog, page_view);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintDialog, page_label);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintDialog, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_choices_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_enlarge_toggled);

  install_action (widget_class, "print.print", print, GDK_KEY_p, GDK_CONTROL_MASK);
  install_action (widget_class, "print.save-pdf", save_pdf, GDK_KEY_s, GDK_CONTROL_MASK);
  install_action (widget_class, "print.save-png", save_png, GDK_KEY_e, GDK_CONTROL_MASK);
  install_action (widget_class, "print.previous", show_previous, GDK_KEY_Left, GDK_ALT_MASK);
  install_action (widget_class, "print.next", show_next, GDK_KEY_Right, GDK_ALT_MASK);
}

static void
muster_print_dialog_init (MusterPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* @subject: (transfer full) */
static void
present (GtkWindow *parent, MusterSubject *subject, MusterPaperKind kind, MusterRules *rules)
{
  MusterPrintDialog *self = g_object_new (MUSTER_TYPE_PRINT_DIALOG, NULL);

  self->subject = subject;
  adw_window_title_set_subtitle (self->heading, subject->name);
  muster_print_form_fill (self->form, subject, kind, rules);
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}

void
muster_print_dialog_present_for_army (GtkWindow *parent, MusterArmy *army, MusterRules *rules,
                                      const MusterHouseRules *house)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));
  g_return_if_fail (MUSTER_IS_ARMY (army));

  present (parent, muster_subject_new_for_army (army, house), MUSTER_PAPER_CARDS, rules);
}

void
muster_print_dialog_present_for_battle (GtkWindow *parent, MusterBattle *battle,
                                        MusterPicture *picture, MusterPaperKind kind)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));
  g_return_if_fail (MUSTER_IS_BATTLE (battle));

  present (parent, muster_subject_new_for_battle (battle, picture), kind,
           muster_battle_get_state (battle)->rules);
}
