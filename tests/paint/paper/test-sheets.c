/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "proof.h"

#include <cairo-pdf.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

static void
give (MusterBattle *battle, MusterOrder order)
{
  g_autoptr (GError) error = NULL;

  muster_battle_give (battle, &order, NULL, &error);
  g_assert_no_error (error);
}

/* The Red Fangs, BR 32, beat the Watch, BR 10, by 11 or more. It loses 5 BR, which is half of its
 * 200 guards, and flees. */
static MusterSubject *
fight (void)
{
  static const MusterTyped dice[] = { { 17 }, { 3 }, { 2 } };
  g_autoptr (MusterDocument) document = proof_load ("small-battle.muster");
  MusterBattle *battle = document->battle;
  MusterPieceId watch = muster_state_find (muster_battle_get_state (battle), "Watch", NULL);

  muster_roller_init_typed (muster_battle_get_roller (battle), dice, G_N_ELEMENTS (dice));
  give (battle, (MusterOrder){ MUSTER_ORDER_START });
  give (battle, (MusterOrder){ MUSTER_ORDER_ATTACK, .target = watch });
  return muster_subject_new_for_battle (battle, NULL);
}

static char *
read_battle (const MusterPaperOptions *options)
{
  g_autoptr (MusterSubject) subject = fight ();
  g_autoptr (Pdf) pdf = proof_print (subject, options);

  return proof_read (pdf);
}

static gboolean
is_level (PopplerRectangle a, PopplerRectangle b)
{
  return a.y1 < (b.y1 + b.y2) / 2 && a.y2 > (b.y1 + b.y2) / 2;
}

static guint
count_beside (Pdf *pdf, const char *name, const char *word)
{
  g_autoptr (GArray) boxes = proof_find_all (pdf, 0, word);
  guint count = 0;

  for (guint i = 0; i < boxes->len; i++)
    count += is_level (proof_find (pdf, 0, name), g_array_index (boxes, PopplerRectangle, i));
  return count;
}

static void
test_roster (void)
{
  g_autoptr (MusterDocument) document = proof_load ("hard-cases.muster");
  g_autoptr (MusterSubject) subject =
      muster_subject_new_for_army (document->army, muster_house_rules_get_default ());
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_ROSTER, "hit-dice");
  g_autoptr (Pdf) pdf = proof_print (subject, &options);
  g_autofree char *text = proof_read (pdf);

  g_assert_cmpuint (count_beside (pdf, "Red Fangs", "198"), ==, 1);
  proof_assert_has (text, "Pike & Shot <b> 100%");
  proof_assert_has (text, "Harrowby");
  proof_assert_has (text, "Arbalest");
  proof_assert_has (text, "Brenna");
}

static void
test_roster_total (void)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (30);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_ROSTER, "battle-rating");
  g_autoptr (Pdf) pdf = proof_print (subject, &options);
  g_autofree char *text = proof_read (pdf);

  /* 44 × 0.2 is 8 once rounded down. */
  proof_assert_has (text, "BR 240");
  proof_assert_has (text, "Band30");
  proof_assert_has (text, "Page 2 of");
}

static void
test_tokens (void)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (2);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_TOKENS, "hit-dice");
  g_autoptr (Pdf) pdf = proof_print (subject, &options);

  g_assert_cmpfloat_with_epsilon (
      proof_find (pdf, 0, "Band02").x1 - proof_find (pdf, 0, "Band01").x1, 72, 1.5);
}

static void
test_map (void)
{
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_MAP, "battle-rating");
  g_autofree char *text = read_battle (&options);
  g_autofree char *bare = NULL;

  proof_assert_has (text, "Red Fangs");
  proof_assert_has (text, "Forest");
  proof_assert_has (text, "10 feet to a hex");

  options.bare_map = TRUE;
  bare = read_battle (&options);
  g_assert_null (strstr (bare, "Fangs"));
}

static void
test_tiled_map (void)
{
  g_autoptr (MusterSubject) subject = fight ();
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_MAP, "battle-rating");
  g_autoptr (Pdf) pdf = NULL;
  PopplerRectangle first;
  PopplerRectangle third;

  /* 12 by 12 hexes are 12.5 by 10.7 inches. */
  options.tiled = TRUE;
  pdf = proof_print (subject, &options);
  g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, 2);
  first = proof_find (pdf, 0, "B1");
  third = proof_find (pdf, 0, "D1");
  g_assert_cmpfloat_with_epsilon ((third.x1 + third.x2 - first.x1 - first.x2) / 2, 2 * 72, 1);
  proof_find (pdf, 1, "L12");
}

static MusterPicture *
make_red_picture (const char *format)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 250, 220);
  g_autoptr (GBytes) bytes = NULL;
  char *data;
  gsize length;

  gdk_pixbuf_fill (pixbuf, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &length, format, NULL, NULL));
  bytes = g_bytes_new_take (data, length);
  return muster_picture_new (bytes, NULL);
}

