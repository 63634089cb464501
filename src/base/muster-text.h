/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Refuses anything but UTF-8 without NULs, naming the line and how to save the text. */
gboolean muster_text_check (const char *text, gsize length, GError **error);

/* Returns: (transfer full): a key that is equal for names that differ only in letter case,
 * Unicode composition or outer spaces */
char *muster_name_key (const char *name);

/* The names in use in one army or battle. */
typedef struct _MusterNames MusterNames;

MusterNames *muster_names_new (void);
void muster_names_free (MusterNames *self);
gboolean muster_names_contains (const MusterNames *self, const char *name);

/* Returns: (transfer full): @name if it is free, or else the first free one of "@name 2",
 * "@name 3" and so on. The name returned is then in use. */
char *muster_names_claim (MusterNames *self, const char *name);

/* A number as text, returned by value so that it can stand in a call to printf:
 * `g_print ("%s", muster_signed (3).text)`. Catalogues cannot hold 64-bit formats. */
typedef struct {
  char text[28];
} MusterNumber;

MusterNumber muster_number (gint64 value); /* "3", "−1" */
MusterNumber muster_signed (gint64 value); /* "+3", "+0", "−1" */
MusterNumber muster_addend (gint64 value); /* " + 3", " + 0", " − 1" */

/* Appends @item to @list, after @separator unless it is the first. */
void muster_text_join (GString *list, const char *separator, const char *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterNames, muster_names_free)

G_END_DECLS
