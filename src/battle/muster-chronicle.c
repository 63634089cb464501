/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-chronicle.h"

MusterChronicle *
muster_chronicle_new (const char *name, MusterState *setup)
{
  MusterChronicle *self = g_new0 (MusterChronicle, 1);

  self->name = g_strdup (name);
  self->setup = setup;
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_entry_unref);
  self->table_heroes = g_new0 (char *, 1);
  return self;
}

void
muster_chronicle_free (MusterChronicle *self)
{
  g_free (self->name);
  muster_state_free (self->setup);
  g_ptr_array_unref (self->entries);
  g_strfreev (self->table_heroes);
  g_free (self->backdrop.hash);
  g_free (self);
}
