/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-format.h"
#include "hex/muster-map.h"

G_BEGIN_DECLS

/* A hex by its name. MUSTER_NOWHERE is left out. */
void muster_hex_write (MusterJsonWriter *writer, const char *key, MusterHex hex);
MusterHex muster_hex_read (const MusterJson *owner, const char *key);

/* The member "map" of a battle. */
void muster_map_write (MusterJsonWriter *writer, const MusterMap *map);

/* Returns: (transfer full): a map, even on a fault */
MusterMap *muster_map_read (const MusterJson *battle);

G_END_DECLS
