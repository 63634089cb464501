/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-session.h"
#include "app/muster-dialog.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FORM (muster_form_get_type ())

/* A dialog that makes one order: rows between Cancel and a verb. While the rows make no order that
 * would be accepted, it says why.
 *
 * Properties: verb; rows, the widget that a subclass's template sets. */
G_DECLARE_DERIVABLE_TYPE (MusterForm, muster_form, MUSTER, FORM, MusterDialog)

struct _MusterFormClass {
  MusterDialogClass parent_class;

  /* Returns: (transfer full) (nullable): why the rows will not do */
  char *(*check) (MusterForm *self);
  void (*apply) (MusterForm *self);
};

/* Returns: (transfer none): a form of @type, to fill in and then present */
gpointer muster_form_new (GType type, MusterSession *session);
void muster_form_present (MusterForm *self, GtkWidget *parent);

MusterSession *muster_form_get_session (MusterForm *self);
const MusterState *muster_form_get_state (MusterForm *self);

/* Call it when a row changes. It does nothing until the form is presented. */
void muster_form_check (MusterForm *self);

/* Applies the form and closes it, if it passes its check. */
void muster_form_submit (MusterForm *self);

/* Returns: (transfer full) (nullable): why the rules would refuse @order */
char *muster_form_explain (MusterForm *self, const MusterOrder *order);

G_END_DECLS
