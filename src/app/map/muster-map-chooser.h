/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-battle.h"
#include "files/muster-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_MAP_CHOOSER (muster_map_chooser_get_type ())

/* A form with a preview, about 700 by 420 pixels, that always holds a map: generated, blank, an
 * example's, another battle's, or the GM's picture with the grid fitted over it.
 *
 * Signals:
 * - changed (): the map or the backdrop is another. */
G_DECLARE_FINAL_TYPE (MusterMapChooser, muster_map_chooser, MUSTER, MAP_CHOOSER, GtkWidget)

/* @library keeps the pictures. */
GtkWidget *muster_map_chooser_new (MusterLibrary *library);

/* Both return (transfer none). The backdrop's hash is NULL unless a picture was chosen, which is
 * then in the library. */
const MusterMap *muster_map_chooser_get_map (MusterMapChooser *self);
const MusterBackdrop *muster_map_chooser_get_backdrop (MusterMapChooser *self);

/* Grows the size on offer to suit so many pieces, unless the GM has set one. */
void muster_map_chooser_make_room (MusterMapChooser *self, guint n_pieces);

/* Offers the size and scale of @map, and any picture that it has with the terrain painted on it. */
void muster_map_chooser_start_from (MusterMapChooser *self, const MusterMap *map,
                                    const MusterBackdrop *backdrop);

/* Opens a dialog that gives @battle, which must be in its set-up, another map or picture. */
void muster_map_dialog_present (GtkWindow *parent, MusterLibrary *library, MusterBattle *battle);

G_END_DECLS
