/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-creatures.h"

/* The input is mended into text, so that no run is spent on the check for UTF-8. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  char *text = g_utf8_make_valid ((const char *) data, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  fuzz_import (bytes);
  return 0;
}
