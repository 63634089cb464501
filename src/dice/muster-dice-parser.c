/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-dice-private.h"

#include "base/muster-error.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* expression = product { ("+" | "-") product }
 * product    = factor { ("*" | "/") factor }
 * factor     = ["+" | "-"] (number | dice { modifier } | "(" expression ")") { label | lean } */

#define MAX_LENGTH 200000 /* room for MUSTER_MAX_DICE terms */
#define MAX_MODIFIERS 16
#define MAX_QUOTED 20 /* characters of the text that an error repeats */

typedef struct {
  const char *text;
  const char *at; /* never at a space */
  MusterDice *dice;
  int *link; /* where the next token in postfix order is to be noted */
  int n_dice;
  int depth;
  MusterTerm *last_d20;
  GError **error;
} Parser;

typedef struct {
  const char *word;
  MusterTokenKind kind;
} Word;

static gboolean parse_expression (Parser *parser);

static gboolean G_GNUC_PRINTF (4, 5)
    fail (Parser *parser, const char *where, MusterError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  g_autofree char *quoted =
      g_utf8_substring (where, 0, MIN (g_utf8_strlen (where, -1), MAX_QUOTED));
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (*where == '\0')
    /* Translators: the last part is the cause, a whole sentence. */
    g_set_error (parser->error, MUSTER_ERROR, code, _ ("At the end, character %ld: %s"),
                 g_utf8_pointer_to_offset (parser->text, where) + 1, cause);
  else
    /* Translators: the text from that character on, then the cause, a whole sentence. */
    g_set_error (parser->error, MUSTER_ERROR, code, _ ("At character %ld, “%s”: %s"),
                 g_utf8_pointer_to_offset (parser->text, where) + 1, quoted, cause);
  return FALSE;
}

static inline gboolean
is_space (const char *at)
{
  return (guchar) *at < 0x80 ? g_ascii_isspace (*at) : g_unichar_isspace (g_utf8_get_char (at));
}

static inline void
move_to (Parser *parser, const char *at)
{
  while (is_space (at))
    at = g_utf8_next_char (at);
  parser->at = at;
}

/* @word is in lower case. */
static inline gboolean
accept (Parser *parser, const char *word)
{
  const char *at = parser->at;

  for (; *word != '\0'; word++, at++)
    if (*at != *word && !(g_ascii_isupper (*at) && *at - 'A' + 'a' == *word))
      return FALSE;

  move_to (parser, at);
  return TRUE;
}

/* Every token takes at least one byte of the text, so there is always room. */
static MusterToken *
add_token (Parser *parser, MusterTokenKind kind, const char *where)
{
  MusterToken *token = &parser->dice->tokens[parser->dice->n_tokens++];

  *token = (MusterToken){ .kind = kind, .offset = (int) (where - parser->text), .next = -1 };
  return token;
}

/* @words: ends with an empty entry */
static inline MusterToken *
accept_token (Parser *parser, const Word *words)
{
  const char *start = parser->at;

  for (; *start != '\0' && words->word != NULL; words++)
    if (accept (parser, words->word))
      return add_token (parser, words->kind, start);

  return NULL;
}

static void
link_token (Parser *parser, MusterToken *token)
{
  *parser->link = (int) (token - parser->dice->tokens);
  parser->link = &token->next;
}

/* Leaves @value alone where there is no number. One that is too large reads as just too large. */
static inline gboolean
accept_number (Parser *parser, gint64 *value)
{
  const char *at = parser->at;
  gint64 number = 0;

  if (!g_ascii_isdigit (*at))
    return FALSE;

  for (; g_ascii_isdigit (*at); at++)
    number = MIN (number * 10 + (*at - '0'), MUSTER_MAX_TOTAL + 1);

  *value = number;
  move_to (parser, at);
  return TRUE;
}

