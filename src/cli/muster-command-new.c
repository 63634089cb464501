/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "base/muster-text.h"
#include "battle/muster-setup.h"
#include "cli/muster-house-words.h"
#include "cli/muster-state-json.h"
#include "cli/muster-terminal.h"
#include "hex/muster-map-generator.h"
#include "rules/muster-rule-sets.h"
#include "tactics/muster-prospects.h"

#define ALLY "+"
#define DEFAULT_COLUMNS 24
#define DEFAULT_ROWS 16

static char *output;
static char *name;
static char *rules_key;
static char *landscape;
static char *size;
static char *scale;
static char *seed;
static GStrv house_rules;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("output", 'o', &output, N_ ("Where to save the battle"), N_ ("FILE")),
  MUSTER_TEXT_OPTION ("name", 0, &name, N_ ("What to call it"), N_ ("NAME")),
  MUSTER_TEXT_OPTION ("rules", 0, &rules_key, N_ ("The rule set"), "battle-rating|hit-dice"),
  MUSTER_TEXT_OPTION ("map", 0, &landscape, N_ ("The land to generate; blank unless given"),
                      "open|river|hills|forest|town"),
  MUSTER_TEXT_OPTION ("size", 0, &size, N_ ("Columns and rows"), "24x16"),
  MUSTER_TEXT_OPTION ("scale", 0, &scale, N_ ("Feet to a hex"), "N"),
  MUSTER_TEXT_OPTION ("seed", 0, &seed, N_ ("Generate the same map each time"), "N"),
  { "house", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &house_rules,
    N_ ("Set a house rule; may be repeated"), N_ ("KEY=VALUE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_size (guint64 *columns, guint64 *rows, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (size, "x", 2);

  if (g_strv_length (parts) != 2)
    return muster_refuse_usage (error, _ ("--size: Give columns and rows, as in 24x16"));

  return muster_option_number ("--size", parts[0], 1, MUSTER_MAX_MAP_SIDE, columns, error) &&
         muster_option_number ("--size", parts[1], 1, MUSTER_MAX_MAP_SIDE, rows, error);
}

static MusterMap *
make_map (GError **error)
{
  static const char *const landscapes[MUSTER_N_LANDSCAPES] = { "open", "river", "hills", "forest",
                                                               "town" };
  guint64 columns = DEFAULT_COLUMNS, rows = DEFAULT_ROWS, feet = MUSTER_DEFAULT_SCALE;
  guint64 number = g_random_int ();

  if ((size != NULL && !read_size (&columns, &rows, error)) ||
      !muster_option_number ("--scale", scale, 1, MUSTER_MAX_SCALE, &feet, error) ||
      !muster_option_number ("--seed", seed, 0, G_MAXUINT32, &number, error))
    return NULL;

  if (landscape == NULL || g_ascii_strcasecmp (landscape, "blank") == 0)
    return muster_map_new ((int) columns, (int) rows, (int) feet);

  for (MusterLandscape i = 0; i < MUSTER_N_LANDSCAPES; i++)
    if (g_ascii_strcasecmp (landscape, landscapes[i]) == 0)
      return muster_map_generate (i, (int) columns, (int) rows, (int) feet, number);

  /* Translators: the six words are typed as they are. */
  muster_refuse_usage (error, _ ("--map: Use one of: blank, open, river, hills, forest, town"));
  return NULL;
}

static gboolean
read_house_rules (MusterHouseRules *house, GError **error)
{
  for (guint i = 0; house_rules != NULL && house_rules[i] != NULL; i++) {
    g_autofree char *setting = g_utf8_make_valid (house_rules[i], -1);
    g_auto (GStrv) parts = g_strsplit (setting, "=", 2);
    g_autoptr (GError) fault = NULL;

    if (g_strv_length (parts) != 2)
      return muster_refuse_usage (error, _ ("--house: Give a key and a value, as in divisor=2"));
    if (!muster_house_rules_set_word (house, parts[0], parts[1], &fault))
      return muster_refuse_usage (error, "--house: %s", fault->message);
  }

  return TRUE;
}

/* A side takes the name of its first army. */
static gboolean
add_armies (const MusterCall *call, MusterSetup *setup, GError **error)
{
  g_autoptr (MusterNames) names = muster_names_new ();
  int side = 0;

  for (GStrv path = call->arguments; *path != NULL; path++) {
    gboolean is_ally = path > call->arguments && path[1] != NULL && g_str_equal (*path, ALLY);
    g_autoptr (MusterArmy) army = NULL;

    path += is_ally;
    if (!is_ally && setup->sides->len == MUSTER_MAX_SIDES)
      return muster_refuse_usage (error, _ ("A battle has at most %d sides"), MUSTER_MAX_SIDES);
    if ((army = muster_call_load_army (call, *path, error)) == NULL)
      return FALSE;

    if (!is_ally) {
      g_autofree char *side_name = muster_names_claim (names, muster_army_get_name (army));

      side = muster_setup_add_side (setup, side_name);
    }
    muster_setup_add_army (setup, side, army, "");
  }

  return TRUE;
}

static MusterState *
build (const MusterCall *call, GError **error)
{
  MusterHouseRules house = *muster_library_get_house_rules (call->library);
  MusterRules *rules = muster_rule_sets_get (0);
  g_autoptr (MusterMap) map = NULL;
  g_autoptr (MusterSetup) setup = NULL;

  if (!muster_option_rules (rules_key, &rules, error) || !read_house_rules (&house, error) ||
      (map = make_map (error)) == NULL)
    return NULL;

  setup = muster_setup_new (rules, &house, map);
  return add_armies (call, setup, error) ? muster_setup_build (setup, error) : NULL;
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (MusterBattle) battle = NULL;
  g_autofree char *title = NULL;
  MusterState *state;

  if (!muster_call_check_output (call, output, error) || (state = build (call, error)) == NULL)
    return FALSE;

  title = name != NULL && *name != '\0' ? g_utf8_make_valid (name, -1)
                                        : muster_prospects_name_battle (state);
  battle = muster_battle_new (title, state);
  if (!muster_call_save (&(MusterDocument){ .battle = battle }, output, error))
    return FALSE;

  if (call->json != NULL)
    muster_state_json_write_battle (call->json, battle);
  else
    muster_terminal_print_state (muster_battle_get_state (battle));
  return TRUE;
}

static char *
describe (void)
{
  return g_strdup (_ ("Each army or roster is a side. Put + between those that fight together.\n"));
}

const MusterCommand muster_new_command = {
  .name = "new",
  .parameters = N_ ("ARMY ARMY… -o FILE"),
  .summary = N_ ("Make a battle from armies"),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
  .describe = describe,
};
