/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every sentence is in the past tense and has no "was" or "its", so that it suits one hero as well
 * as three hundred orcs. */

#include "battle/muster-log-words.h"

#include "base/muster-text.h"

#include <glib/gi18n.h>

#define MAX_WORDS 4

typedef struct {
  const MusterState *state;
  MusterLogPassage passage;
  const MusterEvent *event; /* the passage's first */
  MusterLogLine *line;
  GString *detail;
} Writer;

/* What stands for one %s of a sentence. */
typedef struct {
  const char *text;
  gboolean bold;
} Word;

#define PLAIN(text) ((Word){ (text), FALSE })
#define BOLD(text) ((Word){ (text), TRUE })
#define ACTOR(w) BOLD (muster_state_get_name ((w)->state, (w)->event->piece))
#define TARGET(w) BOLD (muster_state_get_name ((w)->state, (w)->event->other))
#define SAY(w, format, ...) say ((w), (format), (Word[MAX_WORDS]){ __VA_ARGS__ })

/* A name in another script is isolated, or one that runs right to left would draw in its
 * neighbours. */
static char *
mark_up (Word word)
{
  gboolean isolated = word.bold && !g_str_is_ascii (word.text);

  return g_markup_printf_escaped (isolated    ? "<b>\u2068%s\u2069</b>"
                                  : word.bold ? "<b>%s</b>"
                                              : "%s",
                                  word.text);
}

static void
say (Writer *w, const char *format, const Word *words)
{
  g_autofree char *escaped = g_markup_escape_text (format, -1);
  char *marked[MAX_WORDS] = { NULL };

  for (guint i = 0; i < MAX_WORDS && words[i].text != NULL; i++)
    marked[i] = mark_up (words[i]);

  w->line->text =
      g_strdup_printf (format, words[0].text, words[1].text, words[2].text, words[3].text);
  w->line->markup = g_strdup_printf (escaped, marked[0], marked[1], marked[2], marked[3]);
  for (guint i = 0; i < MAX_WORDS; i++)
    g_free (marked[i]);
}

G_GNUC_PRINTF (2, 3)
static void
add (Writer *w, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  muster_text_join (w->detail, " · ", text);
}

/* Returns: (nullable): the passage's last event of @kind */
static const MusterEvent *
find_last (Writer *w, MusterEventKind kind)
{
  for (guint i = w->passage.n_events; i-- > 0;)
    if (w->passage.events[i].kind == kind)
      return &w->passage.events[i];
  return NULL;
}

static const char *
text_of (const MusterEvent *event)
{
  return event->text != NULL ? event->text : "";
}

static void
add_reason (Writer *w)
{
  if (*text_of (w->event) != '\0')
    add (w, _ ("“%s”"), w->event->text);
}

static char *
mark_typed (const char *dice, gboolean typed)
{
  /* Translators: %s is a roll that was made with real dice, such as “14 + 9 = 23”. */
  return typed ? g_strdup_printf (_ ("%s (table dice)"), dice) : g_strdup (dice);
}

static char *
format_roll (const MusterD20 *roll)
{
  g_autofree char *sum = muster_d20_format (roll);

  return mark_typed (sum, roll->typed);
}

static void
add_modifiers (Writer *w, const MusterD20 *roll)
{
  g_auto (GStrv) edges = muster_edges_describe (roll->edges);

  for (guint i = 0; edges[i] != NULL; i++)
    add (w, "%s", edges[i]);
}

/* @format takes the roll and the number to reach. */
static void
add_roll (Writer *w, const char *format, const MusterD20 *roll, int goal)
{
  g_autofree char *text = format_roll (roll);

  add (w, format, text, goal);
  add_modifiers (w, roll);
}

static void
add_opposed (Writer *w, const MusterD20 *attack, const MusterD20 *defence)
{
  g_autofree char *ours = format_roll (attack);
  g_autofree char *theirs = format_roll (defence);

  add (w, _ ("%s against %s"), ours, theirs);
  add_modifiers (w, attack);
  add_modifiers (w, defence);
}

