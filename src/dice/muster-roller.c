/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-roller.h"

#include "base/muster-error.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

/* The generator is xoshiro256++, seeded by SplitMix64, both by Blackman and Vigna. GRand would
 * serve, but it cannot be copied as a value. */

static guint64
split_mix (guint64 *seed)
{
  guint64 bits = *seed += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

static inline guint64
rotate (guint64 bits, int by)
{
  return (bits << by) | (bits >> (64 - by));
}

static inline guint32
next_bits (guint64 *state)
{
  guint64 result = rotate (state[0] + state[3], 23) + state[0];
  guint64 shifted = state[1] << 17;

  state[2] ^= state[0];
  state[3] ^= state[1];
  state[1] ^= state[2];
  state[0] ^= state[3];
  state[2] ^= shifted;
  state[3] = rotate (state[3], 45);
  return result >> 32;
}

/* Lemire's method: scale, and reject the few values that would favour some faces. */
static inline int
generate (guint64 *state, guint32 faces)
{
  guint64 scaled;

  do
    scaled = (guint64) next_bits (state) * faces;
  while (G_UNLIKELY ((guint32) scaled < faces) && (guint32) scaled < -faces % faces);

  return (int) (scaled >> 32) + 1;
}

void
muster_roller_init_seeded (MusterRoller *self, guint64 seed)
{
  *self = (MusterRoller){ 0 };
  for (guint i = 0; i < G_N_ELEMENTS (self->state); i++)
    self->state[i] = split_mix (&seed);
}

void
muster_roller_init_random (MusterRoller *self)
{
  guint64 high = g_random_int ();

  muster_roller_init_seeded (self, high << 32 | g_random_int ());
}

void
muster_roller_init_typed (MusterRoller *self, const MusterTyped *typed, guint n_typed)
{
  *self = (MusterRoller){ .is_typed = TRUE, .typed = typed, .n_typed = n_typed };
}

gboolean
muster_roller_has_sum_next (const MusterRoller *self)
{
  return self->n_used < self->n_typed && self->typed[self->n_used].is_sum;
}

/* Takes one typed value, which stands for @covered of the @wanted dice left in the throw. */
static gint64
take_typed (MusterRoller *self, int covered, int wanted, int faces, gboolean sum_will_do)
{
  if (self->fault != MUSTER_ROLLER_OK)
    return covered;

  if (self->n_used < self->n_typed) {
    const MusterTyped *next = &self->typed[self->n_used];

    if ((!next->is_sum || covered == wanted) && next->value >= covered &&
        next->value <= (gint64) covered * faces) {
      self->n_used++;
      return next->value;
    }
  }

  self->fault = self->n_used < self->n_typed ? MUSTER_ROLLER_IMPOSSIBLE : MUSTER_ROLLER_RAN_OUT;
  self->wanted_count = wanted;
  self->wanted_faces = faces;
  self->sum_will_do = sum_will_do;
  return covered;
}

int
muster_roller_die (MusterRoller *self, int faces)
{
  if (G_UNLIKELY (self->is_typed))
    return (int) take_typed (self, 1, 1, faces, FALSE);

  return generate (self->state, faces);
}

void
muster_roller_faces (MusterRoller *self, int count, int faces, int *shown)
{
  for (int i = 0; i < count; i++)
    shown[i] = self->is_typed ? (int) take_typed (self, 1, count - i, faces, FALSE)
                              : generate (self->state, faces);
}

static gint64
sum_typed (MusterRoller *self, int count, int faces)
{
  gint64 sum = 0;

  if (muster_roller_has_sum_next (self))
    return take_typed (self, count, count, faces, count > 1);

  for (int i = 0; i < count; i++)
    sum += take_typed (self, 1, count - i, faces, i == 0 && count > 1);
  return sum;
}

gint64
muster_roller_sum (MusterRoller *self, int count, int faces)
{
  gint64 sum = 0;

  if (G_UNLIKELY (self->is_typed))
    return sum_typed (self, count, faces);

  for (int i = 0; i < count; i++)
    sum += generate (self->state, faces);
  return sum;
}

static void
word_impossible (const MusterRoller *self, GError **error)
{
  const MusterTyped *typed = &self->typed[self->n_used];

  if (!typed->is_sum || self->wanted_count == 1)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("Die %u is given as %s, but a d%d shows 1 to %d"), self->n_used + 1,
                 muster_number (typed->value).text, self->wanted_faces, self->wanted_faces);
  else if (self->sum_will_do)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("%dd%d cannot come to %s: give a sum from %d to %s"), self->wanted_count,
                 self->wanted_faces, muster_number (typed->value).text, self->wanted_count,
                 muster_number ((gint64) self->wanted_count * self->wanted_faces).text);
  else
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("A sum will not do for %dd%d here: give each die"), self->wanted_count,
                 self->wanted_faces);
}

gboolean
muster_roller_check (const MusterRoller *self, gboolean all_used, GError **error)
{
  if (self->fault == MUSTER_ROLLER_IMPOSSIBLE)
    word_impossible (self, error);
  else if (self->fault == MUSTER_ROLLER_RAN_OUT)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("Too few dice were given: %dd%d must be rolled next"), self->wanted_count,
                 self->wanted_faces);
  else if (all_used && self->n_used < self->n_typed)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("Too many dice were given: the rolls used %u of the %u"), self->n_used,
                 self->n_typed);
  else
    return TRUE;

  return FALSE;
}
