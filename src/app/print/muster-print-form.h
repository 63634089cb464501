/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-paper.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_PRINT_FORM (muster_print_form_get_type ())

/* The choices of what to print and how. Those that do not apply are hidden.
 *
 * Signals: changed. */
G_DECLARE_FINAL_TYPE (MusterPrintForm, muster_print_form, MUSTER, PRINT_FORM, AdwBin)

/* Call this once. The other choices start as the GM last left them. */
void muster_print_form_fill (MusterPrintForm *self, const MusterSubject *subject,
                             MusterPaperKind kind, MusterRules *rules);

/* Returns: the choices, without the names */
MusterPaperOptions muster_print_form_get_options (MusterPrintForm *self);

/* Returns: (transfer full) (nullable): the names for MusterPaperOptions */
GStrv muster_print_form_list_names (MusterPrintForm *self);

G_END_DECLS