static void
add_strength (Writer *w)
{
  const MusterEvent *event = find_last (w, MUSTER_EVENT_STRENGTH);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  gint64 lent;

  if (event == NULL)
    return;

  lent = event->strength.lent;
  before = muster_rules_format_strength (w->state->rules, event->strength.before + lent);
  after = muster_rules_format_strength (w->state->rules, event->strength.after + lent);
  add (w, "%s → %s", before, after);
  if (!muster_piece_is_hero (&w->state->pieces[event->piece]))
    add (w, ngettext ("%d living", "%d living", event->strength.living), event->strength.living);
}

static void
add_occasion (Writer *w, MusterOccasion occasion)
{
  if (occasion == MUSTER_OCCASION_GUARD)
    add (w, _ ("On guard"));
  else if (occasion == MUSTER_OCCASION_LEAVING)
    add (w, _ ("As the enemy left"));
}

static void
add_damage_dice (Writer *w, gint64 rolled, gboolean typed)
{
  g_autofree char *sum = NULL;
  g_autofree char *marked = NULL;

  if (w->event->dice == NULL)
    return;

  sum = g_strdup_printf ("%s = %s", w->event->dice, muster_number (rolled).text);
  marked = mark_typed (sum, typed);
  add (w, _ ("Damage %s"), marked);
}

static void
add_scaling (Writer *w, const MusterScaling *scaling)
{
  g_autofree char *chart = muster_fixed_format (scaling->chart_percent);
  g_autofree char *formation = muster_fixed_format (scaling->formation_percent);

  if (scaling->chart_percent != 100)
    add (w, _ ("×%s for numbers"), chart);
  if (scaling->chart_addend != 0)
    add (w, _ ("%s for numbers"), muster_signed (scaling->chart_addend).text);
  if (scaling->formation_percent != 100)
    add (w, _ ("×%s for the formation"), formation);
  if (scaling->multiplier > 1)
    add (w, _ ("×%d by house rule"), scaling->multiplier);
}

static void
write_enter (Writer *w)
{
  const MusterEvent *initiative = find_last (w, MUSTER_EVENT_INITIATIVE);

  SAY (w, _ ("%s took the field for %s"), BOLD (w->event->enter.record->name),
       PLAIN (muster_state_get_side_name (w->state, w->event->enter.side)));
  if (muster_map_contains (w->state->map, w->event->enter.at))
    add (w, _ ("At %s"), muster_hex_name (w->event->enter.at).text);
  if (initiative == NULL)
    return;

  add (w, _ ("Initiative %s"), muster_number (initiative->initiative.value).text);
  if (initiative->initiative.roll.face != 0)
    add_roll (w, "%s", &initiative->initiative.roll, 0);
}

static void
write_initiative (Writer *w)
{
  MusterNumber value = muster_number (w->event->initiative.value);

  if (w->event->initiative.roll.face != 0) {
    SAY (w, _ ("%s rolled %s for initiative"), ACTOR (w), PLAIN (value.text));
    add_roll (w, "%s", &w->event->initiative.roll, 0);
  } else if (w->event->initiative.position < 0) {
    SAY (w, _ ("%s took initiative %s"), ACTOR (w), PLAIN (value.text));
  } else {
    SAY (w, _ ("%s took place %s in the order"), ACTOR (w),
         PLAIN (muster_number (w->event->initiative.position + 1).text));
    add (w, _ ("Initiative %s"), value.text);
  }
}

static void
write_round (Writer *w)
{
  w->line->kind = MUSTER_LOG_ROUND;
  SAY (w, _ ("Round %s"), PLAIN (muster_number (w->event->round.number).text));
}

