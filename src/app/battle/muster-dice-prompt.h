/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-session.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DICE_PROMPT (muster_dice_prompt_get_type ())

/* Asks for the roll that the table must make, and takes each face or their sum. */
G_DECLARE_FINAL_TYPE (MusterDicePrompt, muster_dice_prompt, MUSTER, DICE_PROMPT, GtkBox)

void muster_dice_prompt_bind (MusterDicePrompt *self, MusterSession *session);

G_END_DECLS
