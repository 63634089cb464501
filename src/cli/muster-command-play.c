/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "battle/muster-log.h"
#include "cli/muster-instruction.h"
#include "cli/muster-state-json.h"
#include "cli/muster-terminal.h"

#include <stdio.h>

#define MAX_LINE_BYTES 1000000 /* room to paint the largest map */

static char *faces;
static char *seed;
static char *output;
static gboolean automatic;
static gboolean in_setup;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("dice", 0, &faces, N_ ("The faces that the dice show, in order"), "3,5"),
  MUSTER_TEXT_OPTION ("seed", 0, &seed, N_ ("Roll the same dice each time"), "N"),
  MUSTER_FLAG_OPTION ("auto", &automatic, N_ ("Let the computer play to the end")),
  MUSTER_FLAG_OPTION ("setup", &in_setup,
                      N_ ("Go back to the set-up, and wait for the order “start”")),
  MUSTER_TEXT_OPTION ("output", 'o', &output, N_ ("Save the result"), N_ ("FILE")),
  G_OPTION_ENTRY_NULL,
};

typedef struct {
  const MusterCall *call;
  MusterBattle *battle;
  MusterCommander *commander; /* (nullable): made when first needed */
  MusterRoller roller;
  const MusterInstruction *instruction; /* the one being carried out */
} Session;

