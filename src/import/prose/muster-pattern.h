/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A regular expression that is compiled on first use. It ignores letter case, and works on bytes:
 * in UTF-8 mode every match would check the whole text again. */
typedef struct {
  const char *source;
  GRegex *regex;
} MusterPattern;

#define MUSTER_PATTERN(name, source) static MusterPattern name = { source, NULL }

/* Returns: (transfer full) (nullable): the first match, which borrows @text */
GMatchInfo *muster_pattern_match (MusterPattern *self, const char *text);
gboolean muster_pattern_test (MusterPattern *self, const char *text);

/* Returns: the number in the first group of the first match, or @fallback */
int muster_pattern_find_int (MusterPattern *self, const char *text, int fallback);

char *muster_pattern_replace (MusterPattern *self, const char *text, const char *replacement);
GStrv muster_pattern_split (MusterPattern *self, const char *text);

/* Moves to the next match, or else frees *@match and sets it to NULL. */
void muster_match_next (GMatchInfo **match);

gboolean muster_match_has (const GMatchInfo *match, int group);
int muster_match_start (const GMatchInfo *match, int group);
int muster_match_end (const GMatchInfo *match, int group);

/* Returns: the group's number, which may have a space after its sign. One too large for any figure
 * is cut down to a size that is still past every limit. */
int muster_match_int (const GMatchInfo *match, int group);

G_END_DECLS
