/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-terminal.h"

#include "battle/muster-rules.h"
#include "battle/muster-survivors.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

/* A failure to write stays with the stream, and main() looks for it at the end. */
static void
write_plain (FILE *stream, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) plain = g_string_sized_new (strlen (valid));

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);

    g_string_append_unichar (plain, g_unichar_iscntrl (letter) && letter != '\n' ? ' ' : letter);
  }

  (void) fputs (plain->str, stream);
}

static void
print_result (const char *text)
{
  write_plain (stdout, text);
}

static void
print_fault (const char *text)
{
  (void) fflush (stdout);
  write_plain (stderr, text);
}

void
muster_terminal_init (void)
{
  g_set_print_handler (print_result);
  g_set_printerr_handler (print_fault);
}

void
muster_terminal_write (const char *text)
{
  (void) fputs (text, stdout);
}

static int
count_columns (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);

    width += g_unichar_iszerowidth (letter) ? 0 : 1 + g_unichar_iswide (letter);
  }

  return width;
}

static void
print_row (GStrv cells, const int *widths)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; cells[i] != NULL; i++)
    g_string_append_printf (line, "  %s%*s", cells[i], widths[i] - count_columns (cells[i]), "");
  g_print ("%s\n", g_strchomp (line->str));
}

void
muster_terminal_print_table (const MusterRuleTable *table)
{
  GPtrArray *rows = table->rows;
  int *widths = g_new0 (int, rows->len > 0 ? g_strv_length (rows->pdata[0]) : 1);

  for (guint row = 0; row < rows->len; row++) {
    GStrv cells = g_ptr_array_index (rows, row);

    for (guint i = 0; cells[i] != NULL; i++)
      widths[i] = MAX (widths[i], count_columns (cells[i]));
  }

  if (*table->title != '\0')
    g_print ("%s\n", table->title);
  for (guint row = 0; row < rows->len; row++)
    print_row (g_ptr_array_index (rows, row), widths);
  if (table->note != NULL)
    g_print ("  %s\n", table->note);
  g_free (widths);
}

static void
add_piece (MusterRuleTable *table, const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  g_autofree char *strength =
      muster_rules_format_strength (state->rules, muster_piece_get_strength (piece));
  g_autofree char *living =
      g_strdup_printf (ngettext ("%d living", "%d living", muster_piece_get_count (piece)),
                       muster_piece_get_count (piece));
  g_autofree char *place = NULL;

  if (piece->status != MUSTER_STATUS_ACTIVE)
    place = muster_survivors_describe_fate (state, id);
  else if (muster_state_has (state, MUSTER_FEATURE_FACING))
    /* Translators: "C3, facing east" */
    place = g_strdup_printf (_ ("%s, facing %s"), muster_hex_name (piece->at).text,
                             muster_direction_label (piece->facing));
  else
    place = g_strdup (muster_hex_name (piece->at).text);

  muster_rule_table_add_row (table, piece->record->name, strength, living, place, NULL);
}

static void
print_standing (const MusterState *state)
{
  if (state->round == 0)
    g_print ("%s\n", _ ("The battle has not begun."));
  else if (state->winner == MUSTER_DRAW)
    g_print (_ ("A draw in round %d.\n"), state->round);
  else if (state->winner != MUSTER_UNDECIDED)
    g_print (_ ("%s won in round %d.\n"), muster_state_get_side_name (state, state->winner),
             state->round);
  else
    g_print (_ ("Round %d: %s to act.\n"), state->round,
             muster_state_get_name (state, state->turn.piece));
}

void
muster_terminal_print_state (const MusterState *state)
{
  for (int side = 0; side < (int) state->sides->len; side++) {
    g_autoptr (MusterRuleTable) table =
        muster_rule_table_new (muster_state_get_side_name (state, side), NULL);

    for (MusterPieceId id = 0; id < (MusterPieceId) state->n_pieces; id++)
      if (state->pieces[id].side == side)
        add_piece (table, state, id);
    muster_terminal_print_table (table);
  }

  print_standing (state);
}
