/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-edit-list.h"

#include "base/muster-limits.h"

typedef struct {
  GtkWidget *add_button;
  GPtrArray *rows;
} MusterEditListPrivate;

enum {
  PROP_ADD_LABEL = 1
};
enum {
  SIGNAL_ADD,
  SIGNAL_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_TYPE_WITH_PRIVATE (MusterEditList, muster_edit_list, ADW_TYPE_PREFERENCES_GROUP)

static void
remove_row (MusterEditList *self, GtkWidget *row)
{
  MusterEditListPrivate *priv = muster_edit_list_get_instance_private (self);

  g_ptr_array_remove (priv->rows, row);
  adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), row);
  gtk_widget_set_sensitive (priv->add_button, TRUE);
}

const GPtrArray *
muster_edit_list_get_rows (MusterEditList *self)
{
  MusterEditListPrivate *priv = muster_edit_list_get_instance_private (self);

  return priv->rows;
}

void
muster_edit_list_append (MusterEditList *self, GtkWidget *row)
{
  MusterEditListPrivate *priv = muster_edit_list_get_instance_private (self);

  g_ptr_array_add (priv->rows, row);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
  gtk_widget_set_sensitive (priv->add_button, priv->rows->len < MUSTER_MAX_ATTACKS);
}

void
muster_edit_list_clear (MusterEditList *self)
{
  const GPtrArray *rows = muster_edit_list_get_rows (self);

  while (rows->len > 0)
    remove_row (self, rows->pdata[rows->len - 1]);
}

/* Taking the focus cannot scroll to a row that has not been laid out yet. */
static gboolean
scroll_to_row (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (viewport && gtk_widget_compute_bounds (row, viewport, &bounds)) {
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
    double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

    gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height);
  }
  return G_SOURCE_REMOVE;
}

void
muster_edit_list_add_row (MusterEditList *self, GtkWidget *row)
{
  if (ADW_IS_EXPANDER_ROW (row))
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), TRUE);
  muster_edit_list_append (self, row);
  gtk_widget_grab_focus (row);
  gtk_widget_add_tick_callback (row, scroll_to_row, NULL, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
muster_edit_list_row_changed (GtkWidget *row)
{
  GtkWidget *self = gtk_widget_get_ancestor (row, MUSTER_TYPE_EDIT_LIST);

  if (self)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
muster_edit_list_remove_row (GtkWidget *row)
{
  MusterEditList *self = MUSTER_EDIT_LIST (gtk_widget_get_ancestor (row, MUSTER_TYPE_EDIT_LIST));
  MusterEditListPrivate *priv = muster_edit_list_get_instance_private (self);

  gtk_widget_set_sensitive (priv->add_button, TRUE);
  gtk_widget_grab_focus (priv->add_button);
  remove_row (self, row);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_add (MusterEditList *self)
{
  g_signal_emit (self, signals[SIGNAL_ADD], 0);
}

static void
muster_edit_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterEditListPrivate *priv = muster_edit_list_get_instance_private (MUSTER_EDIT_LIST (object));

  gtk_widget_set_tooltip_text (priv->add_button, g_value_get_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->add_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_value_get_string (value), -1);
}

static void
muster_edit_list_finalize (GObject *object)
{
  MusterEditListPrivate *priv = muster_edit_list_get_instance_private (MUSTER_EDIT_LIST (object));

  g_ptr_array_unref (priv->rows);
  G_OBJECT_CLASS (muster_edit_list_parent_class)->finalize (object);
}

static void
muster_edit_list_class_init (MusterEditListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = muster_edit_list_set_property;
  object_class->finalize = muster_edit_list_finalize;

  g_object_class_install_property (object_class, PROP_ADD_LABEL,
                                   g_param_spec_string ("add-label", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  signals[SIGNAL_ADD] = g_signal_new ("add", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/creatures/edit-list.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MusterEditList, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
muster_edit_list_init (MusterEditList *self)
{
  MusterEditListPrivate *priv = muster_edit_list_get_instance_private (self);

  priv->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
