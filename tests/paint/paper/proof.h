/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-document.h"
#include "paint/paper/muster-paper.h"

#include <poppler.h>

#define MM (72 / 25.4)

/* Under names of our own, as only later versions of Poppler support g_autoptr. */
typedef PopplerDocument Pdf;
typedef PopplerPage PdfPage;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pdf, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdfPage, g_object_unref)

/* Returns: (transfer full): a file of this folder */
MusterDocument *proof_load (const char *name);

/* Returns: (transfer full): @n_units units of 44 orcs, named "Band01", "Band02" and so on */
MusterSubject *proof_make_bands (guint n_units);

/* Returns: A4, and the one rule set */
MusterPaperOptions proof_get_options (MusterPaperKind kind, const char *rules);

/* Returns: (transfer full): the PDF, as Poppler reads it */
Pdf *proof_print (MusterSubject *subject, const MusterPaperOptions *options);

/* Returns: (transfer full): the text of every page */
char *proof_read (Pdf *pdf);

/* Fails unless @text has @words, in order. Spaces, line breaks and marks of direction do not count.
 */
void proof_assert_has (const char *text, const char *words);

/* Returns: (element-type PopplerRectangle) (transfer full): from the top left of the page */
GArray *proof_find_all (Pdf *pdf, int page, const char *word);

/* The same, and fails unless it is there. */
PopplerRectangle proof_find (Pdf *pdf, int page, const char *word);

/* Returns: (transfer full): an RGB24 surface */
cairo_surface_t *proof_render (Pdf *pdf, int page, double scale);

guint32 proof_get_pixel (cairo_surface_t *surface, int x, int y);
