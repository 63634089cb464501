/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-paper.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_PAGE_VIEW (muster_page_view_get_type ())

/* One page of a document, as large as fits. It is drawn in another thread, as a map may be slow. */
G_DECLARE_FINAL_TYPE (MusterPageView, muster_page_view, MUSTER, PAGE_VIEW, GtkWidget)

void muster_page_view_show (MusterPageView *self, MusterPaper *paper, guint page);

/* Has the widget ask for enough room to read the smallest type. */
void muster_page_view_set_enlarged (MusterPageView *self, gboolean enlarged);

G_END_DECLS
