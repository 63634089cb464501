/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-wrap-layout.h"

#define GAP 6

struct _MusterWrapLayout {
  GtkLayoutManager parent_instance;

  int width;
  int tallest; /* at that width */
};

G_DEFINE_FINAL_TYPE (MusterWrapLayout, muster_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

static GtkRequisition
measure_largest (GtkWidget *widget)
{
  GtkRequisition largest = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkRequisition size;

    gtk_widget_get_preferred_size (child, NULL, &size);
    largest.width = MAX (largest.width, size.width);
    largest.height = MAX (largest.height, size.height);
  }
  return largest;
}

/* Returns: the height of the lines */
static int
set_lines (GtkWidget *widget, int width, gboolean allocate)
{
  GtkAllocation place = { .height = measure_largest (widget).height };
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int used = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (!gtk_widget_should_layout (child))
      continue;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place.width, NULL, NULL);
    if (used > 0 && used + place.width > width) {
      used = 0;
      place.y += place.height + GAP;
    }
    if (gtk_widget_get_hexpand (child))
      place.width = MAX (place.width, width - used);
    place.x = mirrored ? width - used - place.width : used;
    if (allocate)
      gtk_widget_size_allocate (child, &place, -1);
    used = MIN (used + place.width, width) + GAP;
  }
  return place.y + place.height;
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation, int for_size,
         int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  MusterWrapLayout *self = MUSTER_WRAP_LAYOUT (manager);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_largest (widget).width;
  else
    *minimum = set_lines (widget, for_size < 0 ? G_MAXINT16 : for_size, FALSE);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size == self->width)
    *minimum = MAX (*minimum, self->tallest);
  *natural = *minimum;
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  MusterWrapLayout *self = MUSTER_WRAP_LAYOUT (manager);
  int used = set_lines (widget, width, TRUE);

  self->tallest = MAX (used, width == self->width ? self->tallest : 0);
  self->width = width;
}

static void
muster_wrap_layout_class_init (MusterWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
muster_wrap_layout_init (MusterWrapLayout *self)
{
}
