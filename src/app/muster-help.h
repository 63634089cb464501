/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_HELP (muster_help_get_type ())

/* The GM's guide and the rules, compiled in. It is not modal, so it can stay open beside a battle.
 */
G_DECLARE_FINAL_TYPE (MusterHelp, muster_help, MUSTER, HELP, AdwWindow)

/* There is at most one. */
void muster_help_present (void);

G_END_DECLS
