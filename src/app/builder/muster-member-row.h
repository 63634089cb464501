/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-tally.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_MEMBER_ROW (muster_member_row_get_type ())

/* A unit or hero in the list, which can be dragged to another place in it. */
G_DECLARE_FINAL_TYPE (MusterMemberRow, muster_member_row, MUSTER, MEMBER_ROW, GtkBox)

GtkWidget *muster_member_row_new (MusterTally *tally);

/* @member: (nullable): a MusterUnit or MusterHero */
void muster_member_row_set_member (MusterMemberRow *self, gpointer member);

G_END_DECLS
