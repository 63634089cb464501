/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/print/muster-print-job.h"

#include "app/muster-dialogs.h"

#include <glib/gi18n.h>

#define PROGRESS_MS 400

/* It is made and freed in the main thread. */
typedef struct {
  MusterPaper *paper;
  GFile *file; /* (nullable) */
  GtkWindow *dialog;
  GtkWindow *parent; /* (nullable) */

  /* While it is being saved. */
  GCancellable *cancellable;
  guint n_steps;
  int n_done; /* atomic */
  guint ticker;
  AdwToast *progress; /* (nullable) */
} Job;

static Job *
job_new (GtkWindow *dialog, MusterPaper *paper, GFile *file)
{
  Job *job = g_new0 (Job, 1);

  job->paper = muster_paper_ref (paper);
  job->dialog = g_object_ref (dialog);
  g_set_object (&job->file, file);
  g_set_object (&job->parent, gtk_window_get_transient_for (dialog));
  return job;
}

static void
job_free (Job *job)
{
  muster_paper_unref (job->paper);
  g_clear_object (&job->file);
  g_clear_object (&job->parent);
  g_clear_object (&job->cancellable);
  g_clear_object (&job->progress);
  g_object_unref (job->dialog);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

/* Returns: (nullable) */
static GtkWidget *
get_open_window (const Job *job)
{
  if (gtk_widget_get_visible (GTK_WIDGET (job->dialog)))
    return GTK_WIDGET (job->dialog);
  if (job->parent != NULL && gtk_widget_get_visible (GTK_WIDGET (job->parent)))
    return GTK_WIDGET (job->parent);
  return NULL;
}

/* Should the GM pick other paper, the page is centred and never scaled, so that cards keep their
 * size and backs still meet fronts. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width;
  double height;

  muster_paper_get_page_size (job->paper, &width, &height);
  cairo_translate (cr, (gtk_print_context_get_width (context) - width) / 2,
                   (gtk_print_context_get_height (context) - height) / 2);
  muster_paper_draw_page (job->paper, page, cr);
}

static void
on_printed (GtkPrintOperation *operation, GtkPrintOperationResult result, const Job *job)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR || get_open_window (job) == NULL)
    return;
  gtk_print_operation_get_error (operation, &error);
  muster_show_message (get_open_window (job), _ ("Could Not Print"),
                       error != NULL ? error->message : _ ("Check the printer, or save a PDF."));
}

static void
set_up_paper (GtkPrintOperation *operation, MusterPaper *paper, const MusterPaperOptions *options)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (
      options->size == MUSTER_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  double width;
  double height;

  muster_paper_get_page_size (paper, &width, &height);
  gtk_page_setup_set_paper_size (setup, size);
  gtk_page_setup_set_orientation (setup, width > height ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                        : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_print_operation_set_default_page_setup (operation, setup);

  /* GTK's "horizontal" is the flip on the long edge. What is cut up or joined needs blank backs. */
  if (options->kind == MUSTER_PAPER_CARDS && options->backs == MUSTER_BACKS_TWO_SIDED)
    gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_HORIZONTAL);
  else if (options->kind != MUSTER_PAPER_ROSTER && options->kind != MUSTER_PAPER_REPORT)
    gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_operation_set_print_settings (operation, settings);
}

void
muster_print_job_print (GtkWindow *dialog, MusterPaper *paper, const MusterPaperOptions *options)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  Job *job = job_new (dialog, paper, NULL);

  g_object_set (operation, "job-name", muster_paper_get_title (paper), "n-pages",
                (int) muster_paper_count_pages (paper), "unit", GTK_UNIT_POINTS, "use-full-page",
                TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);
  set_up_paper (operation, paper, options);
  g_object_set_data_full (G_OBJECT (operation), "job", job, (GDestroyNotify) job_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), job);
  g_signal_connect (operation, "done", G_CALLBACK (on_printed), job);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, dialog, NULL);
}

static void
finish_writing (GTask *task, guint n_files, GError *error)
{
  if (n_files > 0)
    g_task_return_int (task, n_files);
  else
    g_task_return_error (task, error);
}

static void
write_pdf (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  gboolean written = muster_paper_write_pdf_counted (job->paper, job->file, &job->n_done,
                                                     job->cancellable, &error);

  finish_writing (task, written ? 1 : 0, error);
}

static void
write_png (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  guint n_files = muster_paper_write_png_counted (job->paper, job->file, &job->n_done,
                                                  job->cancellable, &error);

  finish_writing (task, n_files, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (GError) error = NULL;
  int n_files = (int) g_task_propagate_int (G_TASK (result), &error);
  g_autofree char *path = g_file_get_parse_name (job->file);
  g_autofree char *name = g_path_get_basename (path);
  GtkWidget *window = get_open_window (job);

  g_application_release (g_application_get_default ());
  g_source_remove (job->ticker);
  if (job->progress != NULL)
    adw_toast_dismiss (job->progress);
  if (window == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    muster_show_message (window, _ ("Could Not Save"), error->message);
  else if (n_files == 1)
    muster_toast (window, _ ("Saved “%s”"), name);
  else
    muster_toast (
        window,
        ngettext ("Saved “%s” and %d more picture", "Saved “%s” and %d more pictures", n_files - 1),
        name, n_files - 1);
}

/* The GM may dismiss the toast, and the saving goes on. */
static void
begin_progress (Job *job, GtkWidget *window)
{
  job->progress = muster_toast_new ("");
  adw_toast_set_custom_title (job->progress,
                              g_object_new (GTK_TYPE_LABEL, "css-classes",
                                            (const char *[]){ "heading", "numeric", NULL }, NULL));
  adw_toast_set_timeout (job->progress, 0);
  adw_toast_set_priority (job->progress, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_button_label (job->progress, _ ("_Cancel"));
  g_signal_connect_object (job->progress, "button-clicked", G_CALLBACK (g_cancellable_cancel),
                           job->cancellable, G_CONNECT_SWAPPED);
  muster_toast_show (window, g_object_ref (job->progress));
}

static gboolean
show_progress (gpointer data)
{
  Job *job = data;
  g_autofree char *text = g_strdup_printf (
      _ ("Saving %u of %u…"), MIN ((guint) g_atomic_int_get (&job->n_done) + 1, job->n_steps),
      job->n_steps);

  if (job->progress == NULL && get_open_window (job) != NULL)
    begin_progress (job, get_open_window (job));
  if (job->progress != NULL)
    gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (job->progress)), text);
  return G_SOURCE_CONTINUE;
}

static void
save (Job *job, GTaskThreadFunc write, guint n_steps)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_saved, job);

  job->cancellable = g_cancellable_new ();
  job->n_steps = n_steps;
  job->ticker = g_timeout_add (PROGRESS_MS, show_progress, job);
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write);
}

void
muster_print_job_save_pdf (GtkWindow *dialog, MusterPaper *paper, GFile *file)
{
  save (job_new (dialog, paper, file), write_pdf, muster_paper_count_pages (paper));
}

void
muster_print_job_save_png (GtkWindow *dialog, MusterPaper *paper, GFile *file)
{
  save (job_new (dialog, paper, file), write_png, muster_paper_count_pictures (paper));
}
