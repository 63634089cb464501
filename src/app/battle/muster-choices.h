/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Fills in and reads a form's drop-down rows, whose choices each stand for a number. */

typedef struct _MusterChoices MusterChoices;

MusterChoices *muster_choices_new (void);
void muster_choices_add (MusterChoices *self, const char *label, int value);

/* Frees @self, and has @row offer its choices, with @chosen selected if it is among them. */
void muster_choices_offer (MusterChoices *self, AdwComboRow *row, int chosen);

/* Offers the troops of a piece, with the majority selected, and hides @row if there is only one. */
void muster_choices_offer_troops (AdwComboRow *row, const MusterState *state, MusterPieceId id);

/* Returns: the selected choice's value, or -1 if there is none */
int muster_choices_get (AdwComboRow *row);

G_END_DECLS
