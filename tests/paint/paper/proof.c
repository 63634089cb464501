/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "proof.h"

#include "files/muster-creature-format.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static MusterBestiary *
get_bestiary (void)
{
  static MusterBestiary *bestiary;

  if (bestiary == NULL)
    bestiary = muster_bestiary_new_built_in ();
  return bestiary;
}

MusterDocument *
proof_load (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "paint", "paper", name, NULL);
  g_autoptr (GError) error = NULL;
  MusterDocument *document = muster_document_load (path, get_bestiary (), &error);

  g_assert_no_error (error);
  return document;
}

MusterSubject *
proof_make_bands (guint n_units)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");

  for (guint i = 0; i < n_units; i++) {
    g_autofree char *name = g_strdup_printf ("Band%02u", i + 1);
    g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new (name);

    muster_unit_sheet_add_group (sheet, muster_bestiary_lookup (get_bestiary (), "Orc", NULL), 44);
    muster_army_add_unit (army, sheet, NULL);
  }
  return muster_subject_new_for_army (army, muster_house_rules_get_default ());
}

MusterPaperOptions
proof_get_options (MusterPaperKind kind, const char *rules)
{
  MusterPaperOptions options;

  muster_paper_options_init (&options);
  options.kind = kind;
  options.size = MUSTER_PAPER_A4;
  options.rules = muster_rule_sets_find (rules, NULL);
  return options;
}

/* Cairo 1.16 leaks an array when it embeds a Japanese font. test-paper-files, which has none,
 * checks the writer for leaks. */
static void
write_pdf (MusterPaper *paper, GFile *file, GError **error)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
  muster_paper_write_pdf (paper, file, NULL, error);
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
}

Pdf *
proof_print (MusterSubject *subject, const MusterPaperOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterPaper) paper = muster_paper_new (subject, options, NULL, &error);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("proof-XXXXXX.pdf", &stream, NULL);
  g_autoptr (GBytes) bytes = NULL;
  Pdf *pdf;

  g_assert_no_error (error);
  write_pdf (paper, file, &error);
  g_assert_no_error (error);
  bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_file_delete (file, NULL, NULL);

  pdf = poppler_document_new_from_bytes (bytes, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, muster_paper_count_pages (paper));
  return pdf;
}

char *
proof_read (Pdf *pdf)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < poppler_document_get_n_pages (pdf); i++) {
    g_autoptr (PdfPage) page = poppler_document_get_page (pdf, i);
    g_autofree char *part = poppler_page_get_text (page);

    g_string_append_printf (text, "%s\n", part);
  }
  return g_string_free (text, FALSE);
}

static char *
strip_spaces (const char *text)
{
  GString *bare = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_isspace (g_utf8_get_char (text)) &&
        g_unichar_type (g_utf8_get_char (text)) != G_UNICODE_FORMAT)
      g_string_append_unichar (bare, g_utf8_get_char (text));
  return g_string_free (bare, FALSE);
}

void
proof_assert_has (const char *text, const char *words)
{
  g_autofree char *haystack = strip_spaces (text);
  g_autofree char *needle = strip_spaces (words);

  if (strstr (haystack, needle) == NULL)
    g_error ("“%s” is not in:\n%s", words, text);
}

GArray *
proof_find_all (Pdf *pdf, int page, const char *word)
{
  g_autoptr (PdfPage) sheet = poppler_document_get_page (pdf, page);
  GList *found = poppler_page_find_text_with_options (
      sheet, word, POPPLER_FIND_CASE_SENSITIVE | POPPLER_FIND_WHOLE_WORDS_ONLY);
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (PopplerRectangle));
  double height;

  poppler_page_get_size (sheet, NULL, &height);
  for (const GList *link = found; link != NULL; link = link->next) {
    const PopplerRectangle *match = link->data;
    PopplerRectangle box = { match->x1, height - match->y2, match->x2, height - match->y1 };

    g_array_append_val (boxes, box);
  }
  g_list_free_full (found, (GDestroyNotify) poppler_rectangle_free);
  return boxes;
}

PopplerRectangle
proof_find (Pdf *pdf, int page, const char *word)
{
  g_autoptr (GArray) boxes = proof_find_all (pdf, page, word);

  if (boxes->len == 0)
    g_error ("“%s” is not on page %d", word, page + 1);
  return g_array_index (boxes, PopplerRectangle, 0);
}

cairo_surface_t *
proof_render (Pdf *pdf, int page, double scale)
{
  g_autoptr (PdfPage) sheet = poppler_document_get_page (pdf, page);
  cairo_surface_t *surface;
  cairo_t *cr;
  double width;
  double height;

  poppler_page_get_size (sheet, &width, &height);
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (width * scale),
                                        (int) (height * scale));
  cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  poppler_page_render_for_printing (sheet, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

guint32
proof_get_pixel (cairo_surface_t *surface, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  return pixels[y * (cairo_image_surface_get_stride (surface) / 4) + x] & 0xffffff;
}
