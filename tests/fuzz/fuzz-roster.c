/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-documents.h"

#include "import/muster-roster.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmy) army =
      muster_roster_read (bytes, "Roster", fuzz_get_bestiary (), warnings, &error);

  if (army == NULL) {
    fuzz_check_error (error);
    return 0;
  }

  fuzz_check_saving (&(MusterDocument){ .army = army });
  g_bytes_unref (muster_roster_write (army, ','));
  return 0;
}
