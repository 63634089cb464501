/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

static char *faces;
static char *seed;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("dice", 0, &faces, N_ ("The faces that the dice show, in order"), "3,5"),
  MUSTER_TEXT_OPTION ("seed", 0, &seed, N_ ("Roll the same dice each time"), "N"),
  G_OPTION_ENTRY_NULL,
};

static void
write_json (MusterJsonWriter *json, const MusterDice *dice, gint64 total, const char *account)
{
  muster_json_begin_object (json, NULL);
  muster_json_put_string (json, "dice", muster_dice_get_text (dice));
  muster_json_put_int (json, "total", total);
  muster_json_put_string (json, "account", account);
  muster_json_end (json);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  MusterRoller roller;
  g_autoptr (GArray) typed = muster_option_roller (faces, seed, &roller, error);
  g_autoptr (MusterDice) dice = typed != NULL ? muster_call_parse_dice (call, error) : NULL;
  g_autofree char *account = NULL;
  gint64 total;

  if (dice == NULL)
    return FALSE;

  total = muster_dice_roll (dice, &roller, &account);
  if (!muster_roller_check (&roller, TRUE, error))
    return FALSE;

  if (call->json != NULL)
    write_json (call->json, dice, total, account);
  else
    g_print ("%" G_GINT64_FORMAT " = %s\n", total, account);
  return TRUE;
}

const MusterCommand muster_roll_command = {
  .name = "roll",
  .parameters = N_ ("DICE"),
  .summary = N_ ("Roll dice"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};
