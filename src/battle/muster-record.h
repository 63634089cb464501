/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-hero-sheet.h"
#include "army/muster-unit-sheet.h"
#include "battle/muster-arms.h"

G_BEGIN_DECLS

/* One kind of creature in a record. */
typedef struct {
  MusterCreature *creature;
  const MusterStats *stats;
  int count;
  int space; /* of one, with its mount */
  MusterArms arms;
} MusterTroop;

/* A unit or a hero as it took the field. It is immutable and counted, so states and threads share
 * it, and it is the same under either rule set. */
typedef struct {
  gatomicrefcount references;
  char *name;            /* the sheet's, or that with a number */
  char *army;            /* the name of the army that it came from, or "" */
  char *origin;          /* that army's place in the library, or "" */
  MusterUnitSheet *unit; /* one of these two is NULL */
  MusterHeroSheet *hero;
  const MusterStats *mount; /* (nullable) */
  MusterRole role;
  gboolean cavalry;
  gboolean may_fly; /* its mount flies, or it has none and a troop flies */
  guint n_troops;   /* a hero is one troop of one */
  MusterTroop troops[];
} MusterRecord;

/* @name: (nullable): NULL takes the sheet's. @army and @origin may be NULL too. */
MusterRecord *muster_record_new_for_unit (const MusterUnitSheet *sheet, const char *name,
                                          const char *army, const char *origin);
MusterRecord *muster_record_new_for_hero (const MusterHeroSheet *sheet, const char *name,
                                          const char *army, const char *origin);

/* Returns: (transfer full): the same sheet under another name */
MusterRecord *muster_record_rename (const MusterRecord *self, const char *name);
gboolean muster_record_equal (const MusterRecord *a, const MusterRecord *b);

/* Returns: the formation that it takes the field in, which for cavalry is never Close */
MusterFormation muster_record_get_formation (const MusterRecord *self);

MusterRecord *muster_record_ref (const MusterRecord *self);
void muster_record_unref (MusterRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRecord, muster_record_unref)

G_END_DECLS
