/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-scene.h"

#include "paint/map/muster-marks.h"

void
muster_scene_init (MusterScene *self, MusterDamageFunc damage, gpointer data)
{
  *self = (MusterScene){
    .selected = MUSTER_NOBODY, .absent = MUSTER_NOBODY, .damage = damage, .data = data
  };
}

void
muster_scene_clear (MusterScene *self)
{
  g_clear_pointer (&self->state, muster_state_free);
  g_clear_pointer (&self->ground.picture, muster_picture_unref);
  g_clear_pointer (&self->marks, g_free);
  self->ground.map = NULL;
}

gboolean
muster_scene_shows (const MusterScene *self, MusterPieceId id)
{
  return self->state != NULL && (guint) id < self->state->n_pieces &&
         muster_audience_sees (&self->audience, self->state, id);
}

static MusterHex
find_token (const MusterScene *self, MusterPieceId id)
{
  if (!muster_scene_shows (self, id) || self->state->pieces[id].status != MUSTER_STATUS_ACTIVE)
    return MUSTER_NOWHERE;
  return self->state->pieces[id].at;
}

static void
damage_token (const MusterScene *self, MusterHex hex)
{
  if (!muster_hex_equal (hex, MUSTER_NOWHERE))
    self->damage (hex, FALSE, self->data);
}

static MusterSpan
span_map (const MusterMap *map)
{
  return (MusterSpan){ 0, 0, map->columns - 1, map->rows - 1 };
}

static void
move_mark (MusterScene *self, MusterMark mark, const MusterHex *hexes, guint n_hexes)
{
  const MusterMap *map = self->state->map;
  g_autofree guint8 *wanted = g_new0 (guint8, muster_map_count_indices (map));

  for (guint i = 0; i < n_hexes; i++) {
    if (muster_map_contains (map, hexes[i]))
      wanted[muster_map_index (map, hexes[i])] = mark;
  }
  for (int row = 0; row < map->rows; row++) {
    guint index = muster_map_index (map, muster_hex_at (0, row));

    for (int column = 0; column < map->columns; column++, index++) {
      if ((self->marks[index] & mark) != wanted[index]) {
        self->marks[index] ^= mark;
        damage_token (self, muster_hex_at (column, row));
      }
    }
  }
}

void
muster_scene_set_marks (MusterScene *self, MusterMark mark, const GArray *hexes)
{
  if (self->state != NULL)
    move_mark (self, mark, hexes != NULL ? (gpointer) hexes->data : NULL,
               hexes != NULL ? hexes->len : 0);
}

static void
mark_pieces (MusterScene *self)
{
  MusterHex acting, selected;

  if (self->state == NULL)
    return;

  acting = find_token (self, muster_state_is_in_play (self->state) ? self->state->turn.piece
                                                                   : MUSTER_NOBODY);
  selected = find_token (self, self->selected);
  move_mark (self, MUSTER_MARK_ACTING, &acting, 1);
  move_mark (self, MUSTER_MARK_SELECTED, &selected, 1);
}

static void
compare_ground (const MusterScene *self, const MusterMap *old)
{
  const MusterMap *map = self->state->map;
  MusterSpan span = span_map (map);

  for (MusterHex hex = MUSTER_NOWHERE; map != old && muster_span_next (&span, &hex);) {
    MusterCell before = muster_map_get (old, hex);
    MusterCell after = muster_map_get (map, hex);

    if (before.terrain != after.terrain || before.height != after.height ||
        before.blows != after.blows)
      self->damage (hex, TRUE, self->data);
  }
}

static gboolean
looks_the_same (const MusterScene *self, const MusterScene *old, MusterPieceId id)
{
  MusterToken before = muster_token_on_map (old->state, id, &old->audience);
  MusterToken after = muster_token_on_map (self->state, id, &self->audience);

  return muster_token_equal (&before, &after);
}

static void
compare_tokens (const MusterScene *self, const MusterScene *old)
{
  for (guint id = 0; id < MAX (self->state->n_pieces, old->state->n_pieces); id++) {
    MusterHex before = find_token (old, id);
    MusterHex after = find_token (self, id);

    if (muster_hex_equal (before, after) &&
        (muster_hex_equal (after, MUSTER_NOWHERE) || looks_the_same (self, old, id)))
      continue;
    damage_token (self, before);
    damage_token (self, after);
  }
}

gboolean
muster_scene_set_state (MusterScene *self, const MusterState *state)
{
  MusterScene old = *self;
  gboolean resized = state == NULL || old.state == NULL ||
                     state->map->columns != old.state->map->columns ||
                     state->map->rows != old.state->map->rows;

  self->state = state != NULL ? muster_state_copy (state) : NULL;
  self->ground.map = state != NULL ? self->state->map : NULL;
  if (resized) {
    g_free (self->marks);
    self->marks = state != NULL ? g_new0 (guint8, muster_map_count_indices (state->map)) : NULL;
    self->damage (MUSTER_NOWHERE, TRUE, self->data);
  } else {
    compare_ground (self, old.state->map);
    compare_tokens (self, &old);
  }
  mark_pieces (self);
  g_clear_pointer (&old.state, muster_state_free);
  return resized;
}

void
muster_scene_set_audience (MusterScene *self, const MusterAudience *audience)
{
  MusterScene old = *self;

  self->audience = audience != NULL ? *audience : (MusterAudience){ 0 };
  if (self->state != NULL)
    compare_tokens (self, &old);
  mark_pieces (self);
}

void
muster_scene_set_look (MusterScene *self, MusterLook look)
{
  if (look == self->ground.look)
    return;

  self->ground.look = look;
  self->damage (MUSTER_NOWHERE, TRUE, self->data);
}

void
muster_scene_set_picture (MusterScene *self, MusterPicture *picture, const MusterBackdrop *backdrop)
{
  g_autoptr (MusterPicture) old = self->ground.picture;
  const MusterBackdrop *lie = &self->ground.backdrop;

  self->ground.picture = picture != NULL ? muster_picture_ref (picture) : NULL;
  if (picture == old && (picture == NULL || (lie->hex_width == backdrop->hex_width &&
                                             lie->row_height == backdrop->row_height &&
                                             lie->x == backdrop->x && lie->y == backdrop->y)))
    return;

  if (picture != NULL)
    self->ground.backdrop = (MusterBackdrop){ NULL, backdrop->hex_width, backdrop->row_height,
                                              backdrop->x, backdrop->y };
  self->damage (MUSTER_NOWHERE, TRUE, self->data);
}

void
muster_scene_set_selected (MusterScene *self, MusterPieceId id)
{
  self->selected = id;
  mark_pieces (self);
}

void
muster_scene_set_absent (MusterScene *self, MusterPieceId id)
{
  if (id == self->absent)
    return;

  damage_token (self, find_token (self, self->absent));
  damage_token (self, find_token (self, id));
  self->absent = id;
}

void
muster_scene_paint (const MusterScene *self, cairo_t *cr, const MusterGrid *grid)
{
  muster_marks_paint (self, cr, grid);
  muster_tokens_paint_except (self->state, &self->audience, self->absent, cr, grid,
                              self->ground.look);
}
