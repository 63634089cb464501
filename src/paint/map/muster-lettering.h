/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-grid.h"
#include "paint/muster-palette.h"

#include <pango/pangocairo.h>

G_BEGIN_DECLS

/* Returns: (transfer full): a layout for one line of the map's text, @size units high */
PangoLayout *muster_lettering_new (cairo_t *cr, double size, PangoWeight weight);
void muster_lettering_set_size (PangoLayout *layout, double size, PangoWeight weight);
double muster_lettering_get_width (PangoLayout *layout);

/* Draws with the source of @cr. */
void muster_lettering_show (PangoLayout *layout, cairo_t *cr, MusterPoint centre);

typedef struct {
  double size; /* of the text */
  MusterColour text;
  MusterColour ground;
  MusterColour rim;
} MusterPill;

/* Paints @text on a plate with round ends. */
void muster_pill_paint (const MusterPill *self, cairo_t *cr, MusterPoint centre, const char *text);

G_END_DECLS
