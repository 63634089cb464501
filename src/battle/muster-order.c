/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-order.h"

MusterOrder *
muster_order_copy (const MusterOrder *self)
{
  MusterOrder *copy = g_memdup2 (self, sizeof *self);

  copy->hexes = g_memdup2 (self->hexes, self->n_hexes * sizeof *self->hexes);
  copy->text = g_strdup (self->text);
  copy->house = g_memdup2 (self->house, sizeof *self->house);
  copy->leanings = g_memdup2 (self->leanings, MUSTER_N_ROLL_PARTS * sizeof *self->leanings);
  if (self->record != NULL)
    muster_record_ref (self->record);
  if (self->area != NULL) {
    MusterAreaEffect *area = g_memdup2 (self->area, sizeof *area);

    muster_dice_ref (area->damage.dice);
    area->action = area->action != NULL ? muster_area_action_copy (area->action) : NULL;
    copy->area = area;
  }
  return copy;
}

void
muster_order_free (MusterOrder *self)
{
  if (self->area != NULL) {
    muster_dice_unref (self->area->damage.dice);
    if (self->area->action != NULL)
      muster_area_action_free ((MusterAreaAction *) self->area->action);
  }
  if (self->record != NULL)
    muster_record_unref ((MusterRecord *) self->record);
  g_free ((gpointer) self->area);
  g_free ((gpointer) self->leanings);
  g_free ((gpointer) self->house);
  g_free ((gpointer) self->text);
  g_free ((gpointer) self->hexes);
  g_free (self);
}
