/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-paper.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* These send @paper on its way and return at once. They tell the GM how it went in @dialog, or in
 * its parent if it has been closed by then. */

/* Shows the system's print dialog, set up for the @options that @paper was made with. */
void muster_print_job_print (GtkWindow *dialog, MusterPaper *paper,
                             const MusterPaperOptions *options);

void muster_print_job_save_pdf (GtkWindow *dialog, MusterPaper *paper, GFile *file);
void muster_print_job_save_png (GtkWindow *dialog, MusterPaper *paper, GFile *file);

G_END_DECLS
