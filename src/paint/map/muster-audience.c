/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-audience.h"

#include "base/muster-text.h"
#include "battle/muster-rules.h"

#include <glib/gi18n.h>

/* The last takes whatever is left. */
static const struct {
  double above;
  double shown;
  const char *label;
} bands[] = {
  { 0.9, 1, NC_ ("strength", "Fresh") },
  { 0.5, 0.7, NC_ ("strength", "Worn") },
  { 0.25, 0.4, NC_ ("strength", "Bloodied") },
  { 0, 0.15, NC_ ("strength", "Shattered") },
};

static guint
find_band (double share)
{
  guint band = 0;

  while (band < G_N_ELEMENTS (bands) - 1 && share <= bands[band].above)
    band++;
  return band;
}

const char *
muster_share_label (double share)
{
  return g_dpgettext2 (NULL, "strength", bands[find_band (share)].label);
}

double
muster_share_blur (double share)
{
  return bands[find_band (share)].shown;
}

double
muster_piece_get_share (const MusterPiece *piece)
{
  if (piece->rating.strength <= 0)
    return piece->strength < 0 ? 0 : 1;
  return CLAMP ((double) piece->strength / piece->rating.strength, 0, 1);
}

gboolean
muster_audience_sees (const MusterAudience *self, const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];

  if (self == NULL || !self->players)
    return TRUE;
  if (muster_piece_has (piece, MUSTER_CONDITION_HIDDEN))
    return FALSE;
  return piece->status != MUSTER_STATUS_EMBEDDED || muster_audience_sees (self, state, piece->host);
}

MusterDisclosure
muster_audience_get_disclosure (const MusterAudience *self, int side)
{
  if (self == NULL || !self->players || self->sides >> side & 1)
    return MUSTER_DISCLOSE_NUMBERS;
  return self->enemy_strength;
}

gint64
muster_audience_get_strength (const MusterAudience *self, const MusterState *state,
                              MusterPieceId id)
{
  gint64 strength = muster_piece_get_strength (&state->pieces[id]);
  g_autoptr (GArray) heroes = NULL;

  if (state->pieces[id].n_heroes == 0)
    return strength;

  heroes = muster_state_list_heroes (state, id);
  for (guint i = 0; i < heroes->len; i++) {
    MusterPieceId hero = g_array_index (heroes, MusterPieceId, i);

    if (!muster_audience_sees (self, state, hero))
      strength -= state->pieces[hero].lent;
  }
  return strength;
}

char *
muster_audience_format_strength (const MusterAudience *self, const MusterState *state,
                                 MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  MusterDisclosure disclosure = muster_audience_get_disclosure (self, piece->side);

  if (disclosure == MUSTER_DISCLOSE_NUMBERS)
    return muster_rules_format_strength (state->rules,
                                         muster_audience_get_strength (self, state, id));
  return g_strdup (disclosure == MUSTER_DISCLOSE_WORDS
                       ? muster_share_label (muster_piece_get_share (piece))
                       : "");
}

G_GNUC_PRINTF (2, 3)
static void
add (GString *text, const char *format, ...)
{
  g_autofree char *item = NULL;
  va_list arguments;

  va_start (arguments, format);
  item = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (*item != '\0')
    muster_text_join (text, ", ", item);
}

static void
describe_piece (const MusterAudience *self, const MusterState *state, MusterPieceId id,
                GString *text)
{
  const MusterPiece *piece = &state->pieces[id];
  g_autofree char *strength = muster_audience_format_strength (self, state, id);
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, id);

  add (text, "%s", muster_state_get_name (state, id));
  add (text, "%s", muster_state_get_side_name (state, piece->side));
  add (text, "%s", strength);
  for (guint i = 0; i < heroes->len; i++) {
    MusterPieceId hero = g_array_index (heroes, MusterPieceId, i);

    if (muster_audience_sees (self, state, hero))
      add (text, C_ ("a hero in a unit", "with %s"), muster_state_get_name (state, hero));
  }
  if (muster_state_has (state, MUSTER_FEATURE_FORMATIONS))
    add (text, "%s", muster_formation_label (piece->formation));
  if (muster_state_has (state, MUSTER_FEATURE_FACING))
    add (text, C_ ("a direction", "facing %s"), muster_direction_label (piece->facing));
  if (muster_piece_has (piece, MUSTER_CONDITION_DEFENDING))
    add (text, "%s", _ ("defending"));
  if (muster_piece_has (piece, MUSTER_CONDITION_GUARDING))
    add (text, "%s", _ ("on guard"));
  if (muster_piece_has (piece, MUSTER_CONDITION_HIDDEN))
    add (text, "%s", _ ("hidden"));
}

char *
muster_audience_describe_hex (const MusterAudience *self, const MusterState *state, MusterHex hex)
{
  GString *text;
  MusterCell cell;
  MusterPieceId id;

  g_return_val_if_fail (muster_map_contains (state->map, hex), NULL);

  text = g_string_new (muster_hex_name (hex).text);
  cell = muster_map_get (state->map, hex);
  id = muster_state_get_occupant (state, hex);
  add (text, "%s", muster_terrain_label (cell.terrain));
  if (cell.height > 0)
    add (text, _ ("height %d"), cell.height);
  if (cell.blows > 0)
    add (text, ngettext ("%d blow taken", "%d blows taken", cell.blows), cell.blows);
  if (id != MUSTER_NOBODY && muster_audience_sees (self, state, id))
    describe_piece (self, state, id, text);
  return g_string_free (text, FALSE);
}