static gboolean
count_dice (Parser *parser, const char *where, gint64 count)
{
  if (count > MUSTER_MAX_DICE - parser->n_dice)
    return fail (parser, where, MUSTER_ERROR_LIMIT,
                 _ ("Too many dice. The limit is %d in one roll."), MUSTER_MAX_DICE);

  parser->n_dice += (int) count;
  return TRUE;
}

static gboolean
parse_selection (Parser *parser, MusterTerm *term, MusterToken *modifier, const char *where)
{
  MusterKept left = muster_term_get_kept (term, muster_term_get_most_dice (term));
  gboolean keeps = modifier->kind <= MUSTER_TOKEN_KEEP_LOWEST;
  int n_left = left.high - left.low;

  modifier->value = 1;
  accept_number (parser, &modifier->value);
  term->selects = TRUE;

  if (keeps ? modifier->value == 0 : modifier->value >= n_left)
    return fail (parser, where, MUSTER_ERROR_INVALID, _ ("This would leave no dice to add up."));
  if (modifier->value > n_left)
    return fail (parser, where, MUSTER_ERROR_INVALID,
                 _ ("This keeps more dice than there are. Keep %d at most."), n_left);
  return TRUE;
}

static gboolean
parse_face (Parser *parser, MusterToken *modifier, int highest)
{
  const char *where = parser->at;

  if (!accept_number (parser, &modifier->value) || modifier->value < 1 || modifier->value > highest)
    return fail (parser, where, MUSTER_ERROR_INVALID, _ ("A face from 1 to %d must come here."),
                 highest);
  return TRUE;
}

static gboolean
parse_explosion (Parser *parser, MusterTerm *term, const char *where)
{
  if (term->faces == 1)
    return fail (parser, where, MUSTER_ERROR_INVALID,
                 _ ("A die with one face would explode for ever."));
  if (term->explodes)
    return fail (parser, where, MUSTER_ERROR_INVALID, _ ("These dice already explode."));

  term->explodes = TRUE;
  return TRUE;
}

static gboolean
parse_modifier (Parser *parser, MusterTerm *term, MusterToken *modifier)
{
  const char *where = parser->text + modifier->offset;

  if (term->n_modifiers == MAX_MODIFIERS)
    return fail (parser, where, MUSTER_ERROR_LIMIT,
                 _ ("Too many modifiers. The limit is %d on the same dice."), MAX_MODIFIERS);

  switch (modifier->kind) {
  case MUSTER_TOKEN_MIN:
  case MUSTER_TOKEN_MAX:
    return parse_face (parser, modifier, MUSTER_MAX_FACES);
  case MUSTER_TOKEN_REROLL:
    return parse_face (parser, modifier, term->faces);
  case MUSTER_TOKEN_EXPLODE:
    return parse_explosion (parser, term, where);
  default:
    return parse_selection (parser, term, modifier, where);
  }
}

static gboolean
is_at_lean (const Parser *parser)
{
  Parser ahead = *parser;

  return accept (&ahead, "adv") || accept (&ahead, "dis");
}

/* It belongs to the last d20 before it, so that "1d20 + 5 adv" reads as people mean it. */
static gboolean
parse_lean (Parser *parser)
{
  const char *where = parser->at;
  MusterTerm *term = parser->last_d20;

  if (term == NULL || term->count != 1 || term->selects)
    return fail (parser, where, MUSTER_ERROR_INVALID,
                 _ ("Advantage and disadvantage must follow a roll of one d20."));
  if (!term->advantage && !term->disadvantage && !count_dice (parser, where, 1))
    return FALSE;

  if (accept (parser, "adv"))
    term->advantage = TRUE;
  else
    term->disadvantage = accept (parser, "dis");
  return TRUE;
}

