/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-form.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RULING_FORM (muster_ruling_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterRulingForm, muster_ruling_form, MUSTER, RULING_FORM, MusterForm)

/* Asks for what a ruling of @kind needs, starting with the piece in hand. It serves the rulings
 * that take a number, a choice or words, rather than a hex. */
void muster_ruling_form_present (GtkWidget *parent, MusterSession *session, MusterOrderKind kind);

G_END_DECLS
