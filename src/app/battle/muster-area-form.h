/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-form.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_AREA_FORM (muster_area_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterAreaForm, muster_area_form, MUSTER, AREA_FORM, MusterForm)

/* Asks for an area effect of the piece to act, or of a hero in it.
 *
 * @target: whom to offer first, or MUSTER_NOBODY for the nearest enemy */
void muster_area_form_present (GtkWidget *parent, MusterSession *session, MusterPieceId target);

G_END_DECLS