static gboolean
parse_modifiers (Parser *parser, MusterTerm *term)
{
  static const Word words[] = {
    { "kh", MUSTER_TOKEN_KEEP_HIGHEST },
    { "kl", MUSTER_TOKEN_KEEP_LOWEST },
    { "k", MUSTER_TOKEN_KEEP_HIGHEST },
    { "dh", MUSTER_TOKEN_DROP_HIGHEST },
    { "dl", MUSTER_TOKEN_DROP_LOWEST },
    { "d", MUSTER_TOKEN_DROP_LOWEST },
    { "min", MUSTER_TOKEN_MIN },
    { "max", MUSTER_TOKEN_MAX },
    { "ro", MUSTER_TOKEN_REROLL },
    { "!", MUSTER_TOKEN_EXPLODE },
    { NULL },
  };
  MusterToken *modifier;

  while (!is_at_lean (parser) && (modifier = accept_token (parser, words)) != NULL) {
    if (!parse_modifier (parser, term, modifier))
      return FALSE;
    term->n_modifiers++;
  }

  return TRUE;
}

static gboolean
parse_dice (Parser *parser, const char *start, gint64 count)
{
  const char *where = parser->at;
  gint64 faces = 100;
  MusterTerm *term;

  if (count == 0)
    return fail (parser, start, MUSTER_ERROR_INVALID, _ ("Roll at least one die."));
  if (!count_dice (parser, start, count))
    return FALSE;
  if (!accept_number (parser, &faces) && !accept (parser, "%"))
    return fail (parser, where, MUSTER_ERROR_INVALID,
                 _ ("The number of faces must come here, as in 2d6."));
  if (faces == 0)
    return fail (parser, where, MUSTER_ERROR_INVALID, _ ("A die needs at least one face."));
  if (faces > MUSTER_MAX_FACES)
    return fail (parser, where, MUSTER_ERROR_LIMIT, _ ("Too many faces. The limit is %d on a die."),
                 MUSTER_MAX_FACES);

  term = add_token (parser, MUSTER_TOKEN_DICE, start);
  term->count = (int) count;
  term->faces = (int) faces;
  link_token (parser, term);
  if (faces == 20)
    parser->last_d20 = term;

  return parse_modifiers (parser, term);
}

static gboolean
parse_brackets (Parser *parser, const char *start)
{
  if (++parser->depth > MUSTER_MAX_BRACKETS)
    return fail (parser, start, MUSTER_ERROR_LIMIT, _ ("Too many brackets. The limit is %d deep."),
                 MUSTER_MAX_BRACKETS);

  add_token (parser, MUSTER_TOKEN_OPEN, start);
  if (!parse_expression (parser))
    return FALSE;
  if (!accept (parser, ")"))
    return fail (parser, parser->at, MUSTER_ERROR_INVALID, _ ("A closing bracket must come here."));

  add_token (parser, MUSTER_TOKEN_CLOSE, start);
  parser->depth--;
  return TRUE;
}

static gboolean
fail_too_large (Parser *parser, const char *where)
{
  return fail (parser, where, MUSTER_ERROR_LIMIT, _ ("Too large. The limit for a total is %s."),
               muster_number (MUSTER_MAX_TOTAL).text);
}

static gboolean
parse_operand (Parser *parser)
{
  const char *start = parser->at;
  gint64 value = 1;
  gboolean has_number = accept_number (parser, &value);
  MusterToken *number;

  if (!is_at_lean (parser) && accept (parser, "d"))
    return parse_dice (parser, start, value);
  if (!has_number && accept (parser, "("))
    return parse_brackets (parser, start);
  if (!has_number)
    return fail (parser, start, MUSTER_ERROR_INVALID,
                 _ ("A number, or dice such as 2d6, must come here."));
  if (value > MUSTER_MAX_TOTAL)
    return fail_too_large (parser, start);

  number = add_token (parser, MUSTER_TOKEN_NUMBER, start);
  number->value = value;
  link_token (parser, number);
  return TRUE;
}

static void
add_words (Parser *parser, MusterTokenKind kind, const char *end)
{
  char *words = g_strndup (parser->at + 1, end - parser->at - 1);

  add_token (parser, kind, parser->at)->words = g_strstrip (words);
}

