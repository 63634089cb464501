/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"

#include <cairo.h>

G_BEGIN_DECLS

/* Draws with the source of @cr, in a square @size wide that is centred on @x, @y. */
void muster_emblem_paint (cairo_t *cr, MusterEmblem emblem, double x, double y, double size);

G_END_DECLS