static void
session_clear (Session *session)
{
  g_clear_pointer (&session->commander, muster_commander_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Session, session_clear)

static void
print_last_entry (const Session *session)
{
  MusterBattle *battle = session->battle;
  g_autoptr (GPtrArray) lines = muster_log_describe (
      muster_battle_get_entry (battle, muster_battle_get_position (battle) - 1),
      muster_battle_get_state (battle));

  for (guint i = 0; i < lines->len; i++) {
    const MusterLogLine *line = g_ptr_array_index (lines, i);

    g_print (line->kind == MUSTER_LOG_ROUND ? "\n%s\n" : "  %s\n", line->text);
    if (*line->detail != '\0')
      g_print ("    %s\n", line->detail);
  }
}

static MusterRefusal
play_stint (MusterPlay *play, Session *session)
{
  MusterRefusal refusal;

  if (session->commander == NULL)
    session->commander = muster_commander_new ();

  do
    refusal = muster_commander_play_turn (play, session->commander);
  while (refusal == MUSTER_ALLOWED && play->roller->fault == MUSTER_ROLLER_OK &&
         muster_stint_goes_on (&session->instruction->stint, play->state));

  return refusal;
}

/* A script has no table to ask, so all the dice are the session's, whatever the battle says. */
static MusterRefusal
play_instruction (MusterPlay *play, gpointer data)
{
  Session *session = data;
  MusterPlay scripted = { .state = play->state, .roller = &session->roller, .entry = play->entry };

  if (session->instruction->kind == MUSTER_INSTRUCTION_AUTO)
    return play_stint (&scripted, session);
  return muster_play_order (&scripted, session->instruction->order);
}

static gboolean
give (Session *session, const MusterInstruction *instruction, GError **error)
{
  guint position = muster_battle_get_position (session->battle);

  session->instruction = instruction;
  if (!muster_battle_run (session->battle, play_instruction, session, NULL, error) ||
      !muster_roller_check (&session->roller, FALSE, error))
    return FALSE;

  if (session->call->json == NULL && muster_battle_get_position (session->battle) > position)
    print_last_entry (session);
  return TRUE;
}

static gboolean
has_begun (const Session *session)
{
  return muster_battle_get_state (session->battle)->round > 0;
}

static gboolean
undo (Session *session, GError **error)
{
  gboolean can_undo = muster_battle_can_undo (session->battle);

  if (can_undo)
    muster_battle_undo (session->battle);
  if (!can_undo || (!in_setup && !has_begun (session)))
    return muster_refuse_input (error, _ ("There is no order to undo"));

  if (session->call->json == NULL)
    g_print ("  %s\n", _ ("The last order was undone"));
  return TRUE;
}

static gboolean
redo (Session *session, GError **error)
{
  if (!muster_battle_can_redo (session->battle))
    return muster_refuse_input (error, _ ("There is no order to redo"));

  muster_battle_redo (session->battle);
  if (session->call->json == NULL)
    print_last_entry (session);
  return TRUE;
}

static MusterArmy *
load_army (const char *path, gpointer session, GError **error)
{
  return muster_call_load_army (((Session *) session)->call, path, error);
}

static gboolean
obey (Session *session, const GString *line, GError **error)
{
  const MusterScope scope = { muster_battle_get_state (session->battle),
                              muster_library_get_bestiary (session->call->library), load_army,
                              session };
  g_auto (MusterInstruction) instruction = { 0 };

  if (line->len > MAX_LINE_BYTES)
    return muster_refuse_input (error, _ ("The line is too long. The limit is a million bytes."));
  if (strlen (line->str) < line->len)
    return muster_refuse_input (error, _ ("This is not UTF-8. Save the orders as UTF-8 text."));
  if (!muster_instruction_parse (&instruction, line->str, &scope, error))
    return FALSE;

  switch (instruction.kind) {
  case MUSTER_INSTRUCTION_NOTHING:
    return TRUE;
  case MUSTER_INSTRUCTION_UNDO:
    return undo (session, error);
  case MUSTER_INSTRUCTION_REDO:
    return redo (session, error);
  default:
    return give (session, &instruction, error);
  }
}

/* A line ends in LF, CR or both. Stops just past the limit, so that endless input takes no more
 * memory than that.
 *
 * @byte: (inout): the last one read
 *
 * Returns: FALSE at the end of the input */
static gboolean
read_line (GString *line, int *byte)
{
  gboolean follows_return = *byte == '\r';

  *byte = getchar ();
  if (follows_return && *byte == '\n')
    *byte = getchar ();

  g_string_truncate (line, 0);
  for (; *byte != EOF && *byte != '\n' && *byte != '\r' && line->len <= MAX_LINE_BYTES;
       *byte = getchar ())
    g_string_append_c (line, (char) *byte);

  return *byte != EOF || line->len > 0;
}

static gboolean
obey_input (Session *session, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int last_byte = 0;

  for (guint number = 1; read_line (line, &last_byte); number++) {
    if (number == 1)
      g_string_replace (line, "\ufeff", "", 1);

    if (!obey (session, line, error)) {
      /* Translators: the cause follows. */
      g_prefix_error (error, _ ("line %u: "), number);
      return FALSE;
    }
  }

  return TRUE;
}

static gboolean
play_to_end (Session *session, GError **error)
{
  const MusterState *state;

  while (muster_state_is_in_play (state = muster_battle_get_state (session->battle))) {
    const MusterInstruction turn = { MUSTER_INSTRUCTION_AUTO,
                                     .stint = muster_stint_begin (state, MUSTER_STINT_TURN, 0) };

    if (!give (session, &turn, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
play (Session *session, GError **error)
{
  MusterOrder start = { .kind = MUSTER_ORDER_START };

  while (in_setup && has_begun (session) && muster_battle_can_undo (session->battle))
    muster_battle_undo (session->battle);

  if ((automatic || !in_setup) && !has_begun (session) &&
      !give (session, &(MusterInstruction){ MUSTER_INSTRUCTION_ORDER, &start }, error))
    return FALSE;

  return (automatic ? play_to_end (session, error) : obey_input (session, error)) &&
         muster_roller_check (&session->roller, TRUE, error);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_auto (Session) session = { .call = call };
  g_autoptr (GArray) typed = muster_option_roller (faces, seed, &session.roller, error);
  g_autoptr (MusterDocument) document = NULL;

  if (typed == NULL || (output != NULL && !muster_call_check_output (call, output, error)) ||
      (document = muster_call_load_battle (call, call->arguments[0], error)) == NULL)
    return FALSE;

  session.battle = document->battle;
  if (!play (&session, error) || (output != NULL && !muster_call_save (document, output, error)))
    return FALSE;

  if (call->json != NULL) {
    muster_state_json_write_battle (call->json, session.battle);
  } else {
    g_print ("\n");
    muster_terminal_print_state (muster_battle_get_state (session.battle));
  }

  return TRUE;
}

static char *
describe (void)
{
  g_autofree char *usage = muster_instruction_list_usage ();

  /* Translators: the words in the last line are typed as they are. */
  return g_strdup_printf (
      _ ("Orders, one a line; quote a name that has spaces:\n%s\n"
         "A LEANING is advantage, disadvantage or bonus N. Put enemy- before it "
         "for the enemy’s roll, and morale- for a morale check.\n"),
      usage);
}

const MusterCommand muster_play_command = {
  .name = "play",
  .parameters = N_ ("BATTLE"),
  .summary = N_ ("Play a battle by orders from standard input"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
  .describe = describe,
};
