/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-movement.h"
#include "battle/muster-reach.h"
#include "files/muster-library.h"
#include "paint/map/muster-audience.h"
#include "paint/map/muster-picture.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_MAP_VIEW (muster_map_view_get_type ())

/* Shows a state, and says what the user does to its hexes. It knows no orders, and copies all that
 * it is given. It pans and zooms by itself, and takes the arrows, Enter, Menu, +, -, 0 and Home.
 *
 * Signals, in which a `const MusterHex *` is passed as a pointer:
 * - hovered (const MusterHex *hex): the pointer or the keyboard cursor is on another hex, or with
 *   NULL on none.
 * - activated (const MusterHex *hex): a click, or Enter.
 * - context-menu (const MusterHex *hex): a secondary click, a long press or the Menu key.
 * - piece-dragged (int id, const MusterHex *hex): a token was dropped on another hex.
 * - brush-stroke (GArray *hexes): each MusterHex of a finished stroke, once.
 * - moved (): a pan or zoom has put the hexes elsewhere in the widget. */
G_DECLARE_FINAL_TYPE (MusterMapView, muster_map_view, MUSTER, MAP_VIEW, GtkWidget)

/* Give it again after each change: only what differs is repainted. The piece to act is marked.
 *
 * @state: (nullable) */
void muster_map_view_set_state (MusterMapView *self, const MusterState *state);
const MusterState *muster_map_view_get_state (MusterMapView *self); /* (nullable): the copy */

/* @audience: (nullable): NULL for the GM */
void muster_map_view_set_audience (MusterMapView *self, const MusterAudience *audience);

/* Shows the picture that @backdrop (nullable) names, once it has been read from @library. Giving
 * the same one again costs nothing. */
void muster_map_view_set_backdrop (MusterMapView *self, MusterLibrary *library,
                                   const MusterBackdrop *backdrop);

/* The same for a picture that is at hand. Both may be NULL. */
void muster_map_view_set_picture (MusterMapView *self, MusterPicture *picture,
                                  const MusterBackdrop *backdrop);

/* Briefly shows the steps, blows and losses of @entry. Call it from MusterBattle::played, before
 * or after giving the state that it leads to. */
void muster_map_view_play (MusterMapView *self, const MusterEntry *entry);

/* Marks. Each stays until it is set again; NULL or MUSTER_NOBODY clears it. */

void muster_map_view_set_selected (MusterMapView *self, MusterPieceId id);
void muster_map_view_set_reach (MusterMapView *self, const MusterReach *reach,
                                const MusterReach *dashing);

/* @hexes: (element-type MusterHex): those of the pieces and gates that can be aimed at, or any
 * others to choose among */
void muster_map_view_set_targets (MusterMapView *self, const GArray *hexes);

/* The way that the piece to act would take.
 *
 * @path: (element-type MusterStride)
 * @cost: (nullable): shown at its end: "20 ft", "2 hexes, Dash"
 * @threats: (nullable) (element-type MusterThreat) */
void muster_map_view_set_path (MusterMapView *self, const GArray *path, const char *cost,
                               const GArray *threats);

/* An arrow between two hexes. MUSTER_NOWHERE for either clears it. */
void muster_map_view_set_aim (MusterMapView *self, MusterHex from, MusterHex to);

/* Input. */

/* Whether a drag that starts on a token moves it, instead of panning. At first it does not. */
void muster_map_view_set_draggable (MusterMapView *self, gboolean draggable);

/* With a @size of 1 (one hex) or more, drags, clicks and Enter are brush strokes; 0 ends that. */
void muster_map_view_set_brush (MusterMapView *self, int size);

/* The hex that the pointer or the arrow keys were last on, or MUSTER_NOWHERE. Setting it scrolls
 * it into view and emits hovered. */
MusterHex muster_map_view_get_cursor (MusterMapView *self);
void muster_map_view_set_cursor (MusterMapView *self, MusterHex hex);

/* The part shown. It keeps every token in view, until the user pans, zooms or fits the map. */

/* Returns: whether any of the hex is in view. @area is in the widget's coordinates. */
gboolean muster_map_view_get_hex_area (MusterMapView *self, MusterHex hex, GdkRectangle *area);

/* Pans, if need be, so that @hex is well inside the view. */
void muster_map_view_scroll_to (MusterMapView *self, MusterHex hex);
void muster_map_view_fit (MusterMapView *self);

/* Moves the map by so many pixels. */
void muster_map_view_pan (MusterMapView *self, double across, double down);

/* Multiplies the size of a hex by @factor, about the middle of the view. */
void muster_map_view_zoom (MusterMapView *self, double factor);

G_END_DECLS
