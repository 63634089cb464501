/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/print/muster-page-view.h"

#include <math.h>

#define ENLARGED_SCALE 1.9

/* A page at a size in pixels. */
typedef struct {
  MusterPaper *paper;
  guint page;
  int width;
  int height;
} Proof;

struct _MusterPageView {
  GtkWidget parent_instance;

  MusterPaper *paper; /* (nullable) */
  guint page;
  gboolean enlarged;

  GdkTexture *texture; /* (nullable): the last proof, which stands in until the next is drawn */
  int drawn_width;     /* of the last proof begun of this page; 0 for none */
  gboolean drawing;
};

G_DEFINE_FINAL_TYPE (MusterPageView, muster_page_view, GTK_TYPE_WIDGET)

static void
proof_free (gpointer data)
{
  Proof *proof = data;

  muster_paper_unref (proof->paper);
  g_free (proof);
}

static void
draw_proof (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Proof *proof = data;
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, proof->width);
  gsize size = (gsize) stride * proof->height;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      pixels, CAIRO_FORMAT_ARGB32, proof->width, proof->height, stride);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) bytes = NULL;
  double width;
  double height;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  muster_paper_get_page_size (proof->paper, &width, &height);
  cairo_scale (cr, proof->width / width, proof->height / height);
  muster_paper_draw_page (proof->paper, proof->page, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  bytes = g_bytes_new_take (pixels, size);
  g_task_return_pointer (
      task, gdk_memory_texture_new (proof->width, proof->height, GDK_MEMORY_DEFAULT, bytes, stride),
      g_object_unref);
}

/* The task has no source object, as its thread might drop the last reference to the widget. */
static void
on_proof_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterPageView) self = data;

  g_clear_object (&self->texture);
  self->texture = g_task_propagate_pointer (G_TASK (result), NULL);
  self->drawing = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ensure_proof (MusterPageView *self, graphene_size_t size)
{
  /* At one pixel to one, type this small would be unevenly spaced. */
  int scale = MAX (gtk_widget_get_scale_factor (GTK_WIDGET (self)), 2);
  Proof proof = { self->paper, self->page, (int) size.width * scale, (int) size.height * scale };
  g_autoptr (GTask) task = NULL;

  if (self->drawing || self->drawn_width == proof.width || proof.width < 1 || proof.height < 1)
    return;

  self->drawing = TRUE;
  self->drawn_width = proof.width;
  muster_paper_ref (proof.paper);
  task = g_task_new (NULL, NULL, on_proof_drawn, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&proof, sizeof proof), proof_free);
  g_task_run_in_thread (task, draw_proof);
}

static graphene_rect_t
get_sheet (MusterPageView *self)
{
  double room_across = gtk_widget_get_width (GTK_WIDGET (self));
  double room_down = gtk_widget_get_height (GTK_WIDGET (self));
  double width;
  double height;
  double scale;

  muster_paper_get_page_size (self->paper, &width, &height);
  scale = fmin (room_across / width, room_down / height);
  width = floor (width * scale);
  height = floor (height * scale);
  return GRAPHENE_RECT_INIT (floor ((room_across - width) / 2), floor ((room_down - height) / 2),
                             width, height);
}

static void
muster_page_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (widget);
  GskRoundedRect sheet = { 0 };

  if (self->paper == NULL)
    return;

  sheet.bounds = get_sheet (self);
  ensure_proof (self, sheet.bounds.size);
  gtk_snapshot_append_outset_shadow (snapshot, &sheet, &(GdkRGBA){ 0, 0, 0, 0.3F }, 0, 1, 1, 4);
  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture, &sheet.bounds);
  else
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 }, &sheet.bounds);
}

static void
muster_page_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (widget);
  double width = 0;
  double height = 0;

  if (self->paper != NULL && self->enlarged)
    muster_paper_get_page_size (self->paper, &width, &height);
  *minimum = (int) ((orientation == GTK_ORIENTATION_HORIZONTAL ? width : height) * ENLARGED_SCALE);
  *natural = *minimum;
}

static void
muster_page_view_finalize (GObject *object)
{
  MusterPageView *self = MUSTER_PAGE_VIEW (object);

  g_clear_pointer (&self->paper, muster_paper_unref);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (muster_page_view_parent_class)->finalize (object);
}

static void
muster_page_view_class_init (MusterPageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_page_view_finalize;
  widget_class->measure = muster_page_view_measure;
  widget_class->snapshot = muster_page_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "pageview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_page_view_init (MusterPageView *self)
{
}

void
muster_page_view_show (MusterPageView *self, MusterPaper *paper, guint page)
{
  g_return_if_fail (MUSTER_IS_PAGE_VIEW (self));
  g_return_if_fail (page < muster_paper_count_pages (paper));

  muster_paper_ref (paper);
  g_clear_pointer (&self->paper, muster_paper_unref);
  self->paper = paper;
  self->page = page;
  self->drawn_width = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
muster_page_view_set_enlarged (MusterPageView *self, gboolean enlarged)
{
  g_return_if_fail (MUSTER_IS_PAGE_VIEW (self));

  self->enlarged = enlarged;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
