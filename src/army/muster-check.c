/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-check.h"

#include "base/muster-error.h"

#include <glib/gi18n.h>

gboolean
muster_check_figure (const char *label, int value, int min, int max, GError **error)
{
  if (value >= min && value <= max)
    return TRUE;

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
               /* Translators: “Hit dice: 0 is out of range; use 1 to 1000” */
               _ ("%s: %d is out of range; use %d to %d"), label, value, min, max);
  return FALSE;
}
