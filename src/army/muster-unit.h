/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-unit-sheet.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_UNIT (muster_unit_get_type ())

/* A unit of an army: the identity that stays while its sheet is replaced by edits and by undo.
 *
 * Properties: sheet, and the sheet's single values, for forms to bind to. */
G_DECLARE_FINAL_TYPE (MusterUnit, muster_unit, MUSTER, UNIT, GObject)

MusterUnit *muster_unit_new (const MusterUnitSheet *sheet);

const MusterUnitSheet *muster_unit_get_sheet (MusterUnit *self);
void muster_unit_set_sheet (MusterUnit *self, const MusterUnitSheet *sheet);

G_END_DECLS
