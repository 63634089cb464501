/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-error.h"
#include "paint/paper/muster-draft.h"
#include "paint/paper/muster-paper-private.h"

#include <glib/gi18n.h>

static const struct {
  const char *label;
  gboolean needs_battle;
  void (*lay_out) (MusterDraft *draft);
} kinds[] = {
  [MUSTER_PAPER_CARDS] = { N_ ("Cards"), FALSE, muster_draft_add_cards },
  [MUSTER_PAPER_ROSTER] = { N_ ("Roster"), FALSE, muster_draft_add_roster },
  [MUSTER_PAPER_TOKENS] = { N_ ("Tokens"), FALSE, muster_draft_add_tokens },
  [MUSTER_PAPER_MAP] = { N_ ("Map"), TRUE, muster_draft_add_map },
  [MUSTER_PAPER_REPORT] = { N_ ("Battle Report"), TRUE, muster_draft_add_report },
};

static void
draft_clear (MusterDraft *draft)
{
  g_array_unref (draft->pieces);
  g_ptr_array_unref (draft->rule_sets);
  g_ptr_array_unref (draft->pages);
  g_ptr_array_unref (draft->pictures);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterDraft, draft_clear)

static GPtrArray *
choose_rule_sets (const MusterSubject *subject, const MusterPaperOptions *options)
{
  GPtrArray *rule_sets = g_ptr_array_new ();
  MusterRules *only = options->rules;

  if (only == NULL && muster_subject_is_battle (subject))
    only = subject->state->rules;
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    if (options->every_rule_set || only == NULL || only == muster_rule_sets_get (i))
      g_ptr_array_add (rule_sets, muster_rule_sets_get (i));
  return rule_sets;
}

static MusterDraft
begin_draft (const MusterSubject *subject, const MusterPaperOptions *options,
             GCancellable *cancellable)
{
  gboolean letter = options->size == MUSTER_PAPER_LETTER;

  return (MusterDraft){
    .subject = subject,
    .options = options,
    .cancellable = cancellable,
    .label = _ (kinds[options->kind].label),
    .audience = { .players = options->for_players },
    .pieces = g_array_new (FALSE, FALSE, sizeof (MusterPieceId)),
    .rule_sets = choose_rule_sets (subject, options),
    .width = letter ? 8.5 * MUSTER_INCH : 210 * MUSTER_MM,
    .height = letter ? 11 * MUSTER_INCH : 297 * MUSTER_MM,
    .pages = muster_face_array_new (),
    .pictures = muster_face_array_new (),
    .pixels_per_inch = 200,
  };
}

/* Returns: (transfer full) (nullable): for each piece, whether @names has it */
static gboolean *
mark_named (const MusterState *state, const char *const *names, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree gboolean *named = g_new0 (gboolean, state->n_pieces + 1);

  /* Exact names, as the dialog gives by the thousand, are spared the slower search. */
  for (guint id = 0; id < state->n_pieces; id++)
    g_hash_table_insert (ids, state->pieces[id].record->name, &state->pieces[id]);
  for (; names != NULL && *names != NULL; names++) {
    const MusterPiece *piece = g_hash_table_lookup (ids, *names);
    MusterPieceId id = piece != NULL ? (MusterPieceId) (piece - state->pieces)
                                     : muster_state_find (state, *names, error);

    if (id == MUSTER_NOBODY)
      return NULL;
    named[id] = TRUE;
  }
  return g_steal_pointer (&named);
}

static gboolean
choose_pieces (MusterDraft *draft, GError **error)
{
  const MusterState *state = draft->subject->state;
  g_autofree gboolean *named = mark_named (state, draft->options->names, error);

  if (named == NULL)
    return FALSE;
  for (int side = 0; side < (int) state->sides->len; side++)
    for (MusterPieceId id = 0; id < (int) state->n_pieces; id++)
      if (state->pieces[id].side == side && (named[id] || draft->options->names == NULL) &&
          muster_audience_sees (&draft->audience, state, id))
        g_array_append_val (draft->pieces, id);
  return TRUE;
}

static gboolean
check_draft (const MusterDraft *draft, GError **error)
{
  gboolean needs_battle = kinds[draft->options->kind].needs_battle;

  if (needs_battle && !muster_subject_is_battle (draft->subject)) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("“%s” is an army, and only a battle has a map and a report. "
                    "Print its cards, roster or tokens instead."),
                 draft->subject->name);
    return FALSE;
  }
  if (!needs_battle && draft->pieces->len == 0) {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("There is nothing to print. Add or choose a unit or a hero."));
    return FALSE;
  }
  return TRUE;
}

MusterPaper *
muster_paper_new (MusterSubject *subject, const MusterPaperOptions *options,
                  GCancellable *cancellable, GError **error)
{
  g_auto (MusterDraft) draft = begin_draft (subject, options, cancellable);
  MusterPaper *self;

  if (!choose_pieces (&draft, error) || !check_draft (&draft, error))
    return NULL;
  kinds[options->kind].lay_out (&draft);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  self = g_atomic_rc_box_new0 (MusterPaper);
  self->subject = muster_subject_ref (subject);
  self->title = g_strdup_printf ("%s – %s", subject->name, draft.label);
  self->pages = g_ptr_array_ref (draft.pages);
  self->pictures = g_ptr_array_ref (draft.pictures->len > 0 ? draft.pictures : draft.pages);
  self->pixels_per_inch = draft.pixels_per_inch;
  return self;
}

static void
paper_clear (gpointer data)
{
  MusterPaper *self = data;

  g_ptr_array_unref (self->pages);
  g_ptr_array_unref (self->pictures);
  g_free (self->title);
  muster_subject_unref (self->subject);
}

MusterPaper *
muster_paper_ref (MusterPaper *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_paper_unref (MusterPaper *self)
{
  g_atomic_rc_box_release_full (self, paper_clear);
}

const char *
muster_paper_get_title (MusterPaper *self)
{
  return self->title;
}

guint
muster_paper_count_pages (MusterPaper *self)
{
  return self->pages->len;
}

void
muster_paper_get_page_size (MusterPaper *self, double *width, double *height)
{
  const MusterFace *first = g_ptr_array_index (self->pages, 0);

  *width = muster_face_get_width (first);
  *height = muster_face_get_height (first);
}

void
muster_paper_draw_page (MusterPaper *self, guint page, cairo_t *cr)
{
  g_return_if_fail (page < self->pages->len);

  cairo_save (cr);
  muster_face_draw (g_ptr_array_index (self->pages, page), cr);
  cairo_restore (cr);
}
