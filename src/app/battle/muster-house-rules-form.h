/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-form.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_HOUSE_RULES_FORM (muster_house_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterHouseRulesForm, muster_house_rules_form, MUSTER, HOUSE_RULES_FORM,
                      MusterForm)

/* Edits the battle's own house rules, as one ruling. */
void muster_house_rules_form_present (GtkWidget *parent, MusterSession *session);

G_END_DECLS
