/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-file.h"
#include "paint/paper/muster-face.h"
#include "paint/paper/muster-paper-private.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

/* About the largest picture that virtual tabletops load. */
#define MAX_PICTURE_SIDE 8192.0

static cairo_status_t
append_bytes (void *closure, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (closure, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Returns: (transfer none) (nullable) */
static const char *
get_path (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name (file);

    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("%s is not on this computer. Save to a local folder."), name);
  }
  return path;
}

static gboolean
save (const char *path, const GByteArray *contents, cairo_status_t status, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (contents->data, contents->len);

  if (status == CAIRO_STATUS_SUCCESS)
    return muster_file_write (path, bytes, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The pages could not be drawn: %s."),
               cairo_status_to_string (status));
  muster_file_prefix_error (error, path);
  return FALSE;
}

static cairo_status_t
render_pdf (MusterPaper *self, GByteArray *contents, int *n_done, GCancellable *cancellable)
{
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;
  double width;
  double height;

  muster_paper_get_page_size (self, &width, &height);
  surface = cairo_pdf_surface_create_for_stream (append_bytes, contents, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Muster");

  cr = cairo_create (surface);
  for (guint i = 0; i < self->pages->len && !g_cancellable_is_cancelled (cancellable); i++) {
    muster_paper_draw_page (self, i, cr);
    cairo_show_page (cr);
    g_atomic_int_inc (n_done);
  }
  status = cairo_status (cr);
  cairo_destroy (cr);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

gboolean
muster_paper_write_pdf_counted (MusterPaper *self, GFile *file, int *n_done,
                                GCancellable *cancellable, GError **error)
{
  const char *path = get_path (file, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  cairo_status_t status;

  if (path == NULL)
    return FALSE;
  status = render_pdf (self, contents, n_done, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         save (path, contents, status, error);
}

gboolean
muster_paper_write_pdf (MusterPaper *self, GFile *file, GCancellable *cancellable, GError **error)
{
  return muster_paper_write_pdf_counted (self, file, &(int){ 0 }, cancellable, error);
}

/* Whole pages are white. Anything else keeps its outline, to lie on a virtual tabletop. */
static gboolean
write_picture (MusterPaper *self, const MusterFace *face, const char *path, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  double width = muster_face_get_width (face);
  double height = muster_face_get_height (face);
  double scale =
      fmin (self->pixels_per_inch / MUSTER_INCH, MAX_PICTURE_SIDE / fmax (width, height));
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) round (width * scale), (int) round (height * scale));
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  if (self->pictures == self->pages) {
    muster_colour_use (cr, MUSTER_WHITE, 1);
    cairo_paint (cr);
  }
  cairo_scale (cr, scale, scale);
  muster_face_draw (face, cr);
  cairo_destroy (cr);
  status = cairo_surface_write_to_png_stream (surface, append_bytes, contents);
  cairo_surface_destroy (surface);
  return save (path, contents, status, error);
}

static char *
number_path (const char *path, guint number)
{
  size_t stem = strlen (path) - (g_str_has_suffix (path, ".png") ? strlen (".png") : 0);

  if (number == 1)
    return g_strdup (path);
  return g_strdup_printf ("%.*s-%u.png", (int) stem, path, number);
}

guint
muster_paper_count_pictures (MusterPaper *self)
{
  return self->pictures->len;
}

GStrv
muster_paper_list_png_clashes (MusterPaper *self, GFile *file)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *first = g_file_peek_path (file);

  for (guint number = 2; first != NULL && number <= self->pictures->len; number++) {
    g_autofree char *path = number_path (first, number);
    g_autofree char *name = g_filename_display_basename (path);

    if (g_file_test (path, G_FILE_TEST_EXISTS))
      g_strv_builder_add (names, name);
  }
  return g_strv_builder_end (names);
}

guint
muster_paper_write_png_counted (MusterPaper *self, GFile *file, int *n_done,
                                GCancellable *cancellable, GError **error)
{
  const char *first = get_path (file, error);

  if (first == NULL)
    return 0;
  for (guint i = 0; i < self->pictures->len; i++) {
    g_autofree char *path = number_path (first, i + 1);

    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !write_picture (self, g_ptr_array_index (self->pictures, i), path, error))
      return 0;
    g_atomic_int_inc (n_done);
  }
  return self->pictures->len;
}

guint
muster_paper_write_png (MusterPaper *self, GFile *file, GCancellable *cancellable, GError **error)
{
  return muster_paper_write_png_counted (self, file, &(int){ 0 }, cancellable, error);
}
