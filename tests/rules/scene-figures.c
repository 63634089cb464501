/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene.h"

#include "base/muster-enum.h"

/* Figures are gathered as text, by the names that scenes use. */
#define ADD(key, ...) g_hash_table_insert (figures, g_strdup (key), g_strdup_printf (__VA_ARGS__))
#define ADD_NUMBER(key, number) ADD (key, "%" G_GINT64_FORMAT, (gint64) (number))

static void
add_profile (GHashTable *figures, const MusterState *state, MusterPieceId id)
{
  g_autoptr (MusterProfile) profile = muster_profile_new (state, id);
  g_autoptr (GString) advice = g_string_new (profile->advice->len == 0 ? "none" : "");

  for (guint i = 0; i < profile->advice->len; i++)
    g_string_append (advice, g_ptr_array_index (profile->advice, i));
  ADD ("advice", "%s", advice->str);
}

static void
add_troops (GHashTable *figures, const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterRanks *ranks = muster_state_get_ranks (state, id);
  g_autoptr (GString) living = g_string_new (NULL);

  for (guint i = 0; i < piece->record->n_troops; i++)
    g_string_append_printf (living, "%s%d", i > 0 ? "+" : "", ranks[i].living);
  ADD ("living", "%s", living->str);
  ADD ("majority", "%s", muster_piece_get_majority (piece)->stats->name);
  g_hash_table_insert (figures, g_strdup ("each"),
                       muster_fixed_format (ranks[piece->majority].worth));
}

static void
add_piece (GHashTable *figures, const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  int initiative = 0;

  ADD_NUMBER ("strength", muster_piece_get_strength (piece));
  ADD_NUMBER (muster_state_has (state, MUSTER_FEATURE_TROOP_STRENGTH) ? "hp" : "br",
              muster_piece_get_strength (piece));
  ADD_NUMBER ("count", muster_piece_get_count (piece));
  ADD_NUMBER ("space", muster_state_get_space (state, id));
  ADD_NUMBER ("morale", muster_piece_get_morale (piece));
  ADD_NUMBER ("range", piece->rating.range);
  ADD_NUMBER ("ac", muster_piece_get_ac (piece));
  ADD_NUMBER ("speed", muster_state_get_rules (state)->get_allowance (state, id, FALSE));
  ADD ("initiative", "none");
  if (muster_state_get_initiative (state, id, &initiative))
    ADD_NUMBER ("initiative", initiative);
  if (muster_state_is_on_map (state, id))
    ADD ("at", "%s", muster_hex_name (piece->at).text);
  ADD ("hidden", "%s", muster_piece_has (piece, MUSTER_CONDITION_HIDDEN) ? "yes" : "no");
  ADD ("status", "%s", muster_enum_to_nick (MUSTER_TYPE_STATUS, piece->status));
  ADD ("facing", "%s", muster_enum_to_nick (MUSTER_TYPE_DIRECTION, piece->facing));
  ADD ("formation", "%s", muster_enum_to_nick (MUSTER_TYPE_FORMATION, piece->formation));
  ADD ("role", "%s", muster_enum_to_nick (MUSTER_TYPE_ROLE, piece->record->role));
  add_troops (figures, state, id);
  add_profile (figures, state, id);
}

static void
add_battle (GHashTable *figures, const MusterState *state)
{
  ADD_NUMBER ("round", state->round);
  ADD ("winner", "%s",
       state->winner >= 0             ? muster_state_get_side_name (state, state->winner)
       : state->winner == MUSTER_DRAW ? "draw"
                                      : "none");
  if (state->round > 0) {
    ADD ("turn", "%s", muster_state_get_name (state, state->turn.piece));
    ADD_NUMBER ("left", muster_state_get_movement_left (state));
  }
}

static char *
check_claim (GHashTable *figures, const char *claim)
{
  g_auto (GStrv) parts = g_strsplit_set (claim, "=~", 2);
  const char *figure = g_hash_table_lookup (figures, parts[0]);

  if (figure == NULL || parts[1] == NULL)
    return g_strdup_printf ("there is no figure “%s”", parts[0]);
  if (strchr (claim, '~') != NULL ? strstr (figure, parts[1]) != NULL
                                  : g_ascii_strcasecmp (figure, parts[1]) == 0)
    return NULL;
  return g_strdup_printf ("%s is %s", parts[0], figure);
}

char *
scene_check_figures (const MusterState *state, const char *claims)
{
  g_autoptr (GHashTable) figures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_auto (GStrv) words = NULL;
  MusterPieceId id;
  char *fault = NULL;

  g_assert_true (g_shell_parse_argv (claims, NULL, &words, NULL));

  id = muster_state_find (state, words[0], NULL);
  if (id != MUSTER_NOBODY)
    add_piece (figures, state, id);
  add_battle (figures, state);
  for (guint i = id != MUSTER_NOBODY; fault == NULL && words[i] != NULL; i++)
    fault = check_claim (figures, words[i]);
  return fault;
}
