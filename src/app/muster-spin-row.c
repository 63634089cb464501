/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-spin-row.h"

#include <math.h>

struct _MusterSpinRow {
  AdwActionRow parent_instance;

  GtkSpinButton *spin;

  int value;
  int min;
  int max;
  int step;
  int digits;
  gboolean showing;
};

enum {
  PROP_VALUE = 1,
  PROP_MIN,
  PROP_MAX,
  PROP_STEP,
  PROP_DIGITS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterSpinRow, muster_spin_row, ADW_TYPE_ACTION_ROW)

static double
get_scale (MusterSpinRow *self)
{
  return pow (10, self->digits);
}

/* Room for the longest number in range, with its sign and its point. */
static int
count_chars (MusterSpinRow *self)
{
  int digits = (int) log10 (fmax (1, fmax (self->max, -(double) self->min))) + 1;

  return MAX (4, digits + (self->min < 0) + (self->digits > 0));
}

static void
store_value (MusterSpinRow *self, int value)
{
  if (self->value == value)
    return;
  self->value = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_VALUE]);
}

static void
show_value (MusterSpinRow *self, int wanted)
{
  int value = CLAMP (wanted, self->min, MAX (self->min, self->max));
  double scale = get_scale (self);

  self->showing = TRUE;
  gtk_spin_button_set_digits (self->spin, self->digits);
  gtk_editable_set_width_chars (GTK_EDITABLE (self->spin), count_chars (self));
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->spin), value / scale,
                            self->min / scale, MAX (self->min, self->max) / scale,
                            self->step / scale, self->step * 10 / scale, 0);
  /* Half-typed text must go, even if the adjustment has not moved. */
  gtk_spin_button_set_value (self->spin, value / scale);
  self->showing = FALSE;
  store_value (self, value);
}

static gboolean
parse_text (MusterSpinRow *self, double *number)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin));
  char *end;

  *number = g_strtod (text, &end);
  return end != text && *end == '\0' && isfinite (*number);
}

/* A spin button reads its text only on Enter or on losing the focus. */
static void
on_text_changed (MusterSpinRow *self)
{
  double number;

  if (self->showing || !parse_text (self, &number))
    return;
  number = round (number * get_scale (self));
  if (number >= self->min && number <= self->max)
    store_value (self, (int) number);
}

/* Text that is no number leaves the value as it was. */
static int
on_input (MusterSpinRow *self, double *number)
{
  if (!parse_text (self, number))
    *number = self->value / get_scale (self);
  return TRUE;
}

static void
on_title_changed (MusterSpinRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
}

static gboolean
muster_spin_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_SPIN_ROW (widget)->spin));
}

static int *
find_field (MusterSpinRow *self, guint id)
{
  int *const fields[N_PROPS] = {
    NULL, &self->value, &self->min, &self->max, &self->step, &self->digits,
  };

  return fields[id];
}

static void
muster_spin_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, *find_field (MUSTER_SPIN_ROW (object), id));
}

static void
muster_spin_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterSpinRow *self = MUSTER_SPIN_ROW (object);

  if (id == PROP_VALUE) {
    muster_spin_row_set_value (self, g_value_get_int (value));
  } else {
    *find_field (self, id) = g_value_get_int (value);
    show_value (self, self->value);
  }
}

static void
muster_spin_row_class_init (MusterSpinRowClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_spin_row_get_property;
  object_class->set_property = muster_spin_row_set_property;
  widget_class->grab_focus = muster_spin_row_grab_focus;

  props[PROP_VALUE] = g_param_spec_int ("value", NULL, NULL, G_MININT, G_MAXINT, 0,
                                        flags | G_PARAM_EXPLICIT_NOTIFY);
  props[PROP_MIN] = g_param_spec_int ("min", NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  props[PROP_MAX] = g_param_spec_int ("max", NULL, NULL, G_MININT, G_MAXINT, 100, flags);
  props[PROP_STEP] = g_param_spec_int ("step", NULL, NULL, 1, G_MAXINT / 10, 1, flags);
  props[PROP_DIGITS] = g_param_spec_int ("digits", NULL, NULL, 0, 6, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/spin-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSpinRow, spin);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_input);
}

static void
ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  }
}

static void
muster_spin_row_init (MusterSpinRow *self)
{
  self->max = 100;
  self->step = 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  ignore_scrolling (GTK_WIDGET (self->spin));
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->spin))),
                                  TRUE);
  show_value (self, 0);
}

GtkWidget *
muster_spin_row_new (const char *title, int min, int max)
{
  return g_object_new (MUSTER_TYPE_SPIN_ROW, "title", title, "min", min, "max", max, NULL);
}

int
muster_spin_row_get_value (MusterSpinRow *self)
{
  g_return_val_if_fail (MUSTER_IS_SPIN_ROW (self), 0);

  return self->value;
}

void
muster_spin_row_set_value (MusterSpinRow *self, int value)
{
  g_return_if_fail (MUSTER_IS_SPIN_ROW (self));

  if (value != self->value)
    show_value (self, value);
}

void
muster_spin_row_set_range (MusterSpinRow *self, int min, int max)
{
  g_return_if_fail (MUSTER_IS_SPIN_ROW (self));

  if (min == self->min && max == self->max)
    return;
  self->min = min;
  self->max = max;
  show_value (self, self->value);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MIN]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MAX]);
}