static void
write_steps (Writer *w)
{
  const MusterStride *last = &find_last (w, MUSTER_EVENT_STEP)->step.stride;
  g_autofree char *spent = muster_state_format_movement (w->state, last->spent);

  SAY (w, _ ("%s moved to %s"), ACTOR (w), PLAIN (muster_hex_name (last->at).text));
  add (w, _ ("From %s"), muster_hex_name (w->event->step.from).text);
  add (w, _ ("%s of movement used"), spent);
}

static void
write_place (Writer *w)
{
  SAY (w, w->event->by_gm ? _ ("The GM moved %s to %s") : _ ("%s moved to %s"), ACTOR (w),
       PLAIN (muster_hex_name (w->event->place.to).text));
  if (muster_map_contains (w->state->map, w->event->place.from))
    add (w, _ ("From %s"), muster_hex_name (w->event->place.from).text);
}

static void
write_face (Writer *w)
{
  g_autofree char *cost = muster_state_format_movement (w->state, w->event->face.cost);

  SAY (w, w->event->by_gm ? _ ("The GM turned %s to face %s") : _ ("%s turned to face %s"),
       ACTOR (w), PLAIN (muster_direction_label (w->event->face.direction)));
  if (w->event->face.cost > 0)
    add (w, _ ("Cost %s"), cost);
}

static void
write_formation (Writer *w)
{
  SAY (w, w->event->by_gm ? _ ("The GM put %s in %s formation") : _ ("%s took %s formation"),
       ACTOR (w), PLAIN (muster_formation_label (w->event->formation.value)));
}

static void
write_disengage (Writer *w)
{
  const MusterEvent *check = find_last (w, MUSTER_EVENT_CHECK);

  SAY (w, check == NULL || check->check.passed ? _ ("%s disengaged") : _ ("%s failed to disengage"),
       ACTOR (w));
  if (check != NULL)
    add_roll (w, _ ("Morale %s against DC %d"), &check->check.roll, check->check.dc);
}

static void
write_action (Writer *w)
{
  if (w->event->action.value == MUSTER_ACTION_DASH)
    SAY (w, _ ("%s dashed"), ACTOR (w));
  else if (w->event->action.value == MUSTER_ACTION_DEFEND)
    SAY (w, _ ("%s defended"), ACTOR (w));
  else if (w->event->action.value == MUSTER_ACTION_GUARD)
    SAY (w, _ ("%s stood guard"), ACTOR (w));
  else
    write_disengage (w);
}

static void
write_condition (Writer *w)
{
  if (w->event->condition.which == MUSTER_CONDITION_SHAKEN)
    SAY (w, _ ("%s lost a turn"), ACTOR (w));
  else
    SAY (w,
         w->event->condition.on ? _ ("The GM hid %s from the players") : _ ("The GM revealed %s"),
         ACTOR (w));
}

static void
write_contest (Writer *w)
{
  static const char *const sentences[] = {
    [MUSTER_HIT_NONE] = N_ ("%s attacked %s: no effect"),
    [MUSTER_HIT_PLAIN] = N_ ("%s attacked %s: casualties"),
    [MUSTER_HIT_HEAVY] = N_ ("%s attacked %s: heavy casualties"),
  };

  SAY (w, _ (sentences[w->event->contest.hit]), ACTOR (w), TARGET (w));
  add_occasion (w, w->event->contest.occasion);
  add_opposed (w, &w->event->contest.attack, &w->event->contest.defence);
  add_strength (w);
}

