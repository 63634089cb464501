/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-unit-sheet.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_UNIT (muster_unit_get_type ())

/* A unit of an army: the identity that stays while its sheet is replaced by edits and by undo.
 *
 * Properties: sheet, and for forms to bind to, the sheet's name (read-only, as the army keeps
 * names apart), charisma, role, formation, cavalry, speed and notes. */
G_DECLARE_FINAL_TYPE (MusterUnit, muster_unit, MUSTER, UNIT, GObject)

MusterUnit *muster_unit_new (const MusterUnitSheet *sheet);

const MusterUnitSheet *muster_unit_get_sheet (MusterUnit *self);
void muster_unit_set_sheet (MusterUnit *self, const MusterUnitSheet *sheet);

G_END_DECLS
