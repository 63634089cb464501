/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-army-view-private.h"
#include "app/creatures/muster-bestiary-dialog.h"
#include "app/muster-view.h"

#include <glib/gstdio.h>
#include <time.h>

#define N_STROKES 41
#define TARGET_MS 16

typedef struct {
  GtkWidget *window;
  MusterArmyView *view;
  gboolean painted;
} Bench;

typedef void (*StrokeFunc) (Bench *bench, guint index);

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
on_painted (Bench *bench)
{
  bench->painted = TRUE;
}

static void
wait_for_frame (Bench *bench)
{
  bench->painted = FALSE;
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (bench->window),
                                 GDK_FRAME_CLOCK_PHASE_PAINT);
  while (!bench->painted)
    g_main_context_iteration (NULL, TRUE);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure (Bench *bench, const char *work, StrokeFunc stroke)
{
  double answers[N_STROKES];
  double frames[N_STROKES];

  wait_for_frame (bench);
  for (guint i = 0; i < N_STROKES; i++) {
    double start = get_thread_ms ();

    stroke (bench, i);
    answers[i] = get_thread_ms () - start;
    wait_for_frame (bench);
    frames[i] = get_thread_ms () - start;
  }
  qsort (answers, N_STROKES, sizeof *answers, compare_times);
  qsort (frames, N_STROKES, sizeof *frames, compare_times);
  g_print ("%-28s %8.1f %8.1f %8.1f %8d\n", work, answers[N_STROKES / 2], frames[N_STROKES / 2],
           frames[N_STROKES * 9 / 10], TARGET_MS);
}

/* Types a character at the end of the field in focus, and takes it back the next time. */
static void
type (Bench *bench, guint index, const char *character)
{
  GtkEditable *field = GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (bench->window)));
  int end = (int) g_utf8_strlen (gtk_editable_get_text (field), -1);

  if (index % 2 == 0)
    gtk_editable_insert_text (field, character, -1, &end);
  else
    gtk_editable_delete_text (field, end - 1, end);
}

static void
type_letter (Bench *bench, guint index)
{
  type (bench, index, "o");
}

static void
type_digit (Bench *bench, guint index)
{
  type (bench, index, "0");
}

static void
select_next (Bench *bench, guint index)
{
  muster_member_list_select_next (bench->view->list, 1);
}

static void
undo_or_redo (Bench *bench, guint index)
{
  (index % 2 == 0 ? muster_view_undo : muster_view_redo) (MUSTER_VIEW (bench->view));
}

static gboolean
focus_first (GtkWidget *widget, GType type)
{
  if (G_OBJECT_TYPE (widget) == type)
    return gtk_widget_grab_focus (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (focus_first (child, type))
      return TRUE;
  }
  return FALSE;
}

static void
run (Bench *bench)
{
  GtkWidget *page = GTK_WIDGET (bench->view->page);

  g_print ("%-28s %8s %8s %8s %8s\n", "2,000 units, processor ms", "answer", "to frame", "9 in 10",
           "target");
  gtk_widget_grab_focus (page);
  measure (bench, "A key in a name", type_letter);
  focus_first (page, GTK_TYPE_SPIN_BUTTON);
  measure (bench, "A key in a count", type_digit);
  measure (bench, "Undo or redo", undo_or_redo);
  measure (bench, "The next unit", select_next);
  gtk_widget_grab_focus (GTK_WIDGET (bench->view->quick_add));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (bench->window))), "44 g");
  measure (bench, "A key in the search", type_letter);
  gtk_widget_activate_action (page, "army.add-embedded-hero", NULL);
  measure (bench, "A key in a hero's name", type_letter);
}

static void
watch (Bench *bench, GtkWidget *window)
{
  bench->window = window;
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (on_painted), bench);
  wait_for_frame (bench);
}

static void
run_bestiary (GtkWindow *parent, MusterBestiary *bestiary)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) dialog = NULL;
  Bench bench = { 0 };

  muster_bestiary_dialog_present (parent, bestiary, NULL, NULL);
  dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  watch (&bench, dialog);
  measure (&bench, "A key in the bestiary", type_letter);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static MusterArmy *
army_new (GListModel *bestiary)
{
  MusterArmy *army = muster_army_new ("Host");

  for (guint i = 0; i < MUSTER_MAX_UNITS; i++) {
    g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("");

    for (guint group = 0; group < 2; group++) {
      g_autoptr (MusterCreature) creature = g_list_model_get_item (
          bestiary, (i * 7 + group * 31 + 210) % g_list_model_get_n_items (bestiary));

      muster_unit_sheet_add_group (sheet, creature, group == 0 ? 44 : 6);
    }
    muster_army_add_unit (army, sheet, NULL);
  }
  return army;
}

static void
load_style (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/io/github/muster/Muster/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name = NULL;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

static void
run_in (const char *folder)
{
  g_autoptr (MusterLibrary) library = muster_library_new (folder);
  g_autoptr (MusterArmy) army = army_new (G_LIST_MODEL (muster_library_get_bestiary (library)));
  MusterLibraryItem *item = muster_library_add_army (library, army);
  double start = get_thread_ms ();
  Bench bench = { .view = MUSTER_ARMY_VIEW (muster_army_view_new (library, item)) };

  bench.window = g_object_new (ADW_TYPE_WINDOW, "content", bench.view, "default-width", 1060,
                               "default-height", 670, NULL);
  gtk_window_present (GTK_WINDOW (bench.window));
  watch (&bench, bench.window);
  g_print ("Opening the army in a new window: %.0f ms\n", get_thread_ms () - start);

  run (&bench);
  run_bestiary (GTK_WINDOW (bench.window), muster_library_get_bestiary (library));
  gtk_window_destroy (GTK_WINDOW (bench.window));
  muster_library_flush (library, NULL);
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("muster-bench-XXXXXX", NULL);

  adw_init ();
  load_style ();
  run_in (folder);
  remove_tree (folder);
  return 0;
}
