/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "proof.h"

#include <math.h>

#define A4_WIDTH (210 * MM)
#define A4_HEIGHT (297 * MM)
#define PIXELS_PER_MM 8

/* Cards stand edge to edge in the middle of the page. */
typedef struct {
  MusterCardSize size;
  double width;
  double height;
  int across; /* and as many down */
} Grid;

static const Grid poker = { MUSTER_CARD_POKER, 63 * MM, 88 * MM, 3 };
static const Grid large = { MUSTER_CARD_LARGE, 88 * MM, 126 * MM, 2 };

static PopplerRectangle
get_place (const Grid *grid, int index)
{
  int row = index / grid->across;
  double x = (A4_WIDTH - grid->across * grid->width) / 2 + index % grid->across * grid->width;
  double y = (A4_HEIGHT - grid->across * grid->height) / 2 + row * grid->height;

  return (PopplerRectangle){ x, y, x + grid->width, y + grid->height };
}

/* Returns: the place that holds all of @box, 2 mm clear of the cuts, or -1 */
static int
locate (const Grid *grid, PopplerRectangle box)
{
  for (int i = 0; i < grid->across * grid->across; i++) {
    PopplerRectangle place = get_place (grid, i);

    if (box.x1 >= place.x1 + 2 * MM && box.x2 <= place.x2 - 2 * MM && box.y1 >= place.y1 + MM &&
        box.y2 <= place.y2 - MM)
      return i;
  }
  return -1;
}

static MusterSubject *
load_hard_cases (void)
{
  g_autoptr (MusterDocument) document = proof_load ("hard-cases.muster");

  return muster_subject_new_for_army (document->army, muster_house_rules_get_default ());
}

static void
assert_page_is_sound (PdfPage *page, const Grid *grid)
{
  g_autofree char *text = poppler_page_get_text (page);
  g_autofree PopplerRectangle *boxes = NULL;
  GList *runs = poppler_page_get_text_attributes (page);
  const char *letter = text;
  guint n_boxes;

  g_assert_true (poppler_page_get_text_layout (page, &boxes, &n_boxes));
  for (guint i = 0; i < n_boxes; i++, letter = g_utf8_next_char (letter))
    if (g_unichar_isgraph (g_utf8_get_char (letter)) &&
        !g_unichar_isspace (g_utf8_get_char (letter)) && locate (grid, boxes[i]) < 0)
      g_error ("This is outside its card: %.40s", letter);

  for (const GList *link = runs; link != NULL; link = link->next)
    g_assert_cmpfloat (((PopplerTextAttributes *) link->data)->font_size, >, 5.99);
  poppler_page_free_text_attributes (runs);
}

static void
assert_is_sound (Pdf *pdf, const Grid *grid)
{
  for (int i = 0; i < poppler_document_get_n_pages (pdf); i++) {
    g_autoptr (PdfPage) page = poppler_document_get_page (pdf, i);

    assert_page_is_sound (page, grid);
  }
}

static void
assert_has_words (const char *text, const char *sentence)
{
  g_auto (GStrv) words = g_strsplit_set (sentence, " /-", -1);

  for (guint i = 0; words[i] != NULL; i++)
    proof_assert_has (text, words[i]);
}

static void
assert_has_profile (const char *text, const MusterProfile *profile)
{
  assert_has_words (text, profile->name);
  assert_has_words (text, profile->summary);
  assert_has_words (text, profile->notes);
  for (guint i = 0; i < profile->figures->len; i++) {
    assert_has_words (text, g_array_index (profile->figures, MusterFigure, i).label);
    assert_has_words (text, g_array_index (profile->figures, MusterFigure, i).value);
  }
  for (guint i = 0; i < profile->sections->len; i++) {
    const GArray *lines = g_array_index (profile->sections, MusterSection, i).lines;

    for (guint j = 0; j < lines->len; j++) {
      assert_has_words (text, g_array_index (lines, MusterLine, j).lead);
      assert_has_words (text, g_array_index (lines, MusterLine, j).text);
      assert_has_words (text, g_array_index (lines, MusterLine, j).value);
    }
  }
}

