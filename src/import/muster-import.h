/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-creature.h"
#include "base/muster-json-cursor.h"
#include "base/muster-text.h"

G_BEGIN_DECLS

/* Something that was skipped, doubted or estimated. */
typedef struct {
  char *creature;  /* (nullable): the name of the creature that it concerns */
  char *message;   /* a translated sentence */
  gboolean is_gap; /* it says only what muster_import_describe_gaps() does */
} MusterProblem;

/* Returns: (transfer full): "Guard: The source gives no hit dice." */
char *muster_problem_format (const MusterProblem *self);

/* What was read from files or pastes. */
typedef struct {
  const char *format;   /* of the last source, for people: "5etools" */
  GPtrArray *creatures; /* (element-type MusterCreature): in the source's order; may be empty */
  GPtrArray *problems;  /* (element-type MusterProblem) */
  MusterNames *names;   /* namesakes are numbered, or one would replace the other in a bestiary */
} MusterImport;

/* Reads a creature in Muster's own format, which belongs to a folder above this one. */
typedef MusterCreature *(*MusterOwnFormatFunc) (const MusterJson *json);

/* Reads creatures written by another tool, telling the format from the content. A creature that
 * cannot be read becomes a problem and does not stop the rest. Safe on any thread.
 *
 * @read_own: (nullable): muster_creature_read(), to take Muster's own creatures as well
 *
 * Returns: (transfer full) (nullable): NULL if @bytes is malformed or holds nothing like a creature
 */
MusterImport *muster_import_read (GBytes *bytes, MusterOwnFormatFunc read_own, GError **error);

/* Whether @bytes is a sheet with the header of a list of creatures. */
gboolean muster_import_detect_sheet (GBytes *bytes);

/* Returns: (transfer full): an import of nothing yet */
MusterImport *muster_import_new (void);
void muster_import_free (MusterImport *self);

/* Reads one more source, as muster_import_read() does. */
gboolean muster_import_add (MusterImport *self, GBytes *bytes, MusterOwnFormatFunc read_own,
                            GError **error);

/* Returns: (transfer full): a sentence on the missing figures and one on the estimated, or "" */
char *muster_import_describe_gaps (const MusterStats *stats);

/* @creature: (nullable) */
void muster_import_add_problem (MusterImport *self, const char *creature, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* If just one of hit dice and hit points is missing, estimates it from the other by the die of the
 * creature's size, and marks it so. */
void muster_stats_estimate_health (MusterStats *stats);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterImport, muster_import_free)

G_END_DECLS
