/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-member-row.h"

#include "app/builder/muster-form-parts.h"
#include "app/map/muster-token-icon.h"
#include "app/muster-widgets.h"
#include "army/muster-member.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterMemberRow {
  GtkBox parent_instance;

  MusterTokenIcon *icon;
  GtkLabel *name;
  GtkLabel *summary;
  GtkWidget *advice;
  GtkLabel *strengths;

  MusterTally *tally;
  GObject *member;
  guint stamp;
};

G_DEFINE_FINAL_TYPE (MusterMemberRow, muster_member_row, GTK_TYPE_BOX)

static void
show_strengths (MusterMemberRow *self)
{
  const MusterTotals *figures = muster_tally_get_figures (self->tally, self->member);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    g_autofree char *strength =
        muster_rules_format_strength (muster_rule_sets_get (i), figures->strengths[i]);

    muster_text_join (text, "\n", strength);
  }
  gtk_label_set_text (self->strengths, text->str);
}

static MusterUnit *
get_host (MusterMemberRow *self)
{
  return MUSTER_IS_HERO (self->member) ? muster_hero_get_host (MUSTER_HERO (self->member)) : NULL;
}

static void
show (MusterMemberRow *self)
{
  const MusterProfile *profile = muster_tally_get_profile (self->tally, self->member, 0);
  g_autoptr (GPtrArray) advice = muster_tally_list_advice (self->tally, self->member);
  g_autofree char *summary =
      get_host (self) != NULL
          ? g_strdup_printf (_ ("With %s"), muster_member_get_name (get_host (self)))
          : g_strdup (profile->summary);

  muster_token_icon_set (self->icon, muster_army_get_banner (muster_tally_get_army (self->tally)),
                         profile->emblem);
  gtk_label_set_text (self->name, profile->name);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->advice, advice->len > 0);
  muster_widget_set_tooltip (self->advice, advice->len > 0 ? advice->pdata[0] : NULL);
  show_strengths (self);
  muster_set_accessible_label (gtk_widget_get_parent (GTK_WIDGET (self)), "%s", profile->name);
}

/* An embedded hero's row names the unit, so it changes with that too. */
static void
refresh (MusterMemberRow *self)
{
  guint stamp = 0;

  if (self->member == NULL)
    return;

  stamp = muster_tally_get_stamp (self->tally, self->member);
  if (get_host (self) != NULL)
    stamp += muster_tally_get_stamp (self->tally, get_host (self));
  if (stamp != self->stamp)
    show (self);
  self->stamp = stamp;
}

static void
invalidate (MusterMemberRow *self)
{
  self->stamp = 0;
}

static GdkContentProvider *
on_drag_prepare (MusterMemberRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (self));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (MUSTER_TYPE_MEMBER_ROW, self);
}

static gboolean
on_drop (MusterMemberRow *self, const GValue *value)
{
  const MusterMemberRow *dragged = g_value_get_object (value);
  MusterArmy *army = muster_tally_get_army (self->tally);

  if (dragged->tally != self->tally || dragged->member == NULL ||
      G_OBJECT_TYPE (dragged->member) != G_OBJECT_TYPE (self->member))
    return FALSE;

  muster_army_move (army, dragged->member, muster_army_get_position (army, self->member));
  return TRUE;
}

static void
muster_member_row_dispose (GObject *object)
{
  MusterMemberRow *self = MUSTER_MEMBER_ROW (object);

  g_clear_object (&self->member);
  g_clear_object (&self->tally);

  G_OBJECT_CLASS (muster_member_row_parent_class)->dispose (object);
}

static void
muster_member_row_class_init (MusterMemberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_member_row_dispose;

  g_type_ensure (MUSTER_TYPE_TOKEN_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/member-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMemberRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberRow, name);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberRow, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberRow, advice);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberRow, strengths);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
}

static void
muster_member_row_init (MusterMemberRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (MUSTER_TYPE_MEMBER_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
muster_member_row_new (MusterTally *tally)
{
  MusterMemberRow *self = g_object_new (MUSTER_TYPE_MEMBER_ROW, NULL);

  self->tally = g_object_ref (tally);
  g_signal_connect_object (tally, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (muster_tally_get_army (tally), "notify::banner", G_CALLBACK (invalidate),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
muster_member_row_set_member (MusterMemberRow *self, gpointer member)
{
  g_set_object (&self->member, member);
  invalidate (self);
  refresh (self);
}
