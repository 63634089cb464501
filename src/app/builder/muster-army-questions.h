/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Each of these asks the GM what it needs to know, over @parent, and then does the work. */

void muster_ask_split (GtkWidget *parent, MusterArmy *army, MusterUnit *unit);
void muster_ask_merge (GtkWidget *parent, MusterArmy *army, MusterUnit *unit);

/* @members: (element-type GObject): of the army of @from, the units first */
void muster_ask_copy (GtkWidget *parent, MusterLibrary *library, MusterLibraryItem *from,
                      GPtrArray *members);

/* @separator: ',' or '\t' */
void muster_ask_export_roster (GtkWidget *parent, MusterArmy *army, char separator);

G_END_DECLS