static void
test_backdrop (void)
{
  g_autoptr (MusterDocument) document = proof_load ("small-battle.muster");
  g_autoptr (MusterPicture) picture = make_red_picture ("png");
  g_autofree char *hash = g_strnfill (64, '0');
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_MAP, "battle-rating");
  g_autoptr (MusterSubject) subject = NULL;

  muster_battle_set_backdrop (document->battle, &(MusterBackdrop){ hash, 20, 17.3, 10, 12 });
  subject = muster_subject_new_for_battle (document->battle, picture);
  for (options.tiled = FALSE; options.tiled <= TRUE; options.tiled++) {
    g_autoptr (Pdf) pdf = proof_print (subject, &options);
    cairo_surface_t *page = proof_render (pdf, 0, 1);
    guint32 pixel = proof_get_pixel (page, 300, 420);

    g_assert_cmpuint (pixel >> 16, >, (pixel >> 8 & 0xff) + 100);
    cairo_surface_destroy (page);
  }
}

static cairo_status_t
find_jpeg_filter (void *found, const unsigned char *data, unsigned int length)
{
  *(gboolean *) found |= g_strstr_len ((const char *) data, length, "DCTDecode") != NULL;
  return CAIRO_STATUS_SUCCESS;
}

static void
test_jpeg_stays_jpeg (void)
{
  g_autoptr (MusterPicture) picture = make_red_picture ("jpeg");
  gboolean found = FALSE;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (find_jpeg_filter, &found, 99, 99);
  cairo_t *cr = cairo_create (surface);

  muster_picture_paint (picture, cr, &(MusterBackdrop){ NULL, 20, 17.3, 10, 12 },
                        &(MusterGrid){ 20 });
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_assert_true (found);
}

static void
test_report (void)
{
  g_autoptr (MusterSubject) subject = fight ();
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_REPORT, "battle-rating");
  g_autoptr (Pdf) pdf = proof_print (subject, &options);
  g_autofree char *text = proof_read (pdf);

  proof_assert_has (text, "Horde won the battle in round 1.");
  proof_assert_has (text, "Red Fangs attacked Watch");
  g_assert_cmpuint (count_beside (pdf, "Fled", "200"), ==, 1);
  g_assert_cmpuint (count_beside (pdf, "Fled", "100"), ==, 2);
}

/* Returns: the blue in the ground of the box numbered @number, which is shaded once ticked off */
static double
measure_box (Pdf *pdf, cairo_surface_t *page, const char *number)
{
  g_autoptr (GArray) boxes = proof_find_all (pdf, 0, number);
  PopplerRectangle box = g_array_index (boxes, PopplerRectangle, boxes->len - 1);

  return proof_get_pixel (page, (int) (box.x1 - 3) * 4, (int) (box.y1 + box.y2) * 2) & 0xff;
}

static void
test_losses_ticked (void)
{
  g_autoptr (MusterSubject) subject = fight ();
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");
  g_autoptr (Pdf) pdf = NULL;
  cairo_surface_t *page;

  options.names = (const char *[]){ "Watch", NULL };
  pdf = proof_print (subject, &options);
  page = proof_render (pdf, 0, 4);
  g_assert_cmpfloat (measure_box (pdf, page, "6"), <, 255);
  g_assert_cmpfloat (measure_box (pdf, page, "5"), ==, 255);
  proof_find (pdf, 0, "Fled in round 1");
  cairo_surface_destroy (page);
}

static void
test_other_rules (void)
{
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "hit-dice");
  g_autofree char *text = read_battle (&options);

  proof_assert_has (text, "198");
  proof_assert_has (text, "440");
}

static void
test_for_players (void)
{
  for (MusterPaperKind kind = MUSTER_PAPER_CARDS; kind <= MUSTER_PAPER_REPORT; kind++) {
    MusterPaperOptions options = proof_get_options (kind, "battle-rating");
    g_autofree char *for_gm = read_battle (&options);
    g_autofree char *for_players = NULL;

    options.for_players = TRUE;
    for_players = read_battle (&options);
    proof_assert_has (for_gm, "Lurkers");
    g_assert_null (strstr (for_players, "Lurkers"));
    g_assert_null (strstr (for_players, "Bribed"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/roster", test_roster);
  g_test_add_func ("/sheets/roster-total", test_roster_total);
  g_test_add_func ("/sheets/tokens", test_tokens);
  g_test_add_func ("/sheets/map", test_map);
  g_test_add_func ("/sheets/tiled-map", test_tiled_map);
  g_test_add_func ("/sheets/backdrop", test_backdrop);
  g_test_add_func ("/sheets/report", test_report);
  g_test_add_func ("/sheets/losses-ticked", test_losses_ticked);
  g_test_add_func ("/sheets/other-rules", test_other_rules);
  g_test_add_func ("/sheets/jpeg-stays-jpeg", test_jpeg_stays_jpeg);
  g_test_add_func ("/sheets/for-players", test_for_players);
  return g_test_run ();
}
