/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-replay.h"

#include "paint/map/muster-lettering.h"
#include "paint/map/muster-marks.h"

#include <glib/gi18n.h>
#include <math.h>

#define STEP_SECONDS 0.11
#define BLOW_SECONDS 0.22
#define FADE_SECONDS 0.5
#define WORD_SECONDS 1.1
#define MOST_SECONDS 0.9 /* for all the steps and blows of an entry */
#define MAX_EFFECTS 256

/* In the order of painting. */
typedef enum {
  EFFECT_WALK,
  EFFECT_FADE,
  EFFECT_BLOW,
  EFFECT_WORD,
} EffectKind;

typedef struct {
  EffectKind kind;
  MusterPieceId piece;
  MusterPieceId other; /* whom a blow strikes */
  double start;
  double end;
  MusterHex from; /* these three of a walk, which stands at @to from @arrival until its end */
  MusterHex to;
  double arrival;
  gboolean lands;
  const char *word; /* or NULL for @change */
  gint64 change;
  int line; /* words that start together are stacked */
} Effect;

struct _MusterReplay {
  GArray *effects;
  gboolean still;
  double clock;
  MusterPieceId walker;
  double walk_end;
  double end;
};

static Effect *
get_effect (const MusterReplay *self, guint index)
{
  return &g_array_index (self->effects, Effect, index);
}

static void
add (MusterReplay *self, Effect effect)
{
  if (self->effects->len < MAX_EFFECTS && (!self->still || effect.kind == EFFECT_WORD))
    g_array_append_val (self->effects, effect);
}

static void
add_step (MusterReplay *self, MusterPieceId piece, MusterHex from, MusterHex to)
{
  if (self->still || (self->walker != MUSTER_NOBODY && self->walker != piece))
    return;

  self->walker = piece;
  add (self, (Effect){ EFFECT_WALK, piece, .start = self->clock, .from = from, .to = to,
                       .arrival = self->clock + STEP_SECONDS });
  self->clock += STEP_SECONDS;
}

static void
add_word (MusterReplay *self, MusterPieceId piece, const char *word, gint64 change)
{
  Effect effect = { EFFECT_WORD, piece, .start = self->clock, .word = word, .change = change };

  for (guint i = 0; i < self->effects->len; i++)
    effect.line +=
        get_effect (self, i)->kind == EFFECT_WORD && get_effect (self, i)->piece == piece;
  add (self, effect);
}

static void
add_blow (MusterReplay *self, const MusterEvent *event, gboolean lands, const char *otherwise)
{
  add (self, (Effect){ EFFECT_BLOW, event->piece, event->other, self->clock, .lands = lands });
  self->clock += self->still ? 0 : BLOW_SECONDS;
  if (!lands)
    add_word (self, event->other, otherwise, 0);
}

static void
add_exit (MusterReplay *self, const MusterEvent *event)
{
  static const char *const words[] = {
    [MUSTER_STATUS_FLED] = NC_ ("on the map", "Fled"),
    [MUSTER_STATUS_DESTROYED] = NC_ ("on the map", "Destroyed"),
    [MUSTER_STATUS_DOWN] = NC_ ("on the map", "Down"),
  };
  MusterStatus status = event->status.value;

  if (status < G_N_ELEMENTS (words) && words[status] != NULL) {
    add (self, (Effect){ EFFECT_FADE, event->piece, .start = self->clock });
    add_word (self, event->piece, g_dpgettext2 (NULL, "on the map", words[status]), 0);
  }
}

