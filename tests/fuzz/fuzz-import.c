/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-creatures.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  fuzz_import (bytes);
  return 0;
}
