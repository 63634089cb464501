/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-form.h"

#include "app/muster-spin-row.h"
#include "app/muster-switch-row.h"
#include "app/muster-widgets.h"

typedef struct {
  GtkButton *submit;
  AdwBin *rows;
  GtkLabel *complaint;

  MusterSession *session;
  gboolean presented;
} MusterFormPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MusterForm, muster_form, MUSTER_TYPE_DIALOG)

enum {
  PROP_VERB = 1,
  PROP_ROWS
};

static void
muster_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterFormPrivate *priv = muster_form_get_instance_private (MUSTER_FORM (object));

  if (id == PROP_VERB)
    gtk_button_set_label (priv->submit, g_value_get_string (value));
  else if (id == PROP_ROWS)
    adw_bin_set_child (priv->rows, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
muster_form_dispose (GObject *object)
{
  MusterFormPrivate *priv = muster_form_get_instance_private (MUSTER_FORM (object));

  priv->presented = FALSE;

  G_OBJECT_CLASS (muster_form_parent_class)->dispose (object);
}

static void
muster_form_finalize (GObject *object)
{
  g_object_unref (muster_form_get_session (MUSTER_FORM (object)));

  G_OBJECT_CLASS (muster_form_parent_class)->finalize (object);
}

static void
muster_form_class_init (MusterFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = muster_form_set_property;
  object_class->dispose = muster_form_dispose;
  object_class->finalize = muster_form_finalize;

  g_object_class_install_property (object_class, PROP_VERB,
                                   g_param_spec_string ("verb", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_ROWS, g_param_spec_object ("rows", NULL, NULL, GTK_TYPE_WIDGET, flags));

  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  g_type_ensure (MUSTER_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/form.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MusterForm, submit);
  gtk_widget_class_bind_template_child_private (widget_class, MusterForm, rows);
  gtk_widget_class_bind_template_child_private (widget_class, MusterForm, complaint);
  gtk_widget_class_bind_template_callback (widget_class, muster_form_submit);
}

static void
muster_form_init (MusterForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gpointer
muster_form_new (GType type, MusterSession *session)
{
  MusterForm *self = g_object_new (type, NULL);
  MusterFormPrivate *priv = muster_form_get_instance_private (self);

  priv->session = g_object_ref (session);
  return self;
}

void
muster_form_present (MusterForm *self, GtkWidget *parent)
{
  MusterFormPrivate *priv = muster_form_get_instance_private (self);

  priv->presented = TRUE;
  gtk_window_set_default_widget (GTK_WINDOW (self), GTK_WIDGET (priv->submit));
  muster_form_check (self);
  muster_dialog_present (MUSTER_DIALOG (self), parent);
}

MusterSession *
muster_form_get_session (MusterForm *self)
{
  MusterFormPrivate *priv = muster_form_get_instance_private (self);

  return priv->session;
}

const MusterState *
muster_form_get_state (MusterForm *self)
{
  return muster_session_get_state (muster_form_get_session (self));
}

void
muster_form_check (MusterForm *self)
{
  MusterFormPrivate *priv = muster_form_get_instance_private (self);
  g_autofree char *complaint = NULL;

  if (!priv->presented)
    return;

  complaint = MUSTER_FORM_GET_CLASS (self)->check (self);
  muster_label_show_text (priv->complaint, complaint);
  gtk_widget_set_sensitive (GTK_WIDGET (priv->submit), complaint == NULL);
}

void
muster_form_submit (MusterForm *self)
{
  g_autofree char *complaint = MUSTER_FORM_GET_CLASS (self)->check (self);

  if (complaint != NULL)
    return;

  MUSTER_FORM_GET_CLASS (self)->apply (self);
  gtk_window_close (GTK_WINDOW (self));
}

char *
muster_form_explain (MusterForm *self, const MusterOrder *order)
{
  MusterRefusal refusal = muster_order_check (order, muster_form_get_state (self));

  return refusal != MUSTER_ALLOWED ? g_strdup (muster_refusal_explain (refusal)) : NULL;
}
