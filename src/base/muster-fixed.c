/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-fixed.h"

#include <locale.h>

char *
muster_fixed_format (MusterFixed value)
{
  const char *sign = value < 0 ? "−" : "";
  const char *point = localeconv ()->decimal_point;
  gint64 whole = ABS (value) / MUSTER_FIXED_ONE;
  int hundredths = ABS (value) % MUSTER_FIXED_ONE;

  if (hundredths == 0)
    return g_strdup_printf ("%s%" G_GINT64_FORMAT, sign, whole);
  if (hundredths % 10 == 0)
    return g_strdup_printf ("%s%" G_GINT64_FORMAT "%s%d", sign, whole, point, hundredths / 10);
  return g_strdup_printf ("%s%" G_GINT64_FORMAT "%s%02d", sign, whole, point, hundredths);
}
