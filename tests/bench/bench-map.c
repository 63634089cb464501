/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real map view in a window of 1600 by 900 under the Cairo renderer, with 1,000 units on 200
 * by 200 hexes. Times are the process's own, and include all that is painted between frames. */

#include "../paint/map/skirmish.h"

#include "app/map/muster-map-view.h"
#include "hex/muster-map-generator.h"

#include <adwaita.h>
#include <time.h>

#define WIDTH 1600
#define HEIGHT 900
#define N_UNITS 1000
#define PLAYING_ZOOM 56
#define N_FRAMES 90
#define N_STEPS 12
#define SKIPPED 77

typedef struct {
  GtkWidget *window;
  MusterMapView *view;
  MusterBattle *battle;
  gboolean painted;
} Bench;

typedef void (*StepFunc) (Bench *bench, int step);

static double
get_milliseconds (void)
{
  return clock () * 1000.0 / CLOCKS_PER_SEC;
}

static void
note_painted (Bench *bench)
{
  bench->painted = TRUE;
}

static void
await_frame (Bench *bench)
{
  bench->painted = FALSE;
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (bench->window),
                                 GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!bench->painted)
    g_main_context_iteration (NULL, TRUE);
}

static void
settle (Bench *bench)
{
  for (int i = 0; i < 2; i++) {
    await_frame (bench);
    while (g_main_context_iteration (NULL, FALSE))
      continue;
  }
}

/* Returns: the mean time of a step and its frame, in a run of them or each after a rest */
static double
measure (Bench *bench, StepFunc step, gboolean in_a_run)
{
  int count = in_a_run ? N_FRAMES : N_STEPS;
  double total = 0;

  for (int i = 0; i < count; i++) {
    double start;

    if (i == 0 || !in_a_run)
      settle (bench);
    start = get_milliseconds ();
    step (bench, i);
    await_frame (bench);
    total += get_milliseconds () - start;
  }
  return total / count;
}

static void
redraw_image (Bench *bench, int step)
{
  gtk_widget_queue_draw (gtk_window_get_child (GTK_WINDOW (bench->window)));
}

static MusterHex
get_first_hex (Bench *bench)
{
  return muster_battle_get_state (bench->battle)->pieces[0].at;
}

static void
pan (Bench *bench, int step)
{
  int sense = step < N_FRAMES / 2 ? 1 : -1;

  muster_map_view_pan (bench->view, sense * 14, sense * 6);
}

static void
hover (Bench *bench, int step)
{
  g_autoptr (MusterReach) reach = muster_reach_new (muster_battle_get_state (bench->battle), NULL);
  const GArray *hexes = muster_reach_get_hexes (reach);
  MusterHex hex = g_array_index (hexes, MusterHex, step % hexes->len);
  g_autoptr (GArray) path = muster_reach_get_path (reach, hex);

  muster_map_view_set_cursor (bench->view, hex);
  muster_map_view_set_path (bench->view, path, "20 ft", NULL);
}

static void
show_state (Bench *bench)
{
  const MusterState *state = muster_battle_get_state (bench->battle);
  g_autoptr (MusterReach) reach = muster_reach_new (state, NULL);
  g_autoptr (MusterReach) dashing = muster_reach_new_dashing (state);

  muster_map_view_set_state (bench->view, state);
  muster_map_view_set_reach (bench->view, reach, dashing);
  muster_map_view_set_path (bench->view, NULL, NULL, NULL);
}

/* Even steps give @order, and odd ones undo it. */
static void
give_or_undo (Bench *bench, int step, MusterOrder order)
{
  if (step % 2 == 0) {
    give_order (bench->battle, order);
    muster_map_view_play (bench->view, get_last_entry (bench->battle));
  } else {
    muster_battle_undo (bench->battle);
  }
  show_state (bench);
}

static void
move (Bench *bench, int step)
{
  g_autoptr (MusterReach) reach = muster_reach_new (muster_battle_get_state (bench->battle), NULL);
  const GArray *hexes = muster_reach_get_hexes (reach);

  give_or_undo (bench, step,
                (MusterOrder){ MUSTER_ORDER_MOVE,
                               .hexes = hexes->len > 0
                                            ? &g_array_index (hexes, MusterHex, hexes->len - 1)
                                            : NULL,
                               .n_hexes = 1 });
}

/* A move and a loss, over and over. */
static void
animate (Bench *bench, int step)
{
  if (step % 30 == 0 || step % 30 == 14)
    move (bench, step % 30 != 0);
  else if (step % 30 == 15 || step % 30 == 29)
    give_or_undo (bench, step % 30 != 15, (MusterOrder){ MUSTER_ORDER_STRENGTH, .amount = -9 });
}

