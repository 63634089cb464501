/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

G_BEGIN_DECLS

/* The parts of a dice expression. Private to this folder. */

typedef enum {
  MUSTER_TOKEN_NUMBER,
  MUSTER_TOKEN_DICE,
  MUSTER_TOKEN_NEGATE,
  MUSTER_TOKEN_ADD,
  MUSTER_TOKEN_SUBTRACT,
  MUSTER_TOKEN_MULTIPLY,
  MUSTER_TOKEN_DIVIDE,

  /* Modifiers, which follow their dice. */
  MUSTER_TOKEN_KEEP_HIGHEST,
  MUSTER_TOKEN_KEEP_LOWEST,
  MUSTER_TOKEN_DROP_HIGHEST,
  MUSTER_TOKEN_DROP_LOWEST,
  MUSTER_TOKEN_MIN,
  MUSTER_TOKEN_MAX,
  MUSTER_TOKEN_REROLL,
  MUSTER_TOKEN_EXPLODE,

  /* These only show when the expression is written out. */
  MUSTER_TOKEN_OPEN,
  MUSTER_TOKEN_CLOSE,
  MUSTER_TOKEN_LABEL,
  MUSTER_TOKEN_COMMENT,
} MusterTokenKind;

typedef struct {
  union {
    gint64 value; /* of a number or a modifier */
    char *words;  /* (owned) of a label or a comment */
    struct {
      int count;
      int faces;
    };
  };
  int offset; /* in the text that was parsed */
  int next;   /* the token to work out after this one, or -1 */
  guint8 kind;
  guint8 n_modifiers;
  bool explodes : 1;
  bool selects : 1; /* has a modifier that keeps or drops */
  bool advantage : 1;
  bool disadvantage : 1;
} MusterToken;

/* A term is a token of kind DICE, with its modifiers after it in memory. In whatever order they are
 * written, a die is first rerolled, then explodes on its natural highest face, and is then held to
 * min and max. Keeping and dropping come last, from left to right, over all the dice. */
typedef MusterToken MusterTerm;

/* The dice that count, as places among all the dice in rising order: @low up to but not @high. */
typedef struct {
  int low;
  int high;
} MusterKept;

static inline gboolean
muster_term_leans (const MusterTerm *term)
{
  return term->advantage != term->disadvantage;
}

static inline gboolean
muster_term_is_plain (const MusterTerm *term)
{
  return term->n_modifiers == 0 && !muster_term_leans (term);
}

/* Returns: how many dice are thrown, before rerolls and explosions */
static inline int
muster_term_get_thrown (const MusterTerm *term)
{
  return muster_term_leans (term) ? 2 * term->count : term->count;
}

/* Returns: the most dice that there can be. No fair dice explode so often; it is there to give
 * totals a bound. */
int muster_term_get_most_dice (const MusterTerm *term);

gboolean muster_term_rerolls (const MusterTerm *term, int face);
int muster_term_clamp (const MusterTerm *term, int face);
MusterKept muster_term_get_kept (const MusterTerm *term, int n_dice);

G_END_DECLS
