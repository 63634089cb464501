/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-paper-options.h"
#include "paint/paper/muster-subject.h"

G_BEGIN_DECLS

/* A document, laid out. It is immutable and counted too, and any thread may make or draw one. */
typedef struct _MusterPaper MusterPaper;

/* Refuses the map or the report of an army, a name that the subject lacks, and a document with
 * nothing in it.
 *
 * Returns: (transfer full) (nullable) */
MusterPaper *muster_paper_new (MusterSubject *subject, const MusterPaperOptions *options,
                               GCancellable *cancellable, GError **error);
MusterPaper *muster_paper_ref (MusterPaper *self);
void muster_paper_unref (MusterPaper *self);

/* Returns: "Red Fang Horde – Cards" */
const char *muster_paper_get_title (MusterPaper *self);
guint muster_paper_count_pages (MusterPaper *self);

/* In points, and the same for every page. Some documents lie on their side. */
void muster_paper_get_page_size (MusterPaper *self, double *width, double *height);

/* Draws in points, from the top left corner of the sheet. @page counts from 0. */
void muster_paper_draw_page (MusterPaper *self, guint page, cairo_t *cr);

/* If this fails or is cancelled, whatever was at @file stays as it was. */
gboolean muster_paper_write_pdf (MusterPaper *self, GFile *file, GCancellable *cancellable,
                                 GError **error);

/* Writes pictures for a virtual tabletop: one of each card, each token or the whole map, and of
 * each page otherwise. The first goes to @file and the rest beside it: "cards.png", "cards-2.png".
 *
 * Returns: how many were written, or 0 with an error */
guint muster_paper_write_png (MusterPaper *self, GFile *file, GCancellable *cancellable,
                              GError **error);

guint muster_paper_count_pictures (MusterPaper *self);

/* Returns: (transfer full): the names of the files beside @file that those pictures would replace
 */
GStrv muster_paper_list_png_clashes (MusterPaper *self, GFile *file);

/* These add to @n_done atomically after each page or picture, for another thread to watch. */
gboolean muster_paper_write_pdf_counted (MusterPaper *self, GFile *file, int *n_done,
                                         GCancellable *cancellable, GError **error);
guint muster_paper_write_png_counted (MusterPaper *self, GFile *file, int *n_done,
                                      GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPaper, muster_paper_unref)

G_END_DECLS