static void
write_strike (Writer *w)
{
  static const char *const sentences[] = {
    [MUSTER_HIT_NONE] = N_ ("%s missed %s with %s"),
    [MUSTER_HIT_PLAIN] = N_ ("%s hit %s with %s for %s"),
    [MUSTER_HIT_HEAVY] = N_ ("%s critically hit %s with %s for %s"),
  };
  const MusterEvent *event = w->event;

  SAY (w, _ (sentences[event->strike.hit]), ACTOR (w), TARGET (w), PLAIN (text_of (event)),
       BOLD (muster_number (event->strike.damage).text));
  add_occasion (w, event->strike.occasion);
  add_roll (w, _ ("%s against AC %d"), &event->strike.roll, event->strike.ac);
  if (event->strike.chart_bonus != 0)
    add (w, _ ("Includes %s to hit for numbers"), muster_signed (event->strike.chart_bonus).text);
  if (event->strike.hit == MUSTER_HIT_NONE)
    return;

  add_damage_dice (w, event->strike.rolled, event->strike.typed);
  if (event->strike.through != event->strike.rolled)
    add (w, _ ("%s after immunity, resistance or vulnerability"),
         muster_number (event->strike.through).text);
  add_scaling (w, &event->strike.scaling);
  add_strength (w);
}

static void
write_breakthrough (Writer *w)
{
  const MusterEvent *landing = find_last (w, MUSTER_EVENT_PLACE);
  const MusterEvent *broken = find_last (w, MUSTER_EVENT_FORMATION);

  SAY (w,
       w->event->breakthrough.succeeded ? _ ("%s broke through %s")
                                        : _ ("%s failed to break through %s"),
       ACTOR (w), TARGET (w));
  if (w->event->breakthrough.attack.face == 0)
    add (w, _ ("From the rear, with no roll"));
  else
    add_opposed (w, &w->event->breakthrough.attack, &w->event->breakthrough.defence);
  if (landing != NULL)
    add (w, _ ("Landed on %s"), muster_hex_name (landing->place.to).text);
  if (broken != NULL)
    add (w, _ ("Line broken to %s formation"), muster_formation_label (broken->formation.value));
}

static void
write_area (Writer *w)
{
  const MusterEvent *event = w->event;
  const MusterTroop *troop = &w->state->pieces[event->other].record->troops[event->area.troop];
  g_autofree char *caught = muster_creature_format_count (troop->creature, event->area.caught);
  g_autofree char *save = format_roll (&event->area.save);

  if (*text_of (event) != '\0')
    SAY (w, _ ("%s struck %s with %s"), ACTOR (w), TARGET (w), PLAIN (event->text));
  else
    SAY (w, _ ("%s struck %s with an area effect"), ACTOR (w), TARGET (w));
  add (w, _ ("Caught %s"), caught);
  add_damage_dice (w, event->area.rolled, event->area.typed);
  if (event->area.dc != 0) {
    add (w,
         event->area.saved ? _ ("%s save %s against DC %d: passed")
                           : _ ("%s save %s against DC %d: failed"),
         muster_ability_label (event->area.ability), save, event->area.dc);
    add_modifiers (w, &event->area.save);
  }
  add (w, _ ("%s damage to each"), muster_number (event->area.damage).text);
  add_strength (w);
}

static void
write_check (Writer *w)
{
  static const char *const reasons[] = {
    [MUSTER_CHECK_DISENGAGE] = N_ ("To disengage"),
    [MUSTER_CHECK_ROUT] = N_ ("After heavy casualties"),
    [MUSTER_CHECK_HALF_STRENGTH] = N_ ("At half strength"),
    [MUSTER_CHECK_FRIEND_LOST] = N_ ("On losing a friend nearby"),
  };

  SAY (w, w->event->check.passed ? _ ("%s passed a morale check") : _ ("%s failed a morale check"),
       ACTOR (w));
  add (w, "%s", _ (reasons[w->event->check.reason]));
  add_roll (w, _ ("%s against DC %d"), &w->event->check.roll, w->event->check.dc);
}

static void
write_recharge (Writer *w)
{
  g_autofree char *die = g_strdup_printf ("1d6 (%d)", w->event->recharge.face);
  g_autofree char *marked = mark_typed (die, w->event->recharge.typed);

  SAY (w, w->event->recharge.ready ? _ ("%s recharged %s") : _ ("%s did not recharge %s"),
       ACTOR (w), PLAIN (text_of (w->event)));
  add (w, "%s", marked);
}

