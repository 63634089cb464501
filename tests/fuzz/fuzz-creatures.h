/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fuzz.h"

#include "files/muster-creature-format.h"
#include "import/muster-import.h"

/* Whatever is imported must be something that Muster can store and read again. */
static inline void
fuzz_import (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImport) import = muster_import_read (bytes, muster_creature_read, &error);
  g_autoptr (GBytes) stored = NULL;
  g_autoptr (GPtrArray) again = NULL;

  if (import == NULL) {
    fuzz_check_error (error);
    return;
  }

  stored = muster_creatures_serialize (import->creatures, &error);
  again = muster_creatures_parse (stored, &error);
  g_assert_no_error (error);
  for (guint i = 0; i < again->len; i++)
    g_assert_true (muster_creature_equal (import->creatures->pdata[i], again->pdata[i]));
}
