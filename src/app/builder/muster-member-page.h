/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-unit-form.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_MEMBER_PAGE (muster_member_page_get_type ())

/* The middle of the builder: a unit's or hero's name, headline figures and advice, above its form.
 *
 * Write-only properties: menu (the GMenuModel beside the name). */
G_DECLARE_FINAL_TYPE (MusterMemberPage, muster_member_page, MUSTER, MEMBER_PAGE, GtkBox)

/* @member: a MusterUnit or MusterHero. Call this again when the figures change. */
void muster_member_page_show (MusterMemberPage *self, MusterTally *tally, gpointer member);

/* Returns: (transfer none) (nullable): the form, if the page shows a unit */
MusterUnitForm *muster_member_page_get_unit_form (MusterMemberPage *self);

G_END_DECLS
