/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/prose/muster-draft.h"

G_BEGIN_DECLS

#define MUSTER_MAX_IMPORTED 30000

/* Each of these sets the import's format if it finds anything like a creature, and otherwise
 * leaves the import alone. @text is valid UTF-8. */
void muster_format_read_json (MusterImport *import, const char *text, gsize length,
                              MusterOwnFormatFunc read_own, GError **error);
void muster_format_read_sheet (MusterImport *import, const char *text, gsize length,
                               GError **error);
void muster_format_read_stat_blocks (MusterImport *import, const char *text, gsize length,
                                     GError **error);

/* Refuses a source of more than MUSTER_MAX_IMPORTED creatures. */
gboolean muster_format_check_count (guint n_creatures, GError **error);

/* Reads the traits and actions that follow a stat block's figures, in text or markup. */
void muster_format_read_entries (MusterDraft *draft, const char *text);

/* One tool's JSON. */
typedef struct {
  const char *name;
  const char *name_key;
  gboolean (*detect) (JsonNode *record);

  /* @siblings: the records of the same file, by muster_name_key() */
  void (*read) (MusterDraft *draft, JsonNode *record, GHashTable *siblings);
} MusterJsonFormat;

extern const MusterJsonFormat muster_format_5etools;
extern const MusterJsonFormat muster_format_dnd5eapi;
extern const MusterJsonFormat muster_format_foundry;
extern const MusterJsonFormat muster_format_improved_initiative;
extern const MusterJsonFormat muster_format_open5e;

G_END_DECLS
