/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-session.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_MODIFIERS (muster_modifiers_get_type ())

/* Sets advantage, disadvantage and a flat modifier on each roll of the next order. */
G_DECLARE_FINAL_TYPE (MusterModifiers, muster_modifiers, MUSTER, MODIFIERS, GtkPopover)

GtkWidget *muster_modifiers_new (MusterSession *session);

G_END_DECLS
