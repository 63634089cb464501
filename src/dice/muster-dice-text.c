/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-dice-private.h"

static const struct {
  const char *terse;
  const char *spaced;
} signs[] = {
  [MUSTER_TOKEN_NEGATE] = { "-", "−" },     [MUSTER_TOKEN_ADD] = { "+", " + " },
  [MUSTER_TOKEN_SUBTRACT] = { "-", " − " }, [MUSTER_TOKEN_MULTIPLY] = { "*", " × " },
  [MUSTER_TOKEN_DIVIDE] = { "/", " / " },   [MUSTER_TOKEN_OPEN] = { "(", "(" },
  [MUSTER_TOKEN_CLOSE] = { ")", ")" },
};

static const char *const modifier_words[] = {
  [MUSTER_TOKEN_KEEP_HIGHEST] = "kh", [MUSTER_TOKEN_KEEP_LOWEST] = "kl",
  [MUSTER_TOKEN_DROP_HIGHEST] = "dh", [MUSTER_TOKEN_DROP_LOWEST] = "dl",
  [MUSTER_TOKEN_MIN] = "min",         [MUSTER_TOKEN_MAX] = "max",
  [MUSTER_TOKEN_REROLL] = "ro",
};

static void
write_term (GString *text, const MusterTerm *term, gboolean spaced)
{
  g_string_append_printf (text, "%dd%d", term->count == 1 ? 1 : muster_term_get_thrown (term),
                          term->faces);

  for (int i = 1; i <= term->n_modifiers; i++) {
    if (term[i].kind == MUSTER_TOKEN_EXPLODE)
      g_string_append_c (text, '!');
    else
      g_string_append_printf (text, "%s%d", modifier_words[term[i].kind], (int) term[i].value);
  }

  if (!muster_term_leans (term))
    return;

  /* A d20 that a critical hit has doubled can no longer be written with a word. */
  if (term->count > 1)
    g_string_append_printf (text, "%s%d", term->advantage ? "kh" : "kl", term->count);
  else
    g_string_append_printf (text, "%s%s", spaced ? " " : "", term->advantage ? "adv" : "dis");
}

static void
write_token (GString *text, const MusterToken *token, gboolean spaced)
{
  switch (token->kind) {
  case MUSTER_TOKEN_NUMBER:
    g_string_append_printf (text, "%" G_GINT64_FORMAT, token->value);
    break;
  case MUSTER_TOKEN_DICE:
    write_term (text, token, spaced);
    break;
  case MUSTER_TOKEN_LABEL:
    if (spaced)
      g_string_append_printf (text, " [%s]", token->words);
    break;
  case MUSTER_TOKEN_COMMENT:
    if (spaced)
      g_string_append_printf (text, " # %s", token->words);
    break;
  default:
    g_string_append (text, spaced ? signs[token->kind].spaced : signs[token->kind].terse);
  }
}

static char *
write_tokens (const MusterDice *self, gboolean spaced, const GPtrArray *throws)
{
  GString *text = g_string_new (NULL);
  guint n_terms = 0;

  for (int i = 0; i < self->n_tokens; i += 1 + self->tokens[i].n_modifiers) {
    write_token (text, &self->tokens[i], spaced);
    if (throws != NULL && self->tokens[i].kind == MUSTER_TOKEN_DICE)
      g_string_append_printf (text, " (%s)", (const char *) throws->pdata[n_terms++]);
  }

  return g_string_free (text, FALSE);
}

char *
muster_dice_write (const MusterDice *self, const GPtrArray *throws)
{
  return write_tokens (self, TRUE, throws);
}

char *
muster_dice_format (const MusterDice *self)
{
  return write_tokens (self, TRUE, NULL);
}

const char *
muster_dice_get_text (const MusterDice *self)
{
  char **text = (char **) &self->text;

  if (g_once_init_enter (text))
    g_once_init_leave (text, write_tokens (self, FALSE, NULL));

  return *text;
}
