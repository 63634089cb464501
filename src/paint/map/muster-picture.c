/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-picture.h"

#include "base/muster-error.h"
#include "paint/muster-palette.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>

/* A larger picture is scaled down as it is read. Cairo takes no longer side. */
#define KEPT_PIXELS 25000000.0
#define KEPT_SIDE 16384.0
#define SMALLEST_SIDE 256
#define PAPER_DOTS_TO_A_POINT 4

struct _MusterPicture {
  int width;
  int height;
  GPtrArray *levels; /* (element-type cairo_surface_t): each half as wide as the one before */
};

static gboolean
is_too_large (const MusterPicture *self)
{
  return (gint64) self->width * self->height > MUSTER_MAX_PICTURE_PIXELS;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, MusterPicture *self)
{
  double scale = MIN (sqrt (KEPT_PIXELS / width / height), KEPT_SIDE / MAX (width, height));

  self->width = width;
  self->height = height;
  if (is_too_large (self))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX (width * scale, 1), MAX (height * scale, 1));
}

static GdkPixbuf *
decode (MusterPicture *self, GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  gboolean read;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), self);
  read = g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  read = gdk_pixbuf_loader_close (loader, NULL) && read;

  if (is_too_large (self)) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("The picture is %1$d × %2$d pixels, and the limit is %3$d megapixels. Scale it "
                    "down and try again."),
                 self->width, self->height, MUSTER_MAX_PICTURE_PIXELS / 1000000);
    return NULL;
  }
  if (!read || gdk_pixbuf_loader_get_pixbuf (loader) == NULL) {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("The file is not a picture that Muster can read. Save it as PNG or "
                            "JPEG and try again."));
    return NULL;
  }
  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

/* What is transparent becomes white, as on paper. */
static cairo_surface_t *
convert (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *out = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);

  for (int y = 0; y < height && out != NULL; y++) {
    const guint8 *in =
        gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < width; x++, in += n_channels) {
      MusterColour colour = in[0] << 16 | in[1] << 8 | in[2];

      *out++ = n_channels == 4 && in[3] < 255
                   ? muster_colour_mix (MUSTER_WHITE, colour, in[3] / 255.0)
                   : colour;
    }
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static void
paint_stretched (cairo_t *cr, cairo_surface_t *surface, double width, double height)
{
  cairo_scale (cr, width / cairo_image_surface_get_width (surface),
               height / cairo_image_surface_get_height (surface));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

static void
add_levels (MusterPicture *self, cairo_surface_t *surface)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);

  g_ptr_array_add (self->levels, surface);
  if (MIN (width, height) >= 2 * SMALLEST_SIDE) {
    cairo_surface_t *half = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width / 2, height / 2);
    cairo_t *cr = cairo_create (half);

    paint_stretched (cr, surface, cairo_image_surface_get_width (half),
                     cairo_image_surface_get_height (half));
    cairo_destroy (cr);
    add_levels (self, half);
  }
}

/* Whether @bytes is a JPEG in grey or RGB. Others have colours that a PDF would take differently.
 */
static gboolean
is_plain_jpeg (GBytes *bytes)
{
  static const char start[] = "\xFF\xD8\xFF";
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size < sizeof start || memcmp (data, start, strlen (start)) != 0)
    return FALSE;
  /* Each segment has a marker and a length. That of the frame counts the colours in its tenth byte.
   */
  for (gsize at = 2; at + 9 < size && data[at] == 0xFF;
       at += 2 + (data[at + 2] << 8 | data[at + 3]))
    if (data[at + 1] >= 0xC0 && data[at + 1] <= 0xC2)
      return data[at + 9] <= 3;
  return FALSE;
}

/* Cairo puts the file itself into a PDF, where the pixels would take ten times the room. */
static void
attach_jpeg (cairo_surface_t *surface, GBytes *bytes)
{
  cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (bytes, NULL),
                               g_bytes_get_size (bytes), (cairo_destroy_func_t) g_bytes_unref,
                               g_bytes_ref (bytes));
}

