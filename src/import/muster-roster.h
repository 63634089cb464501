/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"
#include "army/muster-bestiary.h"

G_BEGIN_DECLS

/* Whether @bytes is a sheet with a roster's header, as opposed to creatures or anything else. */
gboolean muster_roster_detect (GBytes *bytes);

/* Reads a CSV or TSV roster as an army called @name. The error names every row at fault.
 *
 * @warnings: (nullable) (element-type utf8): gains a sentence for each thing that was ignored
 *
 * Returns: (transfer full) (nullable) */
MusterArmy *muster_roster_read (GBytes *bytes, const char *name, MusterBestiary *bestiary,
                                GPtrArray *warnings, GError **error);

/* Reads a roster whose Army or Side column names several, each as an army of that name.
 *
 * Returns: (transfer full) (nullable) (element-type MusterArmy): none if @bytes is no such roster
 */
GPtrArray *muster_roster_read_armies (GBytes *bytes, MusterBestiary *bestiary, GPtrArray *warnings,
                                      GError **error);

/* Returns: (transfer full): the creatures and mounts of a roster that @bestiary lacks, each once;
 * none if @bytes is no roster, or if there are hundreds */
GStrv muster_roster_list_unknown (GBytes *bytes, MusterBestiary *bestiary);

/* Writes a row for each group. A roster has no place for heroes, notes or a creature's figures.
 *
 * @separator: ',', ';' or '\t'
 *
 * Returns: (transfer full) */
GBytes *muster_roster_write (MusterArmy *army, char separator);

G_END_DECLS
