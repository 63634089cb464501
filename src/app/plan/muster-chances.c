/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-chances.h"

#include "app/plan/muster-chance-row.h"

#include <glib/gi18n.h>

struct _MusterChances {
  GtkBox parent_instance;

  MusterChanceRow *rows[MUSTER_MAX_SIDES + 1]; /* the last is for draws */
};

G_DEFINE_FINAL_TYPE (MusterChances, muster_chances, GTK_TYPE_BOX)

static void
show_count (MusterChanceRow *row, const MusterForecast *forecast, guint64 count)
{
  double margin = 0;
  double chance = forecast != NULL ? muster_forecast_get_chance (forecast, count, &margin) : -1;

  muster_chance_row_set_chance (row, chance, margin, NULL);
}

void
muster_chances_show (MusterChances *self, const MusterState *state, const MusterForecast *forecast)
{
  MusterChanceRow *draw_row = self->rows[MUSTER_MAX_SIDES];
  guint64 draws = forecast != NULL ? forecast->draws : 0;

  for (int side = 0; side < MUSTER_MAX_SIDES; side++) {
    gboolean is_present = side < (int) state->sides->len;

    gtk_widget_set_visible (GTK_WIDGET (self->rows[side]), is_present);
    if (is_present) {
      muster_chance_row_set_subject (self->rows[side], muster_state_get_side_name (state, side),
                                     side, MUSTER_EMBLEM_MELEE);
      show_count (self->rows[side], forecast, forecast != NULL ? forecast->wins[side] : 0);
    }
  }

  gtk_widget_set_visible (GTK_WIDGET (draw_row), draws > 0);
  muster_chance_row_set_subject (draw_row, C_ ("result of a battle", "Draw"), -1,
                                 MUSTER_EMBLEM_MELEE);
  show_count (draw_row, forecast, draws);
}

static void
muster_chances_class_init (MusterChancesClass *klass)
{
}

static void
muster_chances_init (MusterChances *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 9);

  for (guint i = 0; i < G_N_ELEMENTS (self->rows); i++) {
    self->rows[i] = MUSTER_CHANCE_ROW (muster_chance_row_new ());
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows[i]));
  }
}
