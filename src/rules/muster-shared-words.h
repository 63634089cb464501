/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* The parts of profiles and tables that read the same under both rule sets. */

void muster_words_add_morale_figure (const MusterPiece *piece, MusterProfile *profile);
void muster_words_add_morale_section (const MusterPiece *piece, MusterProfile *profile);
void muster_words_add_space_figure (const MusterState *state, MusterPieceId id,
                                    MusterProfile *profile);
void muster_words_add_majority_figure (const MusterState *state, MusterPieceId id,
                                       MusterProfile *profile);

/* The figure of a piece that rolls d20 + Dexterity modifier, or has been given an initiative. */
void muster_words_add_rolled_initiative (const MusterPiece *piece, MusterProfile *profile);

/* Adds a line for each embedded hero to the last section, and its share to @workings. */
void muster_words_add_heroes (const MusterState *state, MusterPieceId id, MusterProfile *profile,
                              GString *workings);

void muster_words_add_area_section (const MusterStats *stats, MusterProfile *profile);

/* Returns: (transfer none): a new table at the end of @tables */
MusterRuleTable *muster_words_add_table (GPtrArray *tables, const char *title, const char *note);

/* Adds a row of a brief. Takes @text. */
void muster_words_add_rule (MusterRuleTable *table, const char *name, char *text);
void muster_words_add_stances (MusterRuleTable *table);
void muster_words_add_ground (GPtrArray *tables, const char *difficult);

G_END_DECLS
