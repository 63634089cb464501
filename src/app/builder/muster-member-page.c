/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-member-page.h"

#include "app/builder/muster-figure-card.h"
#include "app/builder/muster-form-parts.h"
#include "app/builder/muster-hero-form.h"
#include "app/muster-widgets.h"
#include "army/muster-member.h"
#include "base/muster-text.h"

#define MAX_ADVICE 4

struct _MusterMemberPage {
  GtkBox parent_instance;

  GtkEditable *name;
  GtkMenuButton *menu;
  GtkBox *headlines;
  GtkWidget *advice_box;
  GtkLabel *advice;
  GtkBox *forms;
  GtkTextBuffer *notes;

  GtkWidget *unit_form; /* each is made when it is first needed */
  GtkWidget *hero_form;
  GBindingGroup *bindings;
  MusterTally *tally;
  GObject *member;
  gboolean syncing_name;
};

G_DEFINE_FINAL_TYPE (MusterMemberPage, muster_member_page, GTK_TYPE_BOX)

enum {
  PROP_MENU = 1
};

/* The army may number or replace what is typed, but the entry shows that only afterwards. */
static void
on_name_typed (MusterMemberPage *self)
{
  if (self->syncing_name || self->member == NULL)
    return;

  self->syncing_name = TRUE;
  muster_army_rename (muster_tally_get_army (self->tally), self->member,
                      gtk_editable_get_text (self->name));
  self->syncing_name = FALSE;
}

static void
show_name (MusterMemberPage *self)
{
  if (self->syncing_name || self->member == NULL)
    return;

  self->syncing_name = TRUE;
  muster_show_text (self->name, muster_member_get_name (self->member));
  self->syncing_name = FALSE;
}

static gboolean
muster_member_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_MEMBER_PAGE (widget)->name));
}

static void
muster_member_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_menu_button_set_menu_model (MUSTER_MEMBER_PAGE (object)->menu, g_value_get_object (value));
}

static void
muster_member_page_dispose (GObject *object)
{
  MusterMemberPage *self = MUSTER_MEMBER_PAGE (object);

  g_clear_object (&self->bindings);
  g_clear_object (&self->member);
  g_clear_object (&self->tally);

  G_OBJECT_CLASS (muster_member_page_parent_class)->dispose (object);
}

static void
muster_member_page_class_init (MusterMemberPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = muster_member_page_set_property;
  object_class->dispose = muster_member_page_dispose;
  widget_class->grab_focus = muster_member_page_grab_focus;

  g_object_class_install_property (object_class, PROP_MENU,
                                   g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/member-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMemberPage, name);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberPage, menu);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberPage, headlines);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberPage, advice_box);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberPage, advice);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberPage, forms);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberPage, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_name_typed);
  gtk_widget_class_bind_template_callback (widget_class, show_name);
}

static void
muster_member_page_init (MusterMemberPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    gtk_box_append (self->headlines, muster_figure_card_new_headline ());

  self->bindings = g_binding_group_new ();
  g_binding_group_bind (self->bindings, "notes", self->notes, "text", G_BINDING_BIDIRECTIONAL);
}

static void
show_headlines (MusterMemberPage *self)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->headlines));

  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    muster_figure_card_show (MUSTER_FIGURE_CARD (card),
                             muster_tally_get_profile (self->tally, self->member, i));
}

/* Advice past a few lines goes in a tooltip, or it would crowd out the form that answers it. */
static void
show_advice (MusterMemberPage *self)
{
  g_autoptr (GPtrArray) advice = muster_tally_list_advice (self->tally, self->member);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < advice->len; i++) {
    muster_text_join (text, "\n", advice->pdata[i]);
    if (i + 1 == MIN (advice->len, MAX_ADVICE))
      gtk_label_set_text (self->advice, text->str);
  }
  muster_widget_set_tooltip (self->advice_box, advice->len > MAX_ADVICE ? text->str : NULL);
  gtk_widget_set_visible (self->advice_box, advice->len > 0);
}

/* Returns: whether the form is @wanted */
static gboolean
reveal_form (MusterMemberPage *self, GtkWidget **form, GType type, gboolean wanted)
{
  if (wanted && *form == NULL) {
    *form = g_object_new (type, NULL);
    gtk_box_prepend (self->forms, *form);
  }
  if (*form != NULL)
    gtk_widget_set_visible (*form, wanted);
  return wanted;
}

void
muster_member_page_show (MusterMemberPage *self, MusterTally *tally, gpointer member)
{
  g_set_object (&self->tally, tally);
  g_set_object (&self->member, member);
  g_binding_group_set_source (self->bindings, member);
  show_name (self);
  show_headlines (self);
  show_advice (self);

  if (reveal_form (self, &self->unit_form, MUSTER_TYPE_UNIT_FORM, MUSTER_IS_UNIT (member)))
    muster_unit_form_show (MUSTER_UNIT_FORM (self->unit_form), tally, member);
  if (reveal_form (self, &self->hero_form, MUSTER_TYPE_HERO_FORM, MUSTER_IS_HERO (member)))
    muster_hero_form_show (MUSTER_HERO_FORM (self->hero_form), muster_tally_get_army (tally),
                           member);
}

MusterUnitForm *
muster_member_page_get_unit_form (MusterMemberPage *self)
{
  return MUSTER_IS_UNIT (self->member) ? MUSTER_UNIT_FORM (self->unit_form) : NULL;
}
