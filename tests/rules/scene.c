/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene.h"

#include "cli/muster-instruction.h"
#include "files/muster-battle-format.h"
#include "files/muster-document.h"
#include "support/field.h"

static const char *const refusals[] = {
  [MUSTER_REFUSED_NOT_BEGUN] = "not-begun",
  [MUSTER_REFUSED_BEGUN] = "begun",
  [MUSTER_REFUSED_OVER] = "over",
  [MUSTER_REFUSED_OTHER_RULES] = "other-rules",
  [MUSTER_REFUSED_NOT_ON_MAP] = "not-on-map",
  [MUSTER_REFUSED_STILL_ON_MAP] = "still-on-map",
  [MUSTER_REFUSED_ACTED] = "acted",
  [MUSTER_REFUSED_OFF_MAP] = "off-map",
  [MUSTER_REFUSED_OCCUPIED] = "occupied",
  [MUSTER_REFUSED_IMPASSABLE] = "impassable",
  [MUSTER_REFUSED_HALTED] = "halted",
  [MUSTER_REFUSED_ENGAGED] = "engaged",
  [MUSTER_REFUSED_TOO_FAR] = "too-far",
  [MUSTER_REFUSED_NO_CHARGE] = "no-charge",
  [MUSTER_REFUSED_NOT_ENGAGED] = "not-engaged",
  [MUSTER_REFUSED_MOVED] = "moved",
  [MUSTER_REFUSED_NO_TARGET] = "no-target",
  [MUSTER_REFUSED_FRIEND] = "friend",
  [MUSTER_REFUSED_OUT_OF_RANGE] = "out-of-range",
  [MUSTER_REFUSED_BLOCKED] = "blocked",
  [MUSTER_REFUSED_NO_SUCH_ATTACK] = "no-such-attack",
  [MUSTER_REFUSED_NO_GATE] = "no-gate",
  [MUSTER_REFUSED_CANNOT_TURN] = "cannot-turn",
  [MUSTER_REFUSED_FORMATION_ENGAGED] = "formation-engaged",
  [MUSTER_REFUSED_CAVALRY_CLOSE] = "cavalry-close",
  [MUSTER_REFUSED_NO_RUN] = "no-run",
  [MUSTER_REFUSED_NO_LANDING] = "no-landing",
  [MUSTER_REFUSED_NOT_HERO] = "not-hero",
  [MUSTER_REFUSED_NO_HOST] = "no-host",
  [MUSTER_REFUSED_JOIN_IS_MOVE] = "join-is-move",
  [MUSTER_REFUSED_NOT_EMBEDDED] = "not-embedded",
  [MUSTER_REFUSED_NOT_ADJACENT] = "not-adjacent",
  [MUSTER_REFUSED_CAST] = "cast",
  [MUSTER_REFUSED_SPENT] = "spent",
  [MUSTER_REFUSED_TOO_MANY] = "too-many",
  [MUSTER_REFUSED_NO_MORALE] = "no-morale",
  [MUSTER_REFUSED_FIXED_FIGURES] = "fixed-figures",
};

static GArray *
parse_dice (const char *text)
{
  GArray *typed = g_array_new (FALSE, FALSE, sizeof (MusterTyped));
  g_auto (GStrv) faces = g_strsplit (text != NULL ? text : "", " ", -1);

  for (guint i = 0; faces[i] != NULL; i++)
    g_array_append_vals (typed, &(MusterTyped){ g_ascii_strtoll (faces[i], NULL, 10) }, 1);
  return typed;
}

