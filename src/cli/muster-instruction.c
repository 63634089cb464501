/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-words.h"

#include "cli/muster-house-words.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each of these reads one part of an order. Those that begin with maybe_ read nothing unless their
 * keyword comes next. */
typedef gboolean (*ReadFunc) (MusterWords *words);

static gboolean
read_piece (MusterWords *words)
{
  return muster_words_take_piece (words, &words->order.piece);
}

static gboolean
read_target (MusterWords *words)
{
  return muster_words_take_piece (words, &words->order.target);
}

static gboolean
read_hex (MusterWords *words)
{
  return muster_words_take_hex (words, &words->order.hex);
}

/* No keyword has a digit in it, and every hex has. */
static gboolean
read_hexes (MusterWords *words)
{
  MusterHex hex;

  words->hexes = g_array_new (FALSE, FALSE, sizeof (MusterHex));
  do {
    if (!muster_words_take_hex (words, &hex))
      return FALSE;
    g_array_append_val (words->hexes, hex);
  } while (*words->next != NULL && strpbrk (*words->next, "0123456789") != NULL);

  words->order.hexes = &g_array_index (words->hexes, MusterHex, 0);
  words->order.n_hexes = words->hexes->len;
  return TRUE;
}

static gboolean
read_direction (MusterWords *words)
{
  return muster_words_take_enum (words, MUSTER_TYPE_DIRECTION, (int *) &words->order.direction);
}

static gboolean
read_formation (MusterWords *words)
{
  return muster_words_take_enum (words, MUSTER_TYPE_FORMATION, (int *) &words->order.formation);
}

static gboolean
read_amount (MusterWords *words)
{
  return muster_words_take_amount (words, -MUSTER_MAX_STRENGTH, MUSTER_MAX_STRENGTH,
                                   &words->order.amount);
}

static gboolean
read_text (MusterWords *words)
{
  if (muster_words_take (words) == NULL)
    return FALSE;

  words->order.text = words->text = g_strjoinv (" ", words->next - 1);
  words->next += g_strv_length (words->next);
  return TRUE;
}

static gboolean
read_leanings (MusterWords *words)
{
  while (*words->next != NULL)
    if (!muster_words_take_leaning (words))
      return FALSE;

  return TRUE;
}

static gboolean
maybe_with (MusterWords *words)
{
  return !muster_words_accept (words, "with") ||
         (words->order.text = muster_words_take (words)) != NULL;
}

static gboolean
maybe_before (MusterWords *words)
{
  return !muster_words_accept (words, "before") || read_target (words);
}

static gboolean
maybe_at (MusterWords *words)
{
  return !muster_words_accept (words, "at") || read_hex (words);
}

static gboolean
maybe_group (MusterWords *words)
{
  MusterPieceId id = words->order.piece;

  words->order.troop = words->scope->state->pieces[id].majority;
  return !muster_words_accept (words, "group") || muster_words_take_troop (words, id);
}

static gboolean
maybe_because (MusterWords *words)
{
  return !muster_words_accept (words, "because") || read_text (words);
}

static gboolean
read_ground (MusterWords *words)
{
  MusterOrder *order = &words->order;

  order->terrain = order->height = MUSTER_UNCHANGED;
  if (muster_words_accept (words, "terrain") &&
      !muster_words_take_enum (words, MUSTER_TYPE_TERRAIN, &order->terrain))
    return FALSE;
  if (order->terrain != MUSTER_UNCHANGED && *words->next == NULL)
    return TRUE;

  return muster_words_take_keyword (words, "height") &&
         muster_words_take_int (words, 0, MUSTER_MAX_HEIGHT, &order->height);
}

static gboolean
read_house (MusterWords *words)
{
  const char *key = muster_words_take (words);
  const char *value = key != NULL ? muster_words_take (words) : NULL;

  words->house = words->scope->state->house;
  words->order.house = &words->house;
  return value != NULL && muster_house_rules_set_word (&words->house, key, value, words->error);
}

static gboolean
read_auto (MusterWords *words)
{
  MusterStintKind kind = MUSTER_STINT_TURN;
  int rounds = 0;

  if (muster_words_accept (words, "side"))
    kind = MUSTER_STINT_SIDE;
  else if (muster_words_accept (words, "until-hero"))
    kind = MUSTER_STINT_UNTIL_HERO;
  else if (muster_words_accept (words, "battle"))
    kind = MUSTER_STINT_BATTLE;
  else if (muster_words_accept (words, "rounds"))
    kind = MUSTER_STINT_ROUNDS;

  if (kind == MUSTER_STINT_ROUNDS && !muster_words_take_int (words, 1, MUSTER_MAX_ROUNDS, &rounds))
    return FALSE;

  if (muster_state_is_in_play (words->scope->state))
    words->instruction->stint = muster_stint_begin (words->scope->state, kind, rounds);
  return TRUE;
}

typedef struct {
  const char *usage; /* starts with the word that names it */
  MusterInstructionKind kind;
  MusterOrderKind order;
  ReadFunc parts[5];
} Verb;

#define ORDER(name) MUSTER_INSTRUCTION_ORDER, MUSTER_ORDER_##name

