/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-creature.h"
#include "base/muster-json-cursor.h"

G_BEGIN_DECLS

/* Something that was skipped, doubted or estimated. */
typedef struct {
  char *creature; /* (nullable): the name of the creature that it concerns */
  char *message;  /* a translated sentence */
} MusterProblem;

/* Returns: (transfer full): "Guard: The source gives no hit dice." */
char *muster_problem_format (const MusterProblem *self);

/* What was read from one file or paste. */
typedef struct {
  const char *format;   /* "5etools", for people */
  GPtrArray *creatures; /* (element-type MusterCreature): in the source's order; may be empty */
  GPtrArray *problems;  /* (element-type MusterProblem) */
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

/* Returns: (transfer full): an import of nothing yet */
MusterImport *muster_import_new (const char *format);
void muster_import_free (MusterImport *self);

/* @creature: (nullable) */
void muster_import_add_problem (MusterImport *self, const char *creature, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterImport, muster_import_free)

G_END_DECLS
