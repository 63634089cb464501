/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How well something typed fits a name, best first. */
typedef enum {
  MUSTER_MATCH_WHOLE,
  MUSTER_MATCH_START,
  MUSTER_MATCH_WORDS, /* each word typed starts a word of the name */
  MUSTER_MATCH_INSIDE,
  MUSTER_MATCH_NONE,
} MusterMatch;

/* All of these take names as muster_name_key() gives them.
 *
 * @words: @query, split at its spaces */
MusterMatch muster_name_match (const char *key, const char *query, GStrv words);

/* Returns: how many slips of typing lie between the two, going by the start of long names */
guint muster_name_distance (const char *a, const char *b);

G_END_DECLS
