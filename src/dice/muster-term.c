/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-term.h"

int
muster_term_get_most_dice (const MusterTerm *term)
{
  int thrown = muster_term_get_thrown (term);

  return term->explodes ? 8 * thrown + 1000 : thrown;
}

gboolean
muster_term_rerolls (const MusterTerm *term, int face)
{
  for (int i = 1; i <= term->n_modifiers; i++)
    if (term[i].kind == MUSTER_TOKEN_REROLL && term[i].value == face)
      return TRUE;

  return FALSE;
}

int
muster_term_clamp (const MusterTerm *term, int face)
{
  for (int i = 1; i <= term->n_modifiers; i++) {
    if (term[i].kind == MUSTER_TOKEN_MIN)
      face = MAX (face, (int) term[i].value);
    else if (term[i].kind == MUSTER_TOKEN_MAX)
      face = MIN (face, (int) term[i].value);
  }

  return face;
}

static void
select_dice (MusterKept *kept, MusterTokenKind kind, gint64 wanted)
{
  int count = (int) MIN (wanted, kept->high - kept->low);

  if (kind == MUSTER_TOKEN_KEEP_HIGHEST)
    kept->low = kept->high - count;
  else if (kind == MUSTER_TOKEN_KEEP_LOWEST)
    kept->high = kept->low + count;
  else if (kind == MUSTER_TOKEN_DROP_HIGHEST)
    kept->high -= count;
  else if (kind == MUSTER_TOKEN_DROP_LOWEST)
    kept->low += count;
}

MusterKept
muster_term_get_kept (const MusterTerm *term, int n_dice)
{
  MusterKept kept = { 0, n_dice };

  for (int i = 1; i <= term->n_modifiers; i++)
    select_dice (&kept, term[i].kind, term[i].value);

  if (muster_term_leans (term))
    select_dice (&kept, term->advantage ? MUSTER_TOKEN_KEEP_HIGHEST : MUSTER_TOKEN_KEEP_LOWEST,
                 term->count);

  return kept;
}
