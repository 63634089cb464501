/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-footwork.h"

#include "tactics/muster-stalemate.h"
#include "tactics/muster-stance.h"

/* These were chosen by playing against a plain commander: see docs/performance.md. */
#define CAUTION 1.1    /* a loss to our side, against the same loss to theirs */
#define LONG_SHOT 0.5F /* what disadvantage leaves of an attack */
#define PROGRESS 0.15  /* for keeping to the march */
#define STAND_BACK 0.5 /* against ending the turn where the attack was made */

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
  float dealt;  /* by the piece to it */
  float drawn;  /* by it to the piece */
  float spared; /* by it to the screen, if it did not attack the piece */
} Foe;

/* Where the piece is, each hex beside it, and the end of its march. */
enum {
  HERE,
  FIRST_STEP,
  MARCH = FIRST_STEP + MUSTER_N_DIRECTIONS,
  N_STANDS
};

/* The stands are weighed side by side, in arrays that the compiler can work through at once. */
typedef struct {
  const MusterOutlook *outlook;
  int pace;
  guint n_foes;
  Foe foes[MUSTER_MAX_SIGHTED];
  MusterHex stands[N_STANDS];
  float dealt[N_STANDS];
  float drawn[N_STANDS];
} Survey;

static float
discount (float value, int distance, int sure_reach, int reach)
{
  return value * (LONG_SHOT * (distance <= reach) + (1 - LONG_SHOT) * (distance <= sure_reach));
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
find_screen (const MusterOutlook *outlook, Foe *foe)
{
  /* The distance and the place in the list as one number, so that the least is found without a
   * branch. */
  int least = foe->screen_distance * MUSTER_MAX_FRIENDS;

  for (int i = 0; i < (int) outlook->n_friends; i++) {
    int rank = muster_hex_distance (outlook->friends[i], foe->at) * MUSTER_MAX_FRIENDS + i;

    least = MIN (least, rank);
  }
  foe->screen_distance = least / MUSTER_MAX_FRIENDS;
  if (foe->screen_distance <= foe->reach)
    foe->screen =
        muster_state_get_occupant (outlook->state, outlook->friends[least % MUSTER_MAX_FRIENDS]);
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

  find_screen (outlook, foe);
  foe->drawn = muster_outlook_value_contact (outlook, foe->id, outlook->id);
  if (foe->screen != MUSTER_NOBODY)
    foe->spared = discount (muster_outlook_value_contact (outlook, foe->id, foe->screen),
                            foe->screen_distance, foe->sure_reach, foe->reach);
}

/* Each enemy is taken to go for whoever is nearest. */
static float
get_attention (const Foe *foe, int distance)
{
  int nearer = (distance < foe->screen_distance) + (distance <= foe->screen_distance);

  return (distance <= foe->reach) * 0.5F * nearer;
}

static void
weigh (Survey *survey, Foe foe)
{
  const MusterMap *map = survey->outlook->state->map;
  int stand_off = survey->outlook->stand_off;
  int range = survey->outlook->range;
  float dealt[N_STANDS];

  for (int i = 0; i < N_STANDS; i++) {
    int distance = muster_hex_distance (survey->stands[i], foe.at);

    dealt[i] = discount (foe.dealt, distance, stand_off, range);
    survey->drawn[i] += get_attention (&foe, distance) *
                        (discount (foe.drawn, distance, foe.sure_reach, foe.reach) - foe.spared);
  }
  for (int i = 0; map->n_obstacles > 0 && i < N_STANDS; i++) {
    if (dealt[i] > survey->dealt[i] && !(muster_map_contains (map, survey->stands[i]) &&
                                         muster_map_is_clear_shot (map, survey->stands[i], foe.at)))
      dealt[i] = 0;
  }
  for (int i = 0; i < N_STANDS; i++)
    survey->dealt[i] = MAX (survey->dealt[i], dealt[i]);
}

/* A piece that is not attacking stays or goes on. Sidling about could last for ever. */
static gboolean
is_open (const Survey *survey, const MusterMarch *march, int stand)
{
  const MusterOutlook *outlook = survey->outlook;
  gboolean attacks = survey->dealt[stand] > 0 || survey->dealt[HERE] > 0;

  if (stand == MARCH)
    return march->n_steps > 0;
  if (stand == HERE)
    return attacks || march->n_steps == 0 ||
           (outlook->state->round - outlook->piece->busy_round <= MOST_ROUNDS_WAITING &&
            !muster_stance_must_close (outlook));
  return attacks && muster_state_is_free (outlook->state, survey->stands[stand], outlook->id);
}

static int
choose (const Survey *survey, const MusterMarch *march)
{
  double caution = muster_stalemate_allows_waiting (survey->outlook->state) ? CAUTION : 0;
  double best_score = -G_MAXDOUBLE;
  int best = HERE;

  for (int i = 0; i < N_STANDS; i++) {
    double score = MAX (survey->dealt[i], survey->dealt[HERE]) - STAND_BACK * survey->dealt[i] -
                   caution * survey->drawn[i] + PROGRESS * (i == MARCH);

    if (score > best_score && is_open (survey, march, i)) {
      best_score = score;
      best = i;
    }
  }
  return best;
}

gboolean
muster_footwork_plan (MusterFootwork *self, const MusterOutlook *outlook, const MusterMarch *march)
{
  Survey survey;
  int best;

  survey.outlook = outlook;
  survey.pace = muster_outlook_get_pace (outlook->state, outlook->id);
  find_foes (&survey);
  if (survey.n_foes == 0)
    return FALSE;

  survey.stands[HERE] = outlook->piece->at;
  survey.stands[MARCH] = march->end;
  for (int i = 0; i < MUSTER_N_DIRECTIONS; i++)
    survey.stands[FIRST_STEP + i] =
        muster_hex_step (outlook->piece->at, muster_direction_turn (march->heading, i));
  memset (survey.dealt, 0, sizeof survey.dealt);
  memset (survey.drawn, 0, sizeof survey.drawn);

  for (guint i = 0; i < survey.n_foes; i++) {
    size_up (&survey, &survey.foes[i]);
    weigh (&survey, survey.foes[i]);
  }

  best = choose (&survey, march);
  *self = (MusterFootwork){ survey.stands[best], best == MARCH,
                            survey.dealt[HERE] > 0 && survey.dealt[HERE] >= survey.dealt[best] };
  return TRUE;
}
