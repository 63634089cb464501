/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-house-rules-form.h"

#include "app/muster-house-rules-editor.h"

#include <glib/gi18n.h>

struct _MusterHouseRulesForm {
  MusterForm parent_instance;

  MusterHouseRulesEditor *editor;
};

G_DEFINE_FINAL_TYPE (MusterHouseRulesForm, muster_house_rules_form, MUSTER_TYPE_FORM)

static MusterOrder
read_order (MusterForm *form)
{
  return (MusterOrder){
    .kind = MUSTER_ORDER_HOUSE_RULES,
    .house = muster_house_rules_editor_get_rules (MUSTER_HOUSE_RULES_FORM (form)->editor),
  };
}

static char *
muster_house_rules_form_check (MusterForm *form)
{
  MusterOrder order = read_order (form);

  if (muster_house_rules_equal (order.house, &muster_form_get_state (form)->house))
    return g_strdup ("");
  return muster_form_explain (form, &order);
}

static void
muster_house_rules_form_apply (MusterForm *form)
{
  MusterOrder order = read_order (form);

  muster_session_give (muster_form_get_session (form), &order, 1);
}

static void
muster_house_rules_form_class_init (MusterHouseRulesFormClass *klass)
{
  MUSTER_FORM_CLASS (klass)->check = muster_house_rules_form_check;
  MUSTER_FORM_CLASS (klass)->apply = muster_house_rules_form_apply;
}

static void
muster_house_rules_form_init (MusterHouseRulesForm *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _ ("House Rules of This Battle"));
  gtk_window_set_default_size (GTK_WINDOW (self), 600, 620);
}

void
muster_house_rules_form_present (GtkWidget *parent, MusterSession *session)
{
  MusterHouseRulesForm *self = muster_form_new (MUSTER_TYPE_HOUSE_RULES_FORM, session);
  const MusterState *state = muster_session_get_state (session);

  self->editor = MUSTER_HOUSE_RULES_EDITOR (
      muster_house_rules_editor_new (&state->house, state->rules, state->round > 0));
  g_object_set (self, "rows", self->editor, NULL);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (muster_form_check), self,
                           G_CONNECT_SWAPPED);
  muster_form_present (MUSTER_FORM (self), parent);
}
