/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "proof.h"

#include "base/muster-error.h"

#include <glib/gstdio.h>

static MusterPaper *
make_cards (guint n_units)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (n_units);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");

  return muster_paper_new (subject, &options, NULL, NULL);
}

/* Returns: (transfer full): a file in the test's own folder, which GLib clears away */
static GFile *
get_file (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
assert_starts_with (GFile *file, const char *start)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, start));
}

static void
test_unwritable_path (void)
{
  g_autoptr (MusterPaper) paper = make_cards (1);
  g_autoptr (GFile) file = get_file ("no-such-folder/cards.pdf");
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_paper_write_pdf (paper, file, NULL, &error));
  proof_assert_has (error->message, "no-such-folder/cards.pdf");
  g_clear_error (&error);
  g_assert_cmpuint (muster_paper_write_png (paper, file, NULL, &error), ==, 0);
  g_assert_nonnull (error);
}

static void
test_existing_file (void)
{
  g_autoptr (MusterPaper) paper = make_cards (1);
  g_autoptr (GFile) file = get_file ("cards.pdf");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "last week", -1, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_false (muster_paper_write_pdf (paper, file, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_starts_with (file, "last week");

  g_assert_true (muster_paper_write_pdf (paper, file, NULL, NULL));
  assert_starts_with (file, "%PDF");
}

static void
test_pictures (void)
{
  g_autoptr (MusterPaper) paper = make_cards (2);
  g_autoptr (GFile) first = get_file ("100%s.png");
  g_autoptr (GFile) second = get_file ("100%s-2.png");
  cairo_surface_t *picture;

  g_assert_cmpuint (muster_paper_write_png (paper, first, NULL, NULL), ==, 2);
  assert_starts_with (first, "\x89PNG");

  /* 63 × 88 mm at 300 dots an inch */
  picture = cairo_image_surface_create_from_png (g_file_peek_path (second));
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 744);
  g_assert_cmpint (cairo_image_surface_get_height (picture), ==, 1039);
  cairo_surface_destroy (picture);
}

static void
assert_refused (guint n_units, MusterPaperKind kind, const char *const *names, MusterError code)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (n_units);
  MusterPaperOptions options = proof_get_options (kind, "battle-rating");
  g_autoptr (GError) error = NULL;

  options.names = names;
  g_assert_null (muster_paper_new (subject, &options, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, (int) code);
}

static void
test_refusals (void)
{
  assert_refused (0, MUSTER_PAPER_CARDS, NULL, MUSTER_ERROR_INVALID);
  assert_refused (1, MUSTER_PAPER_TOKENS, (const char *[]){ NULL }, MUSTER_ERROR_INVALID);
  assert_refused (1, MUSTER_PAPER_MAP, NULL, MUSTER_ERROR_INVALID);
  assert_refused (1, MUSTER_PAPER_REPORT, NULL, MUSTER_ERROR_INVALID);
  assert_refused (1, MUSTER_PAPER_CARDS, (const char *[]){ "Elves", NULL }, MUSTER_ERROR_NOT_FOUND);
}

static MusterPaperSize
get_size_in (const char *language, const char *paper)
{
  MusterPaperOptions options;

  g_unsetenv ("LC_ALL");
  g_setenv ("LANG", language, TRUE);
  g_setenv ("LC_PAPER", paper, TRUE);
  muster_paper_options_init (&options);
  return options.size;
}

static void
test_usual_paper (void)
{
  g_assert_cmpint (get_size_in ("en_US.UTF-8", ""), ==, MUSTER_PAPER_LETTER);
  g_assert_cmpint (get_size_in ("fr_CA", ""), ==, MUSTER_PAPER_LETTER);
  g_assert_cmpint (get_size_in ("en_GB.UTF-8", ""), ==, MUSTER_PAPER_A4);
  g_assert_cmpint (get_size_in ("en_US.UTF-8", "de_DE.UTF-8"), ==, MUSTER_PAPER_A4);
  g_assert_cmpint (get_size_in ("C", ""), ==, MUSTER_PAPER_A4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/paper/usual-paper", test_usual_paper);
  g_test_add_func ("/paper/unwritable-path", test_unwritable_path);
  g_test_add_func ("/paper/existing-file", test_existing_file);
  g_test_add_func ("/paper/pictures", test_pictures);
  g_test_add_func ("/paper/refusals", test_refusals);
  return g_test_run ();
}
