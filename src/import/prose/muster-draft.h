/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/muster-import.h"

G_BEGIN_DECLS

/* The one reader of stat block prose. A format finds the parts of a creature and hands them over as
 * text; the draft reads them, and accounts for whatever it could not. */
typedef struct {
  MusterImport *import;
  MusterStats *stats;
  guint32 parts_read;  /* bits: 1 << MusterPart */
  gboolean magical;    /* a trait makes all its attacks so */
  char *multiattack;   /* read last, when the attacks are known */
  char *limited_title; /* of the last action that has to recharge */
} MusterDraft;

typedef enum {
  MUSTER_PART_STR, /* "13 (+1)"; the six are in the order of MusterAbility */
  MUSTER_PART_DEX,
  MUSTER_PART_CON,
  MUSTER_PART_INT,
  MUSTER_PART_WIS,
  MUSTER_PART_CHA,
  MUSTER_PART_SIZE,       /* "Medium or Small humanoid" */
  MUSTER_PART_TYPE,       /* the same, or "humanoid (orc)" */
  MUSTER_PART_AC,         /* "16 (chain shirt, shield)" */
  MUSTER_PART_GEAR,       /* "chain shirt, shield" */
  MUSTER_PART_HIT_POINTS, /* "11 (2d8 + 2)" */
  MUSTER_PART_HIT_DICE,   /* "2d8 + 2", "2" */
  MUSTER_PART_SPEED,      /* "30 ft., fly 60 ft." */
  MUSTER_PART_CR,         /* "1/8 (25 XP)" */
  MUSTER_PART_SAVES,      /* "Con +4, Wis +2" */
  MUSTER_PART_RESISTANCES,
  MUSTER_PART_IMMUNITIES,
  MUSTER_PART_VULNERABILITIES,
  MUSTER_N_PARTS,
} MusterPart;

/* @name: (nullable) */
MusterDraft *muster_draft_new (MusterImport *import, const char *name);

/* Does nothing if @text is NULL or blank, or if @part has been read already. */
void muster_draft_read (MusterDraft *self, MusterPart part, const char *text);
gboolean muster_draft_has (const MusterDraft *self, MusterPart part);

void muster_draft_set_save (MusterDraft *self, MusterAbility ability, int bonus);

/* @name may end in an aside such as "(Recharge 5-6)". Either may be NULL. */
void muster_draft_read_trait (MusterDraft *self, const char *name, const char *text);
void muster_draft_read_action (MusterDraft *self, const char *name, const char *text);

/* Adds a problem about this creature. */
#define muster_draft_report(self, ...) \
  muster_import_add_problem ((self)->import, (self)->stats->name, __VA_ARGS__)

/* Adds the creature to the import, or else the reason why not, and frees @self. */
void muster_draft_finish (MusterDraft *self);

G_END_DECLS