MusterPicture *
muster_picture_new (GBytes *bytes, GError **error)
{
  g_autoptr (MusterPicture) self = g_atomic_rc_box_new0 (MusterPicture);
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  self->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  pixbuf = decode (self, bytes, error);
  if (pixbuf == NULL)
    return NULL;

  add_levels (self, convert (pixbuf));
  if (gdk_pixbuf_get_width (pixbuf) == self->width && is_plain_jpeg (bytes))
    attach_jpeg (self->levels->pdata[0], bytes);
  return g_steal_pointer (&self);
}

MusterPicture *
muster_picture_ref (MusterPicture *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_picture (gpointer self)
{
  g_ptr_array_unref (((MusterPicture *) self)->levels);
}

void
muster_picture_unref (MusterPicture *self)
{
  g_atomic_rc_box_release_full (self, clear_picture);
}

int
muster_picture_get_width (const MusterPicture *self)
{
  return self->width;
}

int
muster_picture_get_height (const MusterPicture *self)
{
  return self->height;
}

/* Returns: the smallest level that is at least as fine as @cr can show, or that which a PDF takes
 * as a JPEG */
static cairo_surface_t *
choose_level (const MusterPicture *self, cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_target (cr);
  double across = self->width;
  double down = 0;
  double dots = PAPER_DOTS_TO_A_POINT;
  guint level = self->levels->len - 1;
  const unsigned char *jpeg;
  unsigned long n_jpeg_bytes;

  cairo_surface_get_mime_data (self->levels->pdata[0], CAIRO_MIME_TYPE_JPEG, &jpeg, &n_jpeg_bytes);
  if (jpeg != NULL && cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_PDF)
    return self->levels->pdata[0];

  cairo_user_to_device_distance (cr, &across, &down);
  if (cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_surface_get_device_scale (target, &dots, NULL);
  while (level > 0 &&
         cairo_image_surface_get_width (self->levels->pdata[level]) < dots * hypot (across, down))
    level--;
  return self->levels->pdata[level];
}

void
muster_picture_paint (const MusterPicture *self, cairo_t *cr, const MusterBackdrop *backdrop,
                      const MusterGrid *grid)
{
  MusterPoint first = muster_grid_centre (grid, muster_hex_at (0, 0));

  if (!(backdrop->hex_width > 0 && backdrop->row_height > 0))
    return;

  cairo_save (cr);
  cairo_translate (cr, first.x, first.y);
  cairo_scale (cr, grid->hex_width / backdrop->hex_width,
               grid->hex_width * MUSTER_ROW_HEIGHT / backdrop->row_height);
  cairo_translate (cr, -backdrop->x, -backdrop->y);
  paint_stretched (cr, choose_level (self, cr), self->width, self->height);
  cairo_restore (cr);
}

static GBytes *
encode (GdkPixbuf *pixbuf, int width, GError **error)
{
  double scale = (double) width / gdk_pixbuf_get_width (pixbuf);
  int height = MAX (lrint (gdk_pixbuf_get_height (pixbuf) * scale), 1);
  g_autoptr (GdkPixbuf) opaque = gdk_pixbuf_composite_color_simple (
      pixbuf, width, height, GDK_INTERP_BILINEAR, 255, 8, MUSTER_WHITE, MUSTER_WHITE);
  char *data;
  gsize size;

  if (!gdk_pixbuf_save_to_buffer (opaque, &data, &size, "jpeg", error, "quality", "85", NULL))
    return NULL;
  return g_bytes_new_take (data, size);
}

GBytes *
muster_picture_shrink (GBytes *picture, gsize max_bytes, double *scale, GError **error)
{
  MusterPicture original = { 0 };
  g_autoptr (GdkPixbuf) pixbuf = decode (&original, picture, error);

  if (pixbuf == NULL)
    return NULL;

  for (int width = gdk_pixbuf_get_width (pixbuf); width > 0;) {
    g_autoptr (GBytes) bytes = encode (pixbuf, width, error);

    *scale = (double) width / original.width;
    if (bytes == NULL || g_bytes_get_size (bytes) <= max_bytes)
      return g_steal_pointer (&bytes);
    width = (int) (width * 0.95 * sqrt ((double) max_bytes / g_bytes_get_size (bytes)));
  }
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                       _ ("The file has no room for the map’s picture. Choose a map without one."));
  return NULL;
}