/* The second of the hard cases has a name of 120 characters, six groups and eight attacks. */
static void
test_extreme_unit (gconstpointer data)
{
  const Grid *grid = data;
  g_autoptr (MusterSubject) subject = load_hard_cases ();
  const char *names[] = { muster_state_get_name (subject->state, 1), NULL };

  g_assert_cmpuint (strlen (names[0]), ==, 120);
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    MusterPaperOptions options =
        proof_get_options (MUSTER_PAPER_CARDS, muster_rules_get_key (muster_rule_sets_get (i)));
    g_autoptr (MusterProfile) profile = muster_subject_describe (subject, 1, options.rules);
    g_autoptr (Pdf) pdf = NULL;
    g_autofree char *text = NULL;

    options.names = names;
    options.card_size = grid->size;
    pdf = proof_print (subject, &options);
    text = proof_read (pdf);
    assert_has_profile (text, profile);
    assert_is_sound (pdf, grid);
  }
}

static void
test_all_inside (gconstpointer data)
{
  const Grid *grid = data;
  g_autoptr (MusterSubject) subject = load_hard_cases ();
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "hit-dice");
  g_autoptr (Pdf) pdf = NULL;

  options.every_rule_set = TRUE;
  options.backs = MUSTER_BACKS_TWO_SIDED;
  options.card_size = grid->size;
  pdf = proof_print (subject, &options);
  assert_is_sound (pdf, grid);
}

static void
test_long_notes (void)
{
  g_autoptr (MusterDocument) document = proof_load ("hard-cases.muster");
  g_autoptr (MusterUnit) unit = g_list_model_get_item (muster_army_get_units (document->army), 0);
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (unit));
  g_autofree char *unbroken = g_strnfill (900, 'W');
  GString *notes = g_string_new (unbroken);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "hit-dice");
  g_autoptr (MusterSubject) subject = NULL;
  g_autoptr (Pdf) pdf = NULL;
  g_autofree char *text = NULL;

  for (int i = 0; i < 600; i++)
    g_string_append_printf (notes, "%cn%dn", i % 50 == 0 ? '\n' : ' ', i);
  g_free (sheet->notes);
  sheet->notes = g_string_free (notes, FALSE);
  muster_unit_set_sheet (unit, sheet);
  muster_army_set_name (document->army, unbroken);

  subject = muster_subject_new_for_army (document->army, muster_house_rules_get_default ());
  options.names = (const char *[]){ "Red Fangs", NULL };
  pdf = proof_print (subject, &options);
  text = proof_read (pdf);
  assert_is_sound (pdf, &poker);
  for (int i = 0; i < 600; i++) {
    g_autofree char *word = g_strdup_printf ("n%dn", i);

    g_assert_nonnull (strstr (text, word));
  }
}

static void
test_worked_example (void)
{
  g_autoptr (MusterSubject) subject = load_hard_cases ();
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "hit-dice");
  g_autoptr (Pdf) pdf = NULL;

  options.names = (const char *[]){ "red fangs", NULL };
  options.every_rule_set = TRUE;
  pdf = proof_print (subject, &options);
  g_assert_cmpint (locate (&poker, proof_find (pdf, 0, "32")), ==, 0);
  g_assert_cmpint (locate (&poker, proof_find (pdf, 0, "Range")), ==, 0);
  g_assert_cmpint (locate (&poker, proof_find (pdf, 0, "198")), ==, 1);
  g_assert_cmpint (locate (&poker, proof_find (pdf, 0, "Greataxe")), ==, 1);
}

static void
test_scripts (void)
{
  static const char *const names[] = { "Pike & Shot <b> 100%", "Дружина князя", "حراس الصحراء",
                                       "赤備えの侍" };
  g_autoptr (MusterSubject) subject = load_hard_cases ();
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (Pdf) pdf = NULL;
    g_autofree char *text = NULL;
    g_autofree char *reversed = g_utf8_strreverse (names[i], -1);

    options.names = (const char *[]){ names[i], NULL };
    pdf = proof_print (subject, &options);
    text = proof_read (pdf);

    /* Poppler gives letters from left to right, whichever way they are read. */
    if (g_unichar_get_script (g_utf8_get_char (names[i])) == G_UNICODE_SCRIPT_ARABIC)
      proof_assert_has (text, reversed);
    else
      proof_assert_has (text, names[i]);
  }
}