static void
write_strength (Writer *w)
{
  gint64 change = w->event->strength.after - w->event->strength.before;
  g_autofree char *amount = muster_rules_format_strength (w->state->rules, ABS (change));

  if (w->event->by_gm)
    SAY (w, change > 0 ? _ ("The GM ruled that %s gained %s") : _ ("The GM ruled that %s lost %s"),
         ACTOR (w), PLAIN (amount));
  else
    SAY (w, change > 0 ? _ ("%s gained %s") : _ ("%s lost %s"), ACTOR (w), PLAIN (amount));
  add_reason (w);
  add_strength (w);
}

static void
write_morale (Writer *w)
{
  /* Translators: the second %s is a rung of morale, such as “Stalwart”. */
  SAY (w, w->event->by_gm ? _ ("The GM ruled that %s became %s") : _ ("%s became %s"), ACTOR (w),
       PLAIN (muster_rung_label (w->event->morale.rung)));
  add_reason (w);
  add (w, _ ("Morale %s"), muster_signed (w->event->morale.value).text);
}

static void
write_status (Writer *w)
{
  static const char *const sentences[] = {
    [MUSTER_STATUS_ACTIVE] = N_ ("%s returned to the field"),
    [MUSTER_STATUS_FLED] = N_ ("%s fled the field"),
    [MUSTER_STATUS_DESTROYED] = N_ ("%s perished"),
    [MUSTER_STATUS_DOWN] = N_ ("%s went down"),
    [MUSTER_STATUS_REMOVED] = N_ ("The GM removed %s"),
  };

  SAY (w, _ (sentences[w->event->status.value]), ACTOR (w));
  add_reason (w);
  if (muster_map_contains (w->state->map, w->event->status.at))
    add (w, _ ("At %s"), muster_hex_name (w->event->status.at).text);
}

static void
write_join (Writer *w)
{
  g_autofree char *lent = muster_rules_format_strength (w->state->rules, w->event->join.lent);

  SAY (w, w->passage.opening ? _ ("%s took the field with %s") : _ ("%s joined %s"), ACTOR (w),
       TARGET (w));
  add (w, _ ("Adds %s"), lent);
}

static void
write_leave (Writer *w)
{
  SAY (w, _ ("%s left %s"), ACTOR (w), TARGET (w));
  if (muster_map_contains (w->state->map, w->event->leave.at))
    add (w, _ ("Alone at %s"), muster_hex_name (w->event->leave.at).text);
}

static void
write_batter (Writer *w)
{
  const MusterEvent *event = find_last (w, MUSTER_EVENT_PAINT);
  MusterHexName gate = muster_hex_name (event->paint.at);

  if (event->paint.terrain != MUSTER_TERRAIN_GATE) {
    SAY (w, _ ("%s broke down the gate at %s"), ACTOR (w), PLAIN (gate.text));
    return;
  }
  SAY (w, _ ("%s battered the gate at %s"), ACTOR (w), PLAIN (gate.text));
  add (w, ngettext ("%d blow so far", "%d blows so far", event->paint.blows), event->paint.blows);
}

static void
write_paint (Writer *w)
{
  guint count = 0;

  if (w->event->piece != MUSTER_NOBODY) {
    write_batter (w);
    return;
  }

  for (guint i = 0; i < w->passage.n_events; i++) {
    const MusterEvent *event = &w->passage.events[i];

    if (event->kind == MUSTER_EVENT_PAINT && count++ < 6)
      add (w, _ ("%s: %s, height %d"), muster_hex_name (event->paint.at).text,
           muster_terrain_label (event->paint.terrain), event->paint.height);
  }
  if (count > 6)
    add (w, "…");
  SAY (w, ngettext ("The GM repainted %s hex", "The GM repainted %s hexes", count),
       PLAIN (muster_number (count).text));
}

