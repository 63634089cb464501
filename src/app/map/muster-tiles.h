/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-scene.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The drawing cache of a map view: its scene as opaque square pictures. A frame paints only what
 * it has time for and shows a draft of the rest, which is then painted between frames. */
typedef struct _MusterTiles MusterTiles;

/* Both must outlive the tiles. @widget is redrawn as they sharpen. */
MusterTiles *muster_tiles_new (GtkWidget *widget, const MusterScene *scene);
void muster_tiles_free (MusterTiles *self);

/* As MusterDamageFunc. */
void muster_tiles_damage (MusterTiles *self, MusterHex hex, gboolean ground);

/* Forgets every tile, to free their memory or because the map is of another size. */
void muster_tiles_drop (MusterTiles *self);

/* The corner of @grid must be on a whole pixel. */
void muster_tiles_snapshot (MusterTiles *self, GtkSnapshot *snapshot, const MusterGrid *grid);

G_END_DECLS