static void
brush (Bench *bench, int step)
{
  MusterHex hexes[20];

  for (guint i = 0; i < G_N_ELEMENTS (hexes); i++)
    hexes[i] =
        (MusterHex){ get_first_hex (bench).q - 5 + i / 2, get_first_hex (bench).r - 4 + i % 2 };
  give_or_undo (bench, step,
                (MusterOrder){ MUSTER_ORDER_PAINT, .hexes = hexes, .n_hexes = G_N_ELEMENTS (hexes),
                               .terrain = MUSTER_TERRAIN_FOREST, .height = MUSTER_UNCHANGED });
}

static void
zoom (Bench *bench, int step)
{
  muster_map_view_zoom (bench->view, step < N_STEPS / 2 ? 1.25 : 0.8);
}

static void
report_frames (const char *work, const char *where, double time, double baseline)
{
  g_print ("A frame of %-9s %-15s %5.1f ms  %.2fx the baseline (target 2x)\n", work, where, time,
           time / baseline);
}

static void
report_step (const char *work, const char *where, double time)
{
  g_print ("%-20s %-15s %5.1f ms  to its frame (target 16 ms)\n", work, where, time);
}

static void
measure_view (Bench *bench, const char *where, double baseline)
{
  report_frames ("pan", where, measure (bench, pan, TRUE), baseline);
  report_frames ("hover", where, measure (bench, hover, TRUE), baseline);
  report_frames ("animation", where, measure (bench, animate, TRUE), baseline);
  report_step ("A move", where, measure (bench, move, FALSE));
  report_step ("A stroke of 20 hexes", where, measure (bench, brush, FALSE));
  report_step ("A step of zoom", where, measure (bench, zoom, FALSE));
}

/* Two hosts of 20 by 25, on every other hex, meet in the middle of the map. */
static MusterBattle *
make_battle (void)
{
  g_autoptr (MusterMap) map = muster_map_generate (MUSTER_LANDSCAPE_RIVER, 200, 200, 10, 1);
  MusterHex hexes[N_UNITS];

  for (int i = 0; i < N_UNITS; i++) {
    int file = i % (N_UNITS / 2) / 25;
    int rank = (i % 25 + 12) % 25;

    hexes[i] = muster_hex_at (i < N_UNITS / 2 ? 97 - file : 103 + file, 76 + 2 * rank);
    if (muster_terrain_is_impassable (muster_map_get (map, hexes[i]).terrain))
      muster_map_paint (&map, hexes[i], (MusterCell){ MUSTER_TERRAIN_FORD });
  }
  return begin_skirmish ("hit-dice", map, hexes, N_UNITS);
}

static void
draw_image (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer image)
{
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

/* A Cairo image, which this renderer paints several times faster than a texture. */
static double
measure_baseline (Bench *bench)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  GtkWidget *area = gtk_drawing_area_new ();
  cairo_t *cr = cairo_create (image);
  double time;

  cairo_paint (cr);
  cairo_destroy (cr);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_image, image,
                                  (GDestroyNotify) cairo_surface_destroy);
  gtk_window_set_child (GTK_WINDOW (bench->window), area);
  time = measure (bench, redraw_image, TRUE);
  g_print ("A frame of one cached image          %5.1f ms  (the baseline)\n", time);
  return time;
}

int
main (void)
{
  Bench bench = { 0 };
  GdkRectangle area;
  double baseline;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (!gtk_init_check ()) {
    g_print ("This benchmark needs a display.\n");
    return SKIPPED;
  }
  adw_init ();

  bench.window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "width-request", WIDTH,
                               "height-request", HEIGHT, NULL);
  gtk_window_present (GTK_WINDOW (bench.window));
  g_signal_connect_swapped (gtk_widget_get_frame_clock (bench.window), "after-paint",
                            G_CALLBACK (note_painted), &bench);
  baseline = measure_baseline (&bench);

  bench.battle = make_battle ();
  bench.view = g_object_new (MUSTER_TYPE_MAP_VIEW, NULL);
  gtk_window_set_child (GTK_WINDOW (bench.window), GTK_WIDGET (bench.view));
  show_state (&bench);
  muster_map_view_fit (bench.view);
  settle (&bench);
  measure_view (&bench, "at Fit", baseline);

  muster_map_view_fit (bench.view);
  muster_map_view_get_hex_area (bench.view, get_first_hex (&bench), &area);
  muster_map_view_zoom (bench.view, (double) PLAYING_ZOOM / area.width);
  measure_view (&bench, "at playing zoom", baseline);

  gtk_window_destroy (GTK_WINDOW (bench.window));
  g_object_unref (bench.battle);
  return 0;
}