static gboolean
parse_label (Parser *parser)
{
  const char *end = strchr (parser->at, ']');

  if (end == NULL)
    return fail (parser, parser->at, MUSTER_ERROR_INVALID, _ ("This label needs a closing “]”."));

  add_words (parser, MUSTER_TOKEN_LABEL, end);
  move_to (parser, end + 1);
  return TRUE;
}

static MusterToken *
accept_minus (Parser *parser, MusterTokenKind kind)
{
  const char *start = parser->at;

  if (accept (parser, "-") || accept (parser, "−") || accept (parser, "–"))
    return add_token (parser, kind, start);
  return NULL;
}

static gboolean
parse_factor (Parser *parser)
{
  MusterToken *sign = accept (parser, "+") ? NULL : accept_minus (parser, MUSTER_TOKEN_NEGATE);

  if (!parse_operand (parser))
    return FALSE;
  if (sign != NULL)
    link_token (parser, sign);

  while (*parser->at == '[' || is_at_lean (parser))
    if (!(*parser->at == '[' ? parse_label (parser) : parse_lean (parser)))
      return FALSE;

  return TRUE;
}

static gboolean
parse_product (Parser *parser)
{
  static const Word words[] = {
    { "*", MUSTER_TOKEN_MULTIPLY },
    { "x", MUSTER_TOKEN_MULTIPLY },
    { "×", MUSTER_TOKEN_MULTIPLY },
    { "/", MUSTER_TOKEN_DIVIDE },
    { NULL },
  };
  MusterToken *operation = NULL;

  do {
    if (!parse_factor (parser))
      return FALSE;
    if (operation != NULL)
      link_token (parser, operation);
  } while ((operation = accept_token (parser, words)) != NULL);

  return TRUE;
}

static gboolean
parse_expression (Parser *parser)
{
  static const Word plus[] = { { "+", MUSTER_TOKEN_ADD }, { NULL } };
  MusterToken *operation = NULL;

  do {
    if (!parse_product (parser))
      return FALSE;
    if (operation != NULL)
      link_token (parser, operation);
  } while ((operation = accept_token (parser, plus)) != NULL ||
           (operation = accept_minus (parser, MUSTER_TOKEN_SUBTRACT)) != NULL);

  return TRUE;
}

static gboolean
parse_all (Parser *parser)
{
  const MusterToken *unsafe;

  move_to (parser, parser->text);
  if (!parse_expression (parser))
    return FALSE;

  if (*parser->at == '#')
    add_words (parser, MUSTER_TOKEN_COMMENT, parser->at + strlen (parser->at));
  else if (*parser->at != '\0')
    return fail (parser, parser->at, MUSTER_ERROR_INVALID,
                 _ ("This is not dice notation. Put words in [square brackets] or after #."));

  unsafe = muster_dice_measure (parser->dice);
  if (unsafe == NULL)
    return TRUE;
  if (unsafe->kind == MUSTER_TOKEN_DIVIDE)
    return fail (parser, parser->text + unsafe->offset, MUSTER_ERROR_INVALID,
                 _ ("This could divide by zero."));
  return fail_too_large (parser, parser->text + unsafe->offset);
}

MusterDice *
muster_dice_parse (const char *text, GError **error)
{
  g_autoptr (MusterDice) dice = NULL;
  gsize length;

  g_return_val_if_fail (text != NULL, NULL);

  length = strlen (text);
  if (length > MAX_LENGTH) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("These dice are too long. The limit is %d bytes."), MAX_LENGTH);
    return NULL;
  }
  if (!muster_text_check (text, length, error))
    return NULL;

  dice = muster_dice_alloc (length);
  if (!parse_all (&(Parser){ .text = text, .dice = dice, .link = &dice->first, .error = error }))
    return NULL;

  return g_steal_pointer (&dice);
}
