/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/formats/muster-formats.h"

G_BEGIN_DECLS

/* A stat block in text is a name, a line with size and type, labelled figures, then entries. */

/* Reads "Armor Class 16 Hit Points 11 (2d8 + 2) ...", with the labels in any order. */
void muster_stat_block_read_figures (MusterDraft *draft, const char *text);

/* Whether @line starts with the label of a figure. */
gboolean muster_stat_block_is_figure (const char *line);

/* Whether @line is where the figures end: a heading, a trait or an action. */
gboolean muster_stat_block_is_entry (const char *line);

void muster_stat_block_read_entries (MusterDraft *draft, char **lines, guint n_lines);

/* Returns: (transfer full): @text with a line break before each heading and action that runs on
 * from the sentence before it, and with none in the middle of an action's opening */
char *muster_stat_block_break_lines (const char *text);

G_END_DECLS