/* Returns: (element-type double): the middles of the dark marks along a line, in millimetres */
static GArray *
find_marks (cairo_surface_t *page, gboolean across, double offset)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (double));
  int length =
      across ? cairo_image_surface_get_width (page) : cairo_image_surface_get_height (page);
  int fixed = (int) (offset * PIXELS_PER_MM);
  gboolean was_dark = FALSE;

  for (int i = 0; i < length; i++) {
    gboolean dark = (proof_get_pixel (page, across ? i : fixed, across ? fixed : i) & 0xff) < 160;
    double place = (i + 0.5) / PIXELS_PER_MM;

    if (dark && !was_dark)
      g_array_append_val (marks, place);
    was_dark = dark;
  }
  return marks;
}

static void
assert_marks_apart (GArray *marks, double distance)
{
  g_assert_cmpuint (marks->len, ==, 4);
  for (guint i = 1; i < marks->len; i++)
    g_assert_cmpfloat_with_epsilon (
        g_array_index (marks, double, i) - g_array_index (marks, double, i - 1), distance, 0.2);
  g_array_unref (marks);
}

static void
test_poker_size (void)
{
  static const double papers[][2] = { { 210, 297 }, { 215.9, 279.4 } };
  g_autoptr (MusterSubject) subject = proof_make_bands (9);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");

  for (options.size = MUSTER_PAPER_A4; options.size <= MUSTER_PAPER_LETTER; options.size++) {
    g_autoptr (Pdf) pdf = proof_print (subject, &options);
    cairo_surface_t *page = proof_render (pdf, 0, PIXELS_PER_MM / MM);
    const double *paper = papers[options.size];

    g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, 1);
    g_assert_cmpfloat_with_epsilon (cairo_image_surface_get_width (page), paper[0] * PIXELS_PER_MM,
                                    2);
    assert_marks_apart (find_marks (page, TRUE, (paper[1] - 3 * 88) / 2 - 3), 63);
    assert_marks_apart (find_marks (page, FALSE, (paper[0] - 3 * 63) / 2 - 3), 88);
    cairo_surface_destroy (page);
  }
}

static void
test_same_positions (void)
{
  static const int counts[] = { 1, 3, 6, 9, 10 };
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");
  double left = 0;

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_autoptr (MusterSubject) subject = proof_make_bands (counts[i]);
    g_autoptr (Pdf) pdf = proof_print (subject, &options);

    for (int card = 0; card < counts[i]; card++) {
      g_autofree char *name = g_strdup_printf ("Band%02d", card + 1);
      PopplerRectangle box = proof_find (pdf, card / 9, name);
      double inset = box.x1 - get_place (&poker, card % 9).x1;

      left = i == 0 ? inset : left;
      g_assert_cmpint (locate (&poker, box), ==, card % 9);
      g_assert_cmpfloat_with_epsilon (inset, left, 0.05);
    }
  }
}

static void
test_backs_meet_fronts (void)
{
  static const int behind[] = { 2, 1, 0, 5 };
  g_autoptr (MusterSubject) subject = proof_make_bands (4);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");
  g_autoptr (Pdf) pdf = NULL;

  options.backs = MUSTER_BACKS_TWO_SIDED;
  pdf = proof_print (subject, &options);
  g_assert_cmpint (poppler_document_get_n_pages (pdf) % 2, ==, 0);
  for (int card = 0; card < 4; card++) {
    g_autofree char *name = g_strdup_printf ("Band%02d", card + 1);
    PopplerRectangle front = proof_find (pdf, 0, name);
    PopplerRectangle back = proof_find (pdf, 1, name);

    g_assert_cmpint (locate (&poker, front), ==, card);
    g_assert_cmpint (locate (&poker, back), ==, behind[card]);
    g_assert_cmpfloat_with_epsilon (front.x1 - get_place (&poker, card).x1,
                                    back.x1 - get_place (&poker, behind[card]).x1, 0.05);
  }
}