static gboolean
give (MusterBattle *battle, const char *line, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (line, " @ ", 2);
  g_autoptr (GArray) typed = parse_dice (halves[1]);
  g_auto (MusterInstruction) instruction = { 0 };
  MusterScope scope = { muster_battle_get_state (battle), field_get_bestiary () };
  MusterRoller *roller = muster_battle_get_roller (battle);

  if (!muster_instruction_parse (&instruction, halves[0], &scope, error))
    return FALSE;
  if (instruction.kind == MUSTER_INSTRUCTION_UNDO)
    muster_battle_undo (battle);
  if (instruction.kind != MUSTER_INSTRUCTION_ORDER)
    return TRUE;

  muster_roller_init_typed (roller, (gconstpointer) typed->data, typed->len);
  return muster_battle_give (battle, instruction.order, NULL, error) &&
         muster_roller_check (roller, TRUE, error);
}

static char *
check_refusal (MusterBattle *battle, const char *line)
{
  g_auto (GStrv) halves = g_strsplit (line, " ", 2);
  g_autoptr (MusterState) before = muster_state_copy (muster_battle_get_state (battle));
  g_autoptr (GError) error = NULL;

  if (give (battle, halves[1], &error))
    return g_strdup ("it was accepted");
  if (error->domain != MUSTER_REFUSAL || (guint) error->code >= G_N_ELEMENTS (refusals) ||
      g_strcmp0 (refusals[error->code], halves[0]) != 0)
    return g_strdup (error->message);
  return muster_state_equal (before, muster_battle_get_state (battle))
             ? NULL
             : g_strdup ("it changed the battle");
}

static gboolean
begin (MusterBattle *battle, const GPtrArray *names, GError **error)
{
  for (guint i = 0; i < names->len; i++) {
    const MusterState *state = muster_battle_get_state (battle);
    MusterOrder order = { MUSTER_ORDER_INITIATIVE,
                          muster_state_find (state, g_ptr_array_index (names, i), NULL),
                          .amount = 100 - 10 * (int) i };

    if (muster_state_is_on_map (state, order.piece) &&
        !muster_battle_give (battle, &order, NULL, error))
      return FALSE;
  }
  return give (battle, "start", error);
}

/* Returns: (transfer full) (nullable): what went wrong */
static char *
play_line (MusterBattle *battle, const GPtrArray *names, const char *line)
{
  g_autoptr (GError) error = NULL;

  if (g_str_has_prefix (line, "? "))
    return scene_check_figures (muster_battle_get_state (battle), line + 2);
  if (g_str_has_prefix (line, "! "))
    return check_refusal (battle, line + 2);
  if (*line == '\0' ||
      (g_str_equal (line, "begin") ? begin (battle, names, &error) : give (battle, line, &error)))
    return NULL;
  return g_strdup (error->message);
}

static void
check_history (MusterBattle *battle)
{
  g_autoptr (MusterState) last = muster_state_copy (muster_battle_get_state (battle));
  g_autoptr (MusterChronicle) chronicle = muster_battle_to_chronicle (battle);
  g_autoptr (GBytes) bytes = muster_chronicle_serialize (chronicle, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDocument) opened = muster_document_parse (bytes, "Scene", NULL, &error);
  guint position = muster_battle_get_position (battle);

  g_assert_no_error (error);
  g_assert_true (opened != NULL &&
                 muster_state_equal (last, muster_battle_get_state (opened->battle)));

  muster_battle_seek (battle, 0);
  muster_battle_seek (battle, position);
  g_assert_true (muster_state_equal (last, muster_battle_get_state (battle)));
}

MusterBattle *
scene_play (const char *rules, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  char **line = lines;
  MusterBattle *battle = scene_read_cast (rules, &line, names);

  for (; *line != NULL; line++) {
    g_autofree char *fault = play_line (battle, names, *line);

    if (fault != NULL) {
      g_test_fail_printf ("line %d, “%s”: %s", (int) (line - lines) + 1, *line, fault);
      return battle;
    }
  }
  check_history (battle);
  return battle;
}

void
scene_check (const char *rules, const char *format, ...)
{
  g_autofree char *script = NULL;
  va_list arguments;

  va_start (arguments, format);
  script = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_object_unref (scene_play (rules, script));
}
