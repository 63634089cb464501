/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A die's face as someone typed it, or the sum of all the dice of one throw. */
typedef struct {
  gint64 value;
  gboolean is_sum;
} MusterTyped;

typedef enum {
  MUSTER_ROLLER_OK,
  MUSTER_ROLLER_RAN_OUT,    /* more typed dice are needed */
  MUSTER_ROLLER_IMPOSSIBLE, /* a typed value is one that the dice cannot show */
} MusterRollerFault;

/* Where dice come from: a seeded generator, or a list of typed faces. It is a plain value, so a
 * copy rolls the same dice again.
 *
 * Rolling never fails. Once typed dice have a fault, every die shows 1 and @fault tells the caller,
 * who then throws the result away. */
typedef struct {
  guint64 state[4];

  gboolean is_typed;
  const MusterTyped *typed; /* (not owned) */
  guint n_typed;
  guint n_used;

  /* The first fault, and the dice still wanted by the throw that met it. */
  MusterRollerFault fault;
  int wanted_count;
  int wanted_faces;
  gboolean sum_will_do;
} MusterRoller;

void muster_roller_init_seeded (MusterRoller *self, guint64 seed);
void muster_roller_init_random (MusterRoller *self);
void muster_roller_init_typed (MusterRoller *self, const MusterTyped *typed, guint n_typed);

/* Returns: 1 to @faces */
int muster_roller_die (MusterRoller *self, int faces);

/* Throws @count dice whose single faces matter, as with advantage, into @shown. */
void muster_roller_faces (MusterRoller *self, int count, int faces, int *shown);

/* Throws @count dice of which only the sum matters, so that a typed sum will do.
 *
 * Returns: their sum */
gint64 muster_roller_sum (MusterRoller *self, int count, int faces);

/* Whether the next typed value is a sum, which hides the single faces. */
gboolean muster_roller_has_sum_next (const MusterRoller *self);

/* Words the fault, if there is one. With @all_used, typed dice left over are an error too. */
gboolean muster_roller_check (const MusterRoller *self, gboolean all_used, GError **error);

G_END_DECLS