static void
test_fold_over (void)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (1);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");
  g_autoptr (Pdf) pdf = NULL;
  g_autoptr (GArray) names = NULL;

  options.backs = MUSTER_BACKS_FOLD;
  pdf = proof_print (subject, &options);
  names = proof_find_all (pdf, 0, "Band01");
  g_assert_cmpuint (names->len, ==, 2);
  g_assert_cmpfloat_with_epsilon (fabs (g_array_index (names, PopplerRectangle, 1).x1 -
                                        g_array_index (names, PopplerRectangle, 0).x1),
                                  63 * MM, 0.05);
}

static void
assert_has_tables (const char *text, GPtrArray *tables)
{
  for (guint i = 0; i < tables->len; i++) {
    const MusterRuleTable *table = g_ptr_array_index (tables, i);

    for (guint row = 0; row < table->rows->len; row++)
      for (const char *const *cell = g_ptr_array_index (table->rows, row); *cell != NULL; cell++)
        assert_has_words (text, *cell);
  }
  g_ptr_array_unref (tables);
}

static void
test_whole_rules (void)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (1);

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    MusterRules *rules = muster_rule_sets_get (i);
    MusterPaperOptions options =
        proof_get_options (MUSTER_PAPER_CARDS, muster_rules_get_key (rules));
    g_autoptr (Pdf) pdf = NULL;
    g_autofree char *text = NULL;

    options.backs = MUSTER_BACKS_TWO_SIDED;
    pdf = proof_print (subject, &options);
    text = proof_read (pdf);
    assert_has_tables (text, muster_rules_list_brief (rules, &subject->state->house));
    assert_has_tables (text, muster_rules_list_tables (rules, &subject->state->house));
  }
}

static void
test_identical_units (void)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (5);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");

  for (options.alike_once = FALSE; options.alike_once <= TRUE; options.alike_once++) {
    g_autoptr (Pdf) pdf = proof_print (subject, &options);
    g_autoptr (GArray) cards = proof_find_all (pdf, 0, "Horde");

    g_assert_cmpuint (cards->len, ==, options.alike_once ? 1 : 5);
    g_assert_cmpint (locate (&poker, proof_find (pdf, 0, "Band05")), ==, cards->len - 1);
  }
}

static void
test_save_ink (void)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (9);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "hit-dice");
  g_autoptr (Pdf) pdf = NULL;
  cairo_surface_t *page;
  double ink = 0;

  options.save_ink = TRUE;
  pdf = proof_print (subject, &options);
  page = proof_render (pdf, 0, 1);
  for (int y = 0; y < (int) A4_HEIGHT; y++) {
    for (int x = 0; x < (int) A4_WIDTH; x++) {
      guint32 pixel = proof_get_pixel (page, x, y);

      g_assert_cmphex (pixel, ==, (pixel & 0xff) * 0x010101);
      ink += 1 - (pixel & 0xff) / 255.0;
    }
  }
  g_assert_cmpfloat (ink / (A4_WIDTH * A4_HEIGHT), <, 0.1);
  cairo_surface_destroy (page);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/worked-example", test_worked_example);
  g_test_add_data_func ("/cards/extreme-unit/poker", &poker, test_extreme_unit);
  g_test_add_data_func ("/cards/extreme-unit/large", &large, test_extreme_unit);
  g_test_add_data_func ("/cards/all-inside/poker", &poker, test_all_inside);
  g_test_add_data_func ("/cards/all-inside/large", &large, test_all_inside);
  g_test_add_func ("/cards/long-notes", test_long_notes);
  g_test_add_func ("/cards/poker-size", test_poker_size);
  g_test_add_func ("/cards/same-positions", test_same_positions);
  g_test_add_func ("/cards/backs-meet-fronts", test_backs_meet_fronts);
  g_test_add_func ("/cards/fold-over", test_fold_over);
  g_test_add_func ("/cards/whole-rules", test_whole_rules);
  g_test_add_func ("/cards/identical-units", test_identical_units);
  g_test_add_func ("/cards/save-ink", test_save_ink);
  g_test_add_func ("/cards/scripts", test_scripts);
  return g_test_run ();
}
