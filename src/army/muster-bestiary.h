/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-creature.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_BESTIARY (muster_bestiary_get_type ())

/* The SRD's creatures and the GM's own: a GListModel of MusterCreature, sorted by name. One of the
 * GM's own hides the SRD creature of the same name.
 *
 * Signals: own-changed, when the GM's own creatures change. */
G_DECLARE_FINAL_TYPE (MusterBestiary, muster_bestiary, MUSTER, BESTIARY, GObject)

/* Returns: (transfer full) (element-type MusterCreature) */
typedef GPtrArray *(*MusterBestiaryLoadFunc) (void);

/* @load_built_in: (nullable): called when a creature is first asked for, to keep start-up short */
MusterBestiary *muster_bestiary_new (MusterBestiaryLoadFunc load_built_in);

/* Returns: (transfer full): for another thread to have to itself */
MusterBestiary *muster_bestiary_copy (MusterBestiary *self);

/* @creatures: (element-type MusterCreature): each replaces the GM's creature of the same name */
void muster_bestiary_add_own (MusterBestiary *self, GPtrArray *creatures);
void muster_bestiary_remove_own (MusterBestiary *self, MusterCreature *creature);
gboolean muster_bestiary_is_own (MusterBestiary *self, MusterCreature *creature);

/* Returns: (transfer container) (element-type MusterCreature) */
GPtrArray *muster_bestiary_list_own (MusterBestiary *self);

/* Takes any letter case, and plurals ("Orcs", "Wolves"). The error offers the nearest names.
 *
 * Returns: (transfer none) (nullable) */
MusterCreature *muster_bestiary_lookup (MusterBestiary *self, const char *name, GError **error);

/* Until they are forgotten, a lookup that finds nothing else for @name gives @creature. Stand-ins
 * are neither listed nor saved. */
void muster_bestiary_set_stand_in (MusterBestiary *self, const char *name,
                                   MusterCreature *creature);
void muster_bestiary_forget_stand_ins (MusterBestiary *self);

/* Returns: (transfer container) (element-type MusterCreature): those whose names match @query,
 * best first */
GPtrArray *muster_bestiary_search (MusterBestiary *self, const char *query);

/* Returns: (transfer container) (element-type MusterCreature): the few that @name, misspelt, is
 * likeliest to mean */
GPtrArray *muster_bestiary_list_nearest (MusterBestiary *self, const char *name);

/* Returns: (transfer none) (nullable): the nearest of those, unless even that is unlikely */
MusterCreature *muster_bestiary_guess (MusterBestiary *self, const char *name);

G_END_DECLS