static void
add_event (MusterReplay *self, const MusterEvent *event)
{
  switch (event->kind) {
  case MUSTER_EVENT_STEP:
    add_step (self, event->piece, event->step.from, event->step.stride.at);
    break;
  case MUSTER_EVENT_PLACE:
    if (!event->by_gm && !muster_hex_equal (event->place.from, MUSTER_NOWHERE))
      add_step (self, event->piece, event->place.from, event->place.to);
    break;
  case MUSTER_EVENT_CONTEST:
    add_blow (self, event, event->contest.hit != MUSTER_HIT_NONE, C_ ("on the map", "No effect"));
    break;
  case MUSTER_EVENT_STRIKE:
    add_blow (self, event, event->strike.hit != MUSTER_HIT_NONE, C_ ("on the map", "Miss"));
    break;
  case MUSTER_EVENT_BREAKTHROUGH:
    add_blow (self, event, event->breakthrough.succeeded, C_ ("on the map", "Holds"));
    break;
  case MUSTER_EVENT_AREA:
    add_blow (self, event, TRUE, NULL);
    break;
  case MUSTER_EVENT_STRENGTH:
    if (event->strength.after != event->strength.before)
      add_word (self, event->piece, NULL, event->strength.after - event->strength.before);
    break;
  case MUSTER_EVENT_STATUS:
    add_exit (self, event);
    break;
  default:
    break;
  }
}

/* Hurries a long entry, and has the walker stand wherever something interrupts it. */
static void
schedule (MusterReplay *self)
{
  static const double lengths[] = {
    [EFFECT_FADE] = FADE_SECONDS, [EFFECT_BLOW] = 2 * BLOW_SECONDS, [EFFECT_WORD] = WORD_SECONDS
  };
  double pace = self->clock > MOST_SECONDS ? MOST_SECONDS / self->clock : 1;
  Effect *last_walk = NULL;

  for (guint i = 0; i < self->effects->len; i++) {
    Effect *effect = get_effect (self, i);

    effect->start *= pace;
    effect->arrival *= pace;
    effect->end = effect->start + lengths[effect->kind];
    if (effect->kind == EFFECT_WALK) {
      if (last_walk != NULL)
        last_walk->end = effect->start;
      last_walk = effect;
      self->walk_end = effect->end = effect->arrival;
    }
    self->end = MAX (self->end, effect->end);
  }
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) ((const Effect *) a)->kind - (int) ((const Effect *) b)->kind;
}

MusterReplay *
muster_replay_new (const MusterEntry *entry, const MusterAudience *audience, gboolean still)
{
  g_autoptr (MusterReplay) self = g_new (MusterReplay, 1);
  guint n_events;
  const MusterEvent *events = muster_entry_get_events (entry, &n_events);

  *self =
      (MusterReplay){ g_array_new (FALSE, FALSE, sizeof (Effect)), still, .walker = MUSTER_NOBODY };
  for (guint i = 0; i < n_events && self->effects->len < MAX_EFFECTS; i++) {
    if (!events[i].secret || !audience->players)
      add_event (self, &events[i]);
  }
  schedule (self);
  g_array_sort (self->effects, compare_kinds);
  return self->effects->len > 0 ? g_steal_pointer (&self) : NULL;
}

void
muster_replay_free (MusterReplay *self)
{
  g_array_unref (self->effects);
  g_free (self);
}

gboolean
muster_replay_is_over (const MusterReplay *self, double time)
{
  return time >= self->end;
}

MusterPieceId
muster_replay_get_walker (const MusterReplay *self, double time)
{
  return time < self->walk_end ? self->walker : MUSTER_NOBODY;
}

guint
muster_replay_count_effects (const MusterReplay *self)
{
  return self->effects->len;
}

/* Returns: where a piece stood at @time */
static MusterHex
find_piece (const MusterReplay *self, const MusterState *state, MusterPieceId id, double time)
{
  const MusterPiece *piece = &state->pieces[id];

  for (guint i = 0; i < self->effects->len; i++) {
    const Effect *effect = get_effect (self, i);

    if (effect->kind == EFFECT_WALK && effect->piece == id && effect->start >= time)
      return effect->from;
  }
  return piece->status == MUSTER_STATUS_EMBEDDED ? state->pieces[piece->host].at : piece->at;
}

static gboolean
has_begun (const MusterReplay *self, const Effect *effect, double time)
{
  if (effect->kind == EFFECT_FADE)
    return muster_replay_get_walker (self, time) != effect->piece;
  return time >= effect->start || (effect->kind == EFFECT_WALK && effect == get_effect (self, 0));
}

