/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/muster-import.h"

/* Fails unless @text can be read. */
MusterImport *import_text (const char *text);

/* The same, with ' for " so that JSON is easy to write. */
MusterImport *import_json (const char *text);

const MusterStats *get_stats (const MusterImport *import, guint index);
gboolean has_problem (const MusterImport *import, const char *words);

/* Each returns (transfer full) one line for comparing, with "; " between the items:
 *   "Spear thrown 20/60 +3 1d6+1 piercing"
 *   "Bite+Claw"
 *   "Fire Breath 6d6 fire dex 12 half r5 15ft 112sq" */
char *sketch_attacks (const MusterStats *stats);
char *sketch_routines (const MusterStats *stats);
char *sketch_area_actions (const MusterStats *stats);

#define assert_sketch(sketch, stats, expected) \
  G_STMT_START \
  { \
    g_autofree char *actual = sketch (stats); \
    g_assert_cmpstr (actual, ==, expected); \
  } \
  G_STMT_END
