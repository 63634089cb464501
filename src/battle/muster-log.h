/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-battle.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_LOG_ROUND, /* a heading */
  MUSTER_LOG_PLAY,
  MUSTER_LOG_RULING,
  MUSTER_LOG_RESULT,
} MusterLogKind;

/* One thing that happened, in translated words. */
typedef struct {
  MusterLogKind kind;
  char *text;   /* "Red Fangs attacked Town Watch: casualties" */
  char *markup; /* the same as Pango markup, with the names in bold */
  char *detail; /* plain: every die and modifier, and the values left; may be "" */
  gboolean secret;
} MusterLogLine;

/* Returns: how many lines @entry makes, without the cost of wording them. It may be none. */
guint muster_log_count_lines (const MusterEntry *entry);

/* @state: any state after @entry, for the names
 *
 * Returns: (transfer full) (element-type MusterLogLine) */
GPtrArray *muster_log_describe (const MusterEntry *entry, const MusterState *state);

/* Returns: (transfer full): the account of all that is done, as Markdown */
char *muster_log_to_markdown (MusterBattle *battle);

G_END_DECLS