static void
write_house_rules (Writer *w)
{
  guint n_options;
  const MusterHouseOption *options = muster_house_options (&n_options);

  SAY (w, _ ("The GM changed the house rules"), PLAIN (NULL));
  for (const MusterHouseOption *option = options; option < options + n_options; option++) {
    int value = muster_house_option_get (option, w->event->house_rules.value);

    if (value == muster_house_option_get (option, muster_house_rules_get_default ()) ||
        !g_str_equal (option->rules_key, muster_rules_get_key (w->state->rules)))
      continue;
    if (option->is_switch)
      add (w, value ? _ ("%s: on") : _ ("%s: off"), _ (option->title));
    else
      add (w, "%s: %s", _ (option->title), muster_number (value).text);
  }
  if (w->detail->len == 0)
    add (w, _ ("As published"));
}

static void
write_note (Writer *w)
{
  SAY (w, _ ("The GM noted: %s"), PLAIN (text_of (w->event)));
}

static void
write_result (Writer *w)
{
  int winner = w->event->result.winner;

  w->line->kind = MUSTER_LOG_RESULT;
  if (winner >= 0)
    SAY (w, _ ("%s won the battle"), BOLD (muster_state_get_side_name (w->state, winner)));
  else
    SAY (w, winner == MUSTER_DRAW ? _ ("The battle ended in a draw") : _ ("The battle went on"),
         PLAIN (NULL));
}

static void
write_fold (Writer *w)
{
  SAY (w, _ ("Earlier turns were folded away to keep the file small"), PLAIN (NULL));
}

/* The kinds that never begin a line are left out. */
static void (*const writers[MUSTER_N_EVENT_KINDS]) (Writer *w) = {
  [MUSTER_EVENT_ENTER] = write_enter,         [MUSTER_EVENT_INITIATIVE] = write_initiative,
  [MUSTER_EVENT_ROUND] = write_round,         [MUSTER_EVENT_STEP] = write_steps,
  [MUSTER_EVENT_PLACE] = write_place,         [MUSTER_EVENT_FACE] = write_face,
  [MUSTER_EVENT_FORMATION] = write_formation, [MUSTER_EVENT_ACTION] = write_action,
  [MUSTER_EVENT_CONDITION] = write_condition, [MUSTER_EVENT_CONTEST] = write_contest,
  [MUSTER_EVENT_STRIKE] = write_strike,       [MUSTER_EVENT_BREAKTHROUGH] = write_breakthrough,
  [MUSTER_EVENT_AREA] = write_area,           [MUSTER_EVENT_CHECK] = write_check,
  [MUSTER_EVENT_RECHARGE] = write_recharge,   [MUSTER_EVENT_STRENGTH] = write_strength,
  [MUSTER_EVENT_MORALE] = write_morale,       [MUSTER_EVENT_STATUS] = write_status,
  [MUSTER_EVENT_JOIN] = write_join,           [MUSTER_EVENT_LEAVE] = write_leave,
  [MUSTER_EVENT_PAINT] = write_paint,         [MUSTER_EVENT_HOUSE_RULES] = write_house_rules,
  [MUSTER_EVENT_NOTE] = write_note,           [MUSTER_EVENT_RESULT] = write_result,
  [MUSTER_EVENT_FOLD] = write_fold,
};

MusterLogLine *
muster_log_line_new (MusterLogPassage passage, const MusterState *state)
{
  MusterLogLine *line = g_new0 (MusterLogLine, 1);
  Writer writer = { state, passage, passage.events, line, g_string_new (NULL) };

  line->kind = writer.event->by_gm ? MUSTER_LOG_RULING : MUSTER_LOG_PLAY;
  line->secret = writer.event->secret;
  writers[writer.event->kind](&writer);
  line->detail = g_string_free (writer.detail, FALSE);
  return line;
}

void
muster_log_line_free (MusterLogLine *self)
{
  g_free (self->text);
  g_free (self->markup);
  g_free (self->detail);
  g_free (self);
}
