/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-form.h"
#include "files/muster-library.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_REINFORCE_FORM (muster_reinforce_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterReinforceForm, muster_reinforce_form, MUSTER, REINFORCE_FORM,
                      MusterForm)

/* Asks for units and heroes of one of @library's armies, or for creatures from its bestiary. The GM
 * then picks where they come on on the map. */
void muster_reinforce_form_present (GtkWidget *parent, MusterSession *session,
                                    MusterLibrary *library);

G_END_DECLS
