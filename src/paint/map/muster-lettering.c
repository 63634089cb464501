/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-lettering.h"

#include <math.h>

#define CAPITAL_HEIGHT 0.7

PangoLayout *
muster_lettering_new (cairo_t *cr, double size, PangoWeight weight)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  muster_lettering_set_size (layout, size, weight);
  return layout;
}

/* Sizes are whole, so that a zoom does not load a font at every step. */
void
muster_lettering_set_size (PangoLayout *layout, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "Cantarell,Sans");
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, MAX (round (size), 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

double
muster_lettering_get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

void
muster_lettering_show (PangoLayout *layout, cairo_t *cr, MusterPoint centre)
{
  double size = pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));

  cairo_move_to (cr, round (centre.x - muster_lettering_get_width (layout) / 2),
                 round (centre.y + size * CAPITAL_HEIGHT / 2));
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (cr);
}

void
muster_pill_paint (const MusterPill *self, cairo_t *cr, MusterPoint centre, const char *text)
{
  g_autoptr (PangoLayout) layout = muster_lettering_new (cr, self->size, PANGO_WEIGHT_BOLD);
  double height = self->size * 1.3;
  double width;

  pango_layout_set_text (layout, text, -1);
  width = MAX (muster_lettering_get_width (layout) + self->size * 0.6, height);
  muster_trace_rounded (cr, centre.x - width / 2, centre.y - height / 2, width, height, height / 2);
  muster_stroke_preserve (cr, self->rim, 1, self->size / 6);
  muster_fill (cr, self->ground, 1);
  muster_colour_use (cr, self->text, 1);
  muster_lettering_show (layout, cr, centre);
}
