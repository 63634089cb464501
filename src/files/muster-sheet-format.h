/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-hero-sheet.h"
#include "army/muster-unit-sheet.h"
#include "files/muster-creature-format.h"

G_BEGIN_DECLS

/* Units and heroes, as armies and battles both have them. A battle adds members of its own, so the
 * caller begins, opens and ends the object. */

#define MUSTER_UNIT_KEYS \
  "name", "troops", "mount", "commander", "morale", "role", "formation", "cavalry", "speed", "notes"

#define MUSTER_HERO_KEYS \
  "name", "player", "class", "level", "scores", "primary", "role", "ac", "hit-points", "speed", \
      "attacks", "strikes", "notes", "embedded-in"

void muster_unit_sheet_write (MusterJsonWriter *writer, const MusterUnitSheet *sheet);

/* @host: (nullable): the name of the unit that the hero is embedded in */
void muster_hero_sheet_write (MusterJsonWriter *writer, const MusterHeroSheet *sheet,
                              const char *host);

/* Returns: (transfer full) (nullable): NULL on a fault */
MusterUnitSheet *muster_unit_sheet_read (const MusterJson *json, MusterCreaturePool *pool);
MusterHeroSheet *muster_hero_sheet_read (const MusterJson *json);

/* The units that heroes may be embedded in, by name. */
typedef struct _MusterHosts MusterHosts;

MusterHosts *muster_hosts_new (void);
void muster_hosts_free (MusterHosts *self);

/* @unit goes by both the name in the file and the one that it was given, perhaps with a number. */
void muster_hosts_add (MusterHosts *self, gpointer unit, const char *written, const char *given);

/* Faults on a name that fits no unit, or two.
 *
 * Returns: (nullable): the unit that @hero is embedded in */
gpointer muster_hosts_read (const MusterHosts *self, const MusterJson *hero);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterHosts, muster_hosts_free)

G_END_DECLS