gboolean
muster_replay_locate (const MusterReplay *self, guint index, double time, const MusterScene *scene,
                      MusterHex ends[2])
{
  const Effect *effect = get_effect (self, index);
  MusterPieceId other = effect->kind == EFFECT_BLOW ? effect->other : effect->piece;

  if (!has_begun (self, effect, time) || time >= effect->end ||
      !muster_scene_shows (scene, effect->piece) || !muster_scene_shows (scene, other))
    return FALSE;

  ends[0] = effect->kind == EFFECT_WALK
                ? effect->from
                : find_piece (self, scene->state, effect->piece, effect->start);
  ends[1] = effect->kind == EFFECT_WALK ? effect->to
                                        : find_piece (self, scene->state, other, effect->start);
  return muster_map_contains (scene->state->map, ends[0]) &&
         muster_map_contains (scene->state->map, ends[1]);
}

/* A streak flies for the first half, and the blow lands in the second. */
static void
paint_blow (const Effect *effect, cairo_t *cr, MusterPoint from, MusterPoint to, double hex_width,
            double progress)
{
  MusterPoint tail = muster_point_mix (from, to, MAX (2 * progress - 0.35, 0));
  MusterPoint head = muster_point_mix (from, to, 2 * progress);

  if (progress >= 0.5) {
    if (effect->lands)
      muster_marks_paint_burst (cr, to, hex_width * 0.5 * progress, MIN (4 * (1 - progress), 1));
    return;
  }

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, tail.x, tail.y);
  cairo_line_to (cr, head.x, head.y);
  muster_stroke_preserve (cr, MUSTER_SLATE, 0.8, hex_width * 0.06 + 2);
  muster_stroke (cr, 0xffe066, 1, hex_width * 0.06);
}

static void
paint_word (const Effect *effect, const MusterScene *scene, cairo_t *cr, MusterPoint at,
            double hex_width, double rise)
{
  MusterPill pill = { CLAMP (hex_width * 0.24, 12, 20), MUSTER_WHITE, MUSTER_SLATE, MUSTER_WHITE };
  int side = scene->state->pieces[effect->piece].side;
  MusterNumber change = muster_signed (effect->change);
  const char *text = effect->word;

  if (text == NULL) {
    pill.ground = effect->change < 0 ? MUSTER_DANGER : 0x1b7f4c;
    if (muster_audience_get_disclosure (&scene->audience, side) == MUSTER_DISCLOSE_NUMBERS)
      text = change.text;
    else
      text = effect->change < 0 ? C_ ("on the map", "Hit") : C_ ("on the map", "Restored");
  }
  at.y -= hex_width * (0.3 + 0.3 * rise) + pill.size * 1.45 * (effect->line % 3);
  muster_pill_paint (&pill, cr, at, text);
}

static double
get_progress (double time, double start, double end)
{
  return CLAMP ((time - start) / (end - start), 0, 1);
}

void
muster_replay_paint (const MusterReplay *self, guint index, double time, const MusterScene *scene,
                     cairo_t *cr, const MusterGrid *grid)
{
  const Effect *effect = get_effect (self, index);
  double progress = get_progress (time, effect->start,
                                  effect->kind == EFFECT_WALK ? effect->arrival : effect->end);
  double alpha = effect->kind == EFFECT_FADE   ? 1 - progress
                 : effect->kind == EFFECT_WORD ? MIN (5 * (1 - progress), 1)
                                               : 1;
  MusterToken token = muster_token_on_map (scene->state, effect->piece, &scene->audience);
  MusterHex ends[2];
  MusterPoint from, to;

  if (!muster_replay_locate (self, index, time, scene, ends))
    g_return_if_reached ();

  from = muster_grid_centre (grid, ends[0]);
  to = muster_grid_centre (grid, ends[1]);
  if (alpha < 1)
    cairo_push_group (cr);
  if (effect->kind == EFFECT_BLOW)
    paint_blow (effect, cr, from, to, grid->hex_width, progress);
  else if (effect->kind == EFFECT_WORD)
    paint_word (effect, scene, cr, to, grid->hex_width, self->still ? 1 : sqrt (progress));
  else
    muster_token_paint (&token, cr, muster_point_mix (from, to, progress), grid->hex_width,
                        scene->ground.look);
  if (alpha < 1) {
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, alpha);
  }
}
