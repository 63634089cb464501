/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/muster-instruction.h"

G_BEGIN_DECLS

/* The words of a line that are yet to be read, and the order that is being made of them. Each
 * function that reads returns FALSE, or NULL, with the error set. */
typedef struct {
  char **next;
  const char *usage;
  const MusterScope *scope;
  GError **error;

  MusterInstruction *instruction;
  MusterOrder order; /* borrows from the words, and from the members below */
  GArray *hexes;
  char *text;
  MusterDice *dice;
  MusterRecord *record;
  MusterAreaEffect area;
  MusterHouseRules house;
  MusterLeaning leanings[MUSTER_N_ROLL_PARTS];
} MusterWords;

void muster_words_clear (MusterWords *self);

/* Returns: FALSE */
gboolean muster_words_fail (MusterWords *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes the next word if it is @keyword, in any letter case. Never fails. */
gboolean muster_words_accept (MusterWords *self, const char *keyword);

const char *muster_words_take (MusterWords *self);
gboolean muster_words_take_keyword (MusterWords *self, const char *keyword);
gboolean muster_words_take_int (MusterWords *self, int min, int max, int *value);
gboolean muster_words_take_amount (MusterWords *self, gint64 min, gint64 max, gint64 *value);
gboolean muster_words_take_enum (MusterWords *self, GType type, int *value);
gboolean muster_words_take_hex (MusterWords *self, MusterHex *hex);
gboolean muster_words_take_piece (MusterWords *self, MusterPieceId *id);

/* Reads the name of one of the creatures of @id into the order's troop. */
gboolean muster_words_take_troop (MusterWords *self, MusterPieceId id);

/* Reads the next word as a leaning, and refuses any other. */
gboolean muster_words_take_leaning (MusterWords *self);

/* Refuses words that are left over. */
gboolean muster_words_finish (MusterWords *self);

gboolean muster_words_is_name (const char *word, const char *name);

/* The two orders with a grammar of their own. Each reads to the end of the line. */
gboolean muster_words_read_area (MusterWords *self);
gboolean muster_words_read_reinforcement (MusterWords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterWords, muster_words_clear)

G_END_DECLS
