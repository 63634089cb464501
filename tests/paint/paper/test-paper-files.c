/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "proof.h"

#include "base/muster-error.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static char *folder;

static MusterPaper *
make_cards (guint n_units)
{
  g_autoptr (MusterSubject) subject = proof_make_bands (n_units);
  MusterPaperOptions options = proof_get_options (MUSTER_PAPER_CARDS, "battle-rating");

  return muster_paper_new (subject, &options, NULL, NULL);
}

static void
remove_file (gpointer path)
{
  g_remove (path);
  g_free (path);
}

/* Returns: (transfer full): a file in the tests' own folder, which goes when the test ends */
static GFile *
get_file (const char *name)
{
  char *path = g_build_filename (folder, name, NULL);

  g_test_queue_destroy (remove_file, path);
  return g_file_new_for_path (path);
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

/* As on a disk that fills up part of the way through. */
static gboolean
write_without_room (MusterPaper *paper, GFile *file)
{
  struct rlimit usual;
  gboolean written;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));
  written = muster_paper_write_pdf (paper, file, NULL, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  return written;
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
  g_assert_false (write_without_room (paper, file));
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
  int status;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp ("muster-paper-XXXXXX", NULL);
  g_test_add_func ("/paper/usual-paper", test_usual_paper);
  g_test_add_func ("/paper/unwritable-path", test_unwritable_path);
  g_test_add_func ("/paper/existing-file", test_existing_file);
  g_test_add_func ("/paper/pictures", test_pictures);
  g_test_add_func ("/paper/refusals", test_refusals);
  status = g_test_run ();

  /* So nothing was left beside the files that the tests know of. */
  g_assert_no_errno (g_rmdir (folder));
  g_free (folder);
  return status;
}
