/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-footwork.h"

#include "tactics/muster-stalemate.h"

/* These were chosen by playing against a plain commander: see docs/performance.md. */
#define CAUTION 1.1    /* a loss to our side, against the same loss to theirs */
#define LONG_SHOT 0.5  /* what disadvantage leaves of an attack */
#define SCREENED 0.1   /* the chance of being attacked while a friend is nearer */
#define PROGRESS 0.15  /* for keeping to the march */
#define STAND_BACK 0.3 /* against ending the turn where the attack was made */

/* Waiting wins the first blow, but two sides that both waited would stand all evening. */
#define MOST_ROUNDS_WAITING 2

/* An enemy that is near enough to matter. */
typedef struct {
  MusterPieceId id;
  MusterHex at;
  int reach;            /* how far off it could attack next turn */
  int sure_reach;       /* and without disadvantage */
  MusterPieceId screen; /* the nearest other of our side within that reach */
  int screen_distance;
  double dealt;  /* by the piece to it */
  double drawn;  /* by it to the piece */
  double spared; /* by it to the screen, if it did not attack the piece */
} Foe;

typedef struct {
  const MusterOutlook *outlook;
  int pace;
  guint n_foes;
  Foe foes[MUSTER_MAX_SIGHTED];
  double dealt_here;
  gboolean may_wait;
  double caution;
  double best;
} Survey;

static double
discount (double value, int distance, int sure_reach, int reach)
{
  return distance <= sure_reach ? value : distance <= reach ? LONG_SHOT * value : 0;
}

static void
find_foes (Survey *survey)
{
  const MusterOutlook *outlook = survey->outlook;
  const MusterState *state = outlook->state;

  survey->n_foes = 0;
  for (guint i = 0;
       i < outlook->n_sighted && outlook->sighted[i].distance <= MUSTER_FIGHTING_DISTANCE; i++) {
    MusterPieceId id = outlook->sighted[i].id;
    int pace = muster_state_is_engaged (state, id) ? 0 : muster_outlook_get_pace (state, id);
    int reach = pace + state->pieces[id].rating.range;

    if (outlook->sighted[i].distance - survey->pace <= MAX (reach, outlook->range))
      survey->foes[survey->n_foes++] = (Foe){ id,
                                              state->pieces[id].at,
                                              reach,
                                              pace + muster_outlook_get_stand_off (state, id),
                                              MUSTER_NOBODY,
                                              reach + 1 };
  }
}

static void
find_screens (Survey *survey)
{
  const MusterOutlook *outlook = survey->outlook;

  for (guint i = 0; i < outlook->n_friends; i++) {
    MusterHex at = outlook->state->pieces[outlook->friends[i]].at;

    for (Foe *foe = survey->foes; foe < survey->foes + survey->n_foes; foe++) {
      int distance = muster_hex_distance (at, foe->at);

      foe->screen = distance < foe->screen_distance ? outlook->friends[i] : foe->screen;
      foe->screen_distance = MIN (distance, foe->screen_distance);
    }
  }
}

static void
size_up (const Survey *survey, Foe *foe)
{
  const MusterOutlook *outlook = survey->outlook;
  int nearest = muster_hex_distance (outlook->piece->at, foe->at) - survey->pace;

  if (nearest <= outlook->range)
    foe->dealt = muster_outlook_value_contact (outlook, outlook->id, foe->id);
  if (nearest > foe->reach)
    return;

  foe->drawn = muster_outlook_value_contact (outlook, foe->id, outlook->id);
  if (foe->screen != MUSTER_NOBODY)
    foe->spared = discount (muster_outlook_value_contact (outlook, foe->id, foe->screen),
                            foe->screen_distance, foe->sure_reach, foe->reach);
}

/* Each enemy is taken to go for whoever is nearest. */
static double
get_attention (const Foe *foe, int distance)
{
  if (distance > foe->reach)
    return 0;
  return distance < foe->screen_distance ? 1 : distance == foe->screen_distance ? 0.5 : SCREENED;
}

static void
weigh (Survey *survey, MusterHex hex, gboolean follows_march, MusterFootwork *best)
{
  const MusterOutlook *outlook = survey->outlook;
  const MusterMap *map = outlook->state->map;
  gboolean stays = muster_hex_equal (hex, outlook->piece->at);
  double dealt = 0;
  double drawn = 0;
  double score;

  for (const Foe *foe = survey->foes; foe < survey->foes + survey->n_foes; foe++) {
    int distance = muster_hex_distance (hex, foe->at);
    double value = discount (foe->dealt, distance, outlook->stand_off, outlook->range);

    if (value > dealt && (map->n_obstacles == 0 || muster_map_is_clear_shot (map, hex, foe->at)))
      dealt = value;
    drawn += get_attention (foe, distance) *
             (discount (foe->drawn, distance, foe->sure_reach, foe->reach) - foe->spared);
  }

  if (stays)
    survey->dealt_here = dealt;
  score = MAX (dealt, survey->dealt_here) - STAND_BACK * dealt - survey->caution * drawn +
          PROGRESS * follows_march;

  /* A piece that is not attacking stays or goes on. Sidling about could last for ever. */
  if (score > survey->best &&
      ((stays && survey->may_wait) || follows_march || MAX (dealt, survey->dealt_here) > 0)) {
    survey->best = score;
    *best = (MusterFootwork){ hex, follows_march,
                              survey->dealt_here > 0 && survey->dealt_here >= dealt };
  }
}

gboolean
muster_footwork_plan (MusterFootwork *self, const MusterOutlook *outlook, const MusterMarch *march)
{
  const MusterState *state = outlook->state;
  Survey survey;

  survey.outlook = outlook;
  survey.pace = muster_outlook_get_pace (state, outlook->id);
  find_foes (&survey);
  if (survey.n_foes == 0)
    return FALSE;

  find_screens (&survey);
  for (guint i = 0; i < survey.n_foes; i++)
    size_up (&survey, &survey.foes[i]);

  survey.caution = muster_stalemate_allows_waiting (state) ? CAUTION : 0;
  survey.may_wait =
      march->n_steps == 0 || state->round - outlook->piece->busy_round <= MOST_ROUNDS_WAITING;
  survey.best = -G_MAXDOUBLE;
  weigh (&survey, outlook->piece->at, FALSE, self);
  if (march->n_steps > 0)
    weigh (&survey, march->end, TRUE, self);
  for (guint i = 0; i < MUSTER_N_DIRECTIONS; i++) {
    MusterHex hex = muster_hex_step (outlook->piece->at, muster_direction_turn (march->heading, i));

    if (!muster_hex_equal (hex, march->end) && muster_state_is_free (state, hex, outlook->id))
      weigh (&survey, hex, FALSE, self);
  }
  return TRUE;
}
