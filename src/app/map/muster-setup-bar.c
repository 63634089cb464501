/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-setup-bar.h"

#include "app/map/muster-look.h"
#include "app/muster-widgets.h"
#include "paint/map/muster-ground.h"

#include <glib/gi18n.h>

/* Any other tool is a MusterTerrain. */
#define TOOL_POINTER (-1)
#define TOOL_HEIGHT MUSTER_N_TERRAINS

#define SWATCH_WIDTH 26
#define SWATCH_HEIGHT 30

struct _MusterSetupBar {
  GtkWidget parent_instance;

  GtkBox *tools;
  GtkToggleButton *pointer;
  GtkLabel *hint;
  GtkWidget *height_box;
  GtkSpinButton *height;
  GtkSpinButton *size;

  GSignalGroup *view_signals; /* its target is the view */
  int tool;
};

enum {
  PROP_VIEW = 1,
};

static guint paint_signal;

G_DEFINE_FINAL_TYPE (MusterSetupBar, muster_setup_bar, GTK_TYPE_WIDGET)

static char *
describe_tool (int tool)
{
  if (tool == TOOL_POINTER)
    return g_strdup (_ ("Choose a brush to paint the ground"));
  if (tool == TOOL_HEIGHT)
    return g_strdup (_ ("Sets the height and keeps the terrain"));
  /* Translators: a terrain and its effect, as in “Forest: Difficult”. */
  return g_strdup_printf (C_ ("terrain", "%1$s: %2$s"), muster_terrain_label (tool),
                          muster_terrain_effect (tool));
}

static void
update (MusterSetupBar *self)
{
  g_autoptr (MusterMapView) view = g_signal_group_dup_target (self->view_signals);
  g_autofree char *hint = describe_tool (self->tool);
  gboolean in_hand = self->tool != TOOL_POINTER && gtk_widget_get_mapped (GTK_WIDGET (self));

  gtk_label_set_text (self->hint, hint);
  muster_widget_set_tooltip (self->hint, hint);
  gtk_widget_set_visible (self->height_box, self->tool == TOOL_HEIGHT);
  gtk_widget_set_sensitive (GTK_WIDGET (self->size), self->tool != TOOL_POINTER);
  if (view != NULL)
    muster_map_view_set_brush (view, in_hand ? gtk_spin_button_get_value_as_int (self->size) : 0);
}

static gboolean
would_change (const MusterOrder *order, MusterCell cell)
{
  return order->terrain != MUSTER_UNCHANGED ? cell.terrain != order->terrain || cell.blows > 0
                                            : cell.height != order->height;
}

static void
on_stroke (MusterSetupBar *self, GArray *stroke, MusterMapView *view)
{
  const MusterMap *map = muster_map_view_get_state (view)->map;
  g_autofree MusterHex *changed = g_new (MusterHex, stroke->len);
  MusterOrder order = {
    .kind = MUSTER_ORDER_PAINT,
    .hexes = changed,
    .terrain = self->tool == TOOL_HEIGHT ? MUSTER_UNCHANGED : self->tool,
    .height = self->tool == TOOL_HEIGHT ? gtk_spin_button_get_value_as_int (self->height)
                                        : MUSTER_UNCHANGED,
  };

  for (guint i = 0; i < stroke->len; i++) {
    if (would_change (&order, muster_map_get (map, g_array_index (stroke, MusterHex, i))))
      changed[order.n_hexes++] = g_array_index (stroke, MusterHex, i);
  }
  if (self->tool != TOOL_POINTER && order.n_hexes > 0)
    g_signal_emit (self, paint_signal, 0, &order);
}

/* The buttons are in the order of their tools. */
static void
on_tool_toggled (MusterSetupBar *self)
{
  GtkWidget *button = GTK_WIDGET (self->pointer);

  for (int tool = TOOL_POINTER; button != NULL;
       tool++, button = gtk_widget_get_next_sibling (button)) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      self->tool = tool;
  }
  update (self);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  int tool = GPOINTER_TO_INT (data);
  MusterCell cell =
      tool == TOOL_HEIGHT ? (MusterCell){ .height = 4 } : (MusterCell){ .terrain = tool };

  muster_ground_paint_swatch (cr, cell, (MusterPoint){ width / 2.0, height / 2.0 }, SWATCH_WIDTH,
                              muster_look_get_current ());
}

static void
add_tool (MusterSetupBar *self, int tool, const char *name)
{
  GtkWidget *swatch =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_WIDTH, "content-height",
                    SWATCH_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "group", self->pointer,
                                    "has-frame", FALSE, "tooltip-text", name, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GINT_TO_POINTER (tool),
                                  NULL);
  muster_look_follow (swatch, G_CALLBACK (gtk_widget_queue_draw));
  gtk_widget_add_css_class (button, "tool");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_tool_toggled), self);
  gtk_box_append (self->tools, button);
}

static void
muster_setup_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterSetupBar *self = MUSTER_SETUP_BAR (object);

  g_signal_group_set_target (self->view_signals, g_value_get_object (value));
}

static void
muster_setup_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_take_object (value, g_signal_group_dup_target (MUSTER_SETUP_BAR (object)->view_signals));
}

static void
muster_setup_bar_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_clear_object (&MUSTER_SETUP_BAR (object)->view_signals);
  G_OBJECT_CLASS (muster_setup_bar_parent_class)->dispose (object);
}

static void
muster_setup_bar_class_init (MusterSetupBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = muster_setup_bar_set_property;
  object_class->get_property = muster_setup_bar_get_property;
  object_class->dispose = muster_setup_bar_dispose;
  g_object_class_install_property (
      object_class, PROP_VIEW,
      g_param_spec_object ("view", NULL, NULL, MUSTER_TYPE_MAP_VIEW,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  paint_signal = g_signal_new ("paint", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "setupbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/map/setup-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSetupBar, tools);
  gtk_widget_class_bind_template_child (widget_class, MusterSetupBar, pointer);
  gtk_widget_class_bind_template_child (widget_class, MusterSetupBar, hint);
  gtk_widget_class_bind_template_child (widget_class, MusterSetupBar, height_box);
  gtk_widget_class_bind_template_child (widget_class, MusterSetupBar, height);
  gtk_widget_class_bind_template_child (widget_class, MusterSetupBar, size);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_toggled);
}

static void
muster_setup_bar_init (MusterSetupBar *self)
{
  self->tool = TOOL_POINTER;
  self->view_signals = g_signal_group_new (MUSTER_TYPE_MAP_VIEW);
  g_signal_group_connect_swapped (self->view_signals, "brush-stroke", G_CALLBACK (on_stroke), self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->height, 0, MUSTER_MAX_HEIGHT);
  for (int terrain = 0; terrain < MUSTER_N_TERRAINS; terrain++)
    add_tool (self, terrain, muster_terrain_label (terrain));
  add_tool (self, TOOL_HEIGHT, _ ("Height"));
}

GtkWidget *
muster_setup_bar_new (MusterMapView *view)
{
  return g_object_new (MUSTER_TYPE_SETUP_BAR, "view", view, NULL);
}

gboolean
muster_setup_bar_put_down (MusterSetupBar *self)
{
  gboolean in_hand;

  g_return_val_if_fail (MUSTER_IS_SETUP_BAR (self), FALSE);

  in_hand = self->tool != TOOL_POINTER;
  gtk_toggle_button_set_active (self->pointer, TRUE);
  return in_hand;
}