static const Verb verbs[] = {
  { "move HEX [HEX...] [LEANING...]", ORDER (MOVE), { read_hexes, read_leanings } },
  { "attack UNIT [with ATTACK] [LEANING...]",
    ORDER (ATTACK),
    { read_target, maybe_with, read_leanings } },
  { "dash", ORDER (DASH) },
  { "defend", ORDER (DEFEND) },
  { "disengage [LEANING...]", ORDER (DISENGAGE), { read_leanings } },
  { "guard", ORDER (GUARD) },
  { "face DIRECTION", ORDER (FACE), { read_direction } },
  { "formation skirmish|open|close", ORDER (FORMATION), { read_formation } },
  { "breakthrough UNIT [LEANING...]", ORDER (BREAKTHROUGH), { read_target, read_leanings } },
  { "batter HEX", ORDER (BATTER), { read_hex } },
  { "area UNIT [with ACTION] [by HERO] [group CREATURE] [caught N] [damage DICE] [type TYPE] "
    "[save ABILITY DC half|none] [nonmagical] [as NAME] [LEANING...]",
    ORDER (AREA),
    { muster_words_read_area } },
  { "join UNIT", ORDER (JOIN), { read_target } },
  { "leave HERO HEX", ORDER (LEAVE), { read_piece, read_hex } },
  { "end", ORDER (END) },
  { "auto [side|until-hero|battle|rounds N]", MUSTER_INSTRUCTION_AUTO, 0, { read_auto } },
  { "undo", MUSTER_INSTRUCTION_UNDO },
  { "redo", MUSTER_INSTRUCTION_REDO },
  { "start", ORDER (START) },
  { "place UNIT HEX", ORDER (PLACE), { read_piece, read_hex } },
  { "turn UNIT DIRECTION", ORDER (TURN), { read_piece, read_direction } },
  { "set-formation UNIT skirmish|open|close",
    ORDER (SET_FORMATION),
    { read_piece, read_formation } },
  { "embed HERO UNIT", ORDER (EMBED), { read_piece, read_target } },
  { "initiative UNIT N", ORDER (INITIATIVE), { read_piece, read_amount } },
  { "reorder UNIT [before UNIT]", ORDER (REORDER), { read_piece, maybe_before } },
  { "strength UNIT CHANGE [because REASON]",
    ORDER (STRENGTH),
    { read_piece, read_amount, maybe_because } },
  { "kill UNIT N [group CREATURE] [because REASON]",
    ORDER (KILL),
    { read_piece, read_amount, maybe_group, maybe_because } },
  { "morale UNIT RUNGS [because REASON]",
    ORDER (MORALE),
    { read_piece, read_amount, maybe_because } },
  { "remove UNIT [because REASON]", ORDER (REMOVE), { read_piece, maybe_because } },
  { "restore UNIT [at HEX] [because REASON]",
    ORDER (RESTORE),
    { read_piece, maybe_at, maybe_because } },
  { "reinforce SIDE (N CREATURE [as NAME] | UNIT from FILE) at HEX [facing DIRECTION]",
    ORDER (REINFORCE),
    { muster_words_read_reinforcement } },
  { "hide UNIT", ORDER (HIDE), { read_piece } },
  { "reveal UNIT", ORDER (REVEAL), { read_piece } },
  { "paint HEX [HEX...] [terrain TERRAIN] [height N]", ORDER (PAINT), { read_hexes, read_ground } },
  { "house KEY VALUE", ORDER (HOUSE_RULES), { read_house } },
  { "note TEXT", ORDER (NOTE), { read_text } },
  { "draw", ORDER (DRAW) },
};

static const Verb *
find_verb (const char *word)
{
  for (const Verb *verb = verbs; verb < verbs + G_N_ELEMENTS (verbs); verb++) {
    gsize length = strcspn (verb->usage, " ");

    if (strlen (word) == length && g_ascii_strncasecmp (word, verb->usage, length) == 0)
      return verb;
  }

  return NULL;
}

static gboolean
read_line (MusterWords *words)
{
  const char *word = *words->next++;
  const Verb *verb = find_verb (word);

  if (verb == NULL)
    return muster_words_fail (words, _ ("“%s” is not an order. For a list: muster-cli play --help"),
                              word);

  words->usage = verb->usage;
  words->order = (MusterOrder){
    .kind = verb->order, .piece = MUSTER_NOBODY, .target = MUSTER_NOBODY, .hex = MUSTER_NOWHERE
  };
  for (const ReadFunc *part = verb->parts; *part != NULL; part++)
    if (!(*part) (words))
      return FALSE;
  if (!muster_words_finish (words))
    return FALSE;

  words->instruction->kind = verb->kind;
  if (verb->kind == MUSTER_INSTRUCTION_ORDER)
    words->instruction->order = muster_order_copy (&words->order);
  return TRUE;
}

gboolean
muster_instruction_parse (MusterInstruction *self, const char *line, const MusterScope *scope,
                          GError **error)
{
  g_auto (MusterWords) words = { .scope = scope, .error = error, .instruction = self };
  g_autofree char *stripped = g_strstrip (g_strdup (line));
  g_autoptr (GError) fault = NULL;
  g_auto (GStrv) split = NULL;

  *self = (MusterInstruction){ MUSTER_INSTRUCTION_NOTHING };
  if (!g_utf8_validate (line, -1, NULL))
    return muster_words_fail (&words, _ ("This is not UTF-8. Save the orders as UTF-8 text."));

  if (!g_shell_parse_argv (stripped, NULL, &split, &fault))
    return fault->code == G_SHELL_ERROR_EMPTY_STRING ||
           muster_words_fail (&words, "%s", fault->message);

  words.next = split;
  return read_line (&words);
}

void
muster_instruction_clear (MusterInstruction *self)
{
  g_clear_pointer (&self->order, muster_order_free);
}

char *
muster_instruction_list_usage (void)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    g_string_append_printf (text, "  %s\n", verbs[i].usage);
  return g_string_free (text, FALSE);
}
