/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_WRAP_LAYOUT (muster_wrap_layout_get_type ())

/* Sets children in lines, as words are set. One that expands takes the rest of its line. At one
 * width it never gives up a line, so that what is beside it holds still as children come and go. */
G_DECLARE_FINAL_TYPE (MusterWrapLayout, muster_wrap_layout, MUSTER, WRAP_LAYOUT, GtkLayoutManager)

G_END_DECLS
