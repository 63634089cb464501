/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_PAPER_CARDS,
  MUSTER_PAPER_ROSTER,
  MUSTER_PAPER_TOKENS,
  MUSTER_PAPER_MAP, /* these two only of a battle */
  MUSTER_PAPER_REPORT,
} MusterPaperKind;

#define MUSTER_TYPE_PAPER_KIND (muster_paper_kind_get_type ())
GType muster_paper_kind_get_type (void); /* cards, roster, tokens, map, report */

typedef enum {
  MUSTER_PAPER_A4,
  MUSTER_PAPER_LETTER,
} MusterPaperSize;

#define MUSTER_TYPE_PAPER_SIZE (muster_paper_size_get_type ())
GType muster_paper_size_get_type (void); /* a4, letter */

typedef enum {
  MUSTER_CARD_POKER, /* 63 × 88 mm */
  MUSTER_CARD_LARGE, /* 88 × 126 mm */
} MusterCardSize;

#define MUSTER_TYPE_CARD_SIZE (muster_card_size_get_type ())
GType muster_card_size_get_type (void); /* poker, large */

typedef enum {
  MUSTER_BACKS_NONE,
  MUSTER_BACKS_TWO_SIDED, /* on the next page, mirrored for a flip on the long edge */
  MUSTER_BACKS_FOLD,      /* beside the front */
} MusterCardBacks;

#define MUSTER_TYPE_CARD_BACKS (muster_card_backs_get_type ())
GType muster_card_backs_get_type (void); /* none, two-sided, fold */

/* What to print, and how. A plain value: start from muster_paper_options_init(). */
typedef struct {
  MusterPaperKind kind;
  MusterPaperSize size;
  gboolean save_ink;

  /* Cards and rosters. A battle prints at full strength under rules other than its own. */
  MusterRules *rules; /* (nullable): a battle's own, and for an army every rule set */
  gboolean every_rule_set;

  MusterCardSize card_size;
  MusterCardBacks backs; /* with cards for whatever rules the backs cannot hold */
  gboolean cut_marks;
  gboolean loss_boxes;
  gboolean alike_once; /* one card for units that differ only in name */

  gboolean tiled;       /* the map at one inch a hex, not on one page */
  gboolean bare_map;    /* without the units */
  gboolean for_players; /* leaves out hidden units, the GM's notes and the log's secrets */

  const char *const *names; /* (nullable): the units and heroes to print; NULL for all */
} MusterPaperOptions;

/* Poker cards in colour on the locale's paper, with cut marks and boxes for losses. */
void muster_paper_options_init (MusterPaperOptions *self);

G_END_DECLS
