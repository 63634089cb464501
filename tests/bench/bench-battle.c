/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the battle table from an order to its frame, with 1,000 units and a long history. It needs
 * a display. */

#include "app/battle/muster-battle-view.h"
#include "app/muster-view.h"
#include "battle/muster-setup.h"
#include "rules/muster-rule-sets.h"

#include <time.h>

#define N_UNITS 1000
#define N_EVENTS 50000
#define N_RUNS 31

static MusterBattle *
make_battle (MusterBestiary *bestiary, MusterRules *rules)
{
  g_autoptr (MusterMap) map = muster_map_new (200, 200, MUSTER_DEFAULT_SCALE);
  g_autoptr (MusterSetup) setup = muster_setup_new (rules, muster_house_rules_get_default (), map);
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("Orcs");

  muster_unit_sheet_add_group (sheet, muster_bestiary_lookup (bestiary, "Orc", NULL), 100);
  muster_setup_add_side (setup, "East");
  muster_setup_add_side (setup, "West");
  for (int i = 0; i < N_UNITS; i++)
    muster_setup_add_unit (setup, i % 2, sheet, NULL, NULL);
  return muster_battle_new ("Benchmark", muster_setup_build (setup, NULL));
}

static guint
give (MusterBattle *battle, MusterOrderKind kind)
{
  guint n_events;

  if (!muster_battle_give (battle, &(MusterOrder){ kind }, NULL, NULL))
    g_error ("The order was refused");
  muster_entry_get_events (
      muster_battle_get_entry (battle, muster_battle_get_position (battle) - 1), &n_events);
  return n_events;
}

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_for_frame (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

static void
let_settle (void)
{
  gboolean done = FALSE;

  g_timeout_add_once (60, set_flag, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_median (double *times)
{
  qsort (times, N_RUNS, sizeof *times, compare_times);
  return times[N_RUNS / 2];
}

static void
time_orders (GtkWidget *window, GtkWidget *view, const char *rules)
{
  static const char *const steps[] = { "battle.guard", NULL, "battle.end-turn" };
  static const char *const titles[] = { "an action", "undo", "End Turn" };
  double handled[G_N_ELEMENTS (steps)][N_RUNS];
  double drawn[G_N_ELEMENTS (steps)][N_RUNS];

  for (int run = 0; run < N_RUNS; run++)
    for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
      double start;

      let_settle ();
      start = get_cpu_ms ();
      if (steps[i] != NULL)
        gtk_widget_activate_action (view, steps[i], NULL);
      else
        muster_view_undo (MUSTER_VIEW (view));
      handled[i][run] = get_cpu_ms () - start;
      wait_for_frame (window);
      drawn[i][run] = get_cpu_ms () - start;
    }

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_print ("%s, %s: %.1f ms to its frame, %.1f of them before drawing (target 16 ms)\n", rules,
             titles[i], get_median (drawn[i]), get_median (handled[i]));
}

/* The longest that the main loop is kept from its input while the computer plays. */
static void
time_computer (GtkWidget *view, const char *rules)
{
  double begin = get_cpu_ms ();
  double longest = 0;

  gtk_widget_activate_action (view, "battle.computer-battle", NULL);
  while (get_cpu_ms () - begin < 2000) {
    double start = get_cpu_ms ();

    g_main_context_iteration (NULL, FALSE);
    longest = MAX (longest, get_cpu_ms () - start);
  }
  gtk_widget_activate_action (view, "battle.cancel", NULL);
  g_print ("%s, while the computer plays: input waits at most %.0f ms\n", rules, longest);
}

static void
time_battle (GtkWidget *window, MusterLibrary *library, MusterRules *rules)
{
  g_autoptr (MusterBattle) battle = make_battle (muster_library_get_bestiary (library), rules);
  MusterLibraryItem *item;
  GtkWidget *view;
  double start;

  for (guint n_events = give (battle, MUSTER_ORDER_START); n_events < N_EVENTS;) {
    n_events += give (battle, MUSTER_ORDER_DEFEND);
    n_events += give (battle, MUSTER_ORDER_END);
  }
  item = muster_library_add_battle (library, battle);

  start = get_cpu_ms ();
  view = muster_battle_view_new (library, item);
  g_object_add_weak_pointer (G_OBJECT (view), (gpointer *) &view);
  gtk_window_set_child (GTK_WINDOW (window), view);
  wait_for_frame (window);
  g_print ("%s, showing the table: %.0f ms\n", muster_rules_get_title (rules),
           get_cpu_ms () - start);

  time_orders (window, view, muster_rules_get_title (rules));
  time_computer (view, muster_rules_get_title (rules));
  gtk_window_set_child (GTK_WINDOW (window), NULL);
  let_settle ();
  if (view != NULL || g_signal_has_handler_pending (
                          battle, g_signal_lookup ("played", MUSTER_TYPE_BATTLE), 0, TRUE))
    g_error ("The view outlived its place in the window");
}

int
main (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "muster-bench", NULL);
  g_autoptr (MusterLibrary) library = muster_library_new (folder);
  g_autoptr (GtkCssProvider) style = NULL;
  GtkWidget *window;

  adw_init ();
  style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/io/github/muster/Muster/battle/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  window = g_object_new (GTK_TYPE_WINDOW, "default-width", 1400, "default-height", 850, NULL);
  gtk_window_present (GTK_WINDOW (window));
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    time_battle (window, library, muster_rule_sets_get (i));
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
