/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The Markdown that Muster's own manual uses, and no more. */

typedef enum {
  MUSTER_BLOCK_PARAGRAPH,
  MUSTER_BLOCK_HEADING,
  MUSTER_BLOCK_ITEM,
  MUSTER_BLOCK_CODE,
  MUSTER_BLOCK_ROW, /* of a table */
} MusterBlockKind;

typedef struct {
  MusterBlockKind kind;
  int level;     /* of a heading, from 1; of an item or a row, from 0, which is a table's head */
  char *marker;  /* of an item: "•" or "2." */
  GString *text; /* Markdown, but plain in code; a row's cells are on a line each */
} MusterBlock;

/* Returns: (transfer full) (element-type MusterBlock) */
GPtrArray *muster_markdown_parse (const char *markdown);

/* Returns: (transfer full): a block's text as Pango markup, with links as GtkLabel takes them */
char *muster_markdown_to_markup (const char *text);

G_END_DECLS
