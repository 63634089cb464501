/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Hundredths: enough for a BR of 0.05 and for any percentage of a hit die. */
typedef gint64 MusterFixed;

#define MUSTER_FIXED_ONE 100

/* Rounds down, where C would round towards zero. @divisor must not be 0. */
static inline gint64
muster_floor_div (gint64 dividend, gint64 divisor)
{
  gint64 quotient = dividend / divisor;

  return quotient - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0));
}

static inline gint64
muster_fixed_floor (MusterFixed value)
{
  return muster_floor_div (value, MUSTER_FIXED_ONE);
}

/* Returns: (transfer full): "2.6", "14" or "0.05", with the locale's decimal point */
char *muster_fixed_format (MusterFixed value);

G_END_DECLS
