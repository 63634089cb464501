/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "base/muster-program.h"
#include "cli/muster-call.h"
#include "cli/muster-terminal.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

enum {
  EXIT_DONE,
  EXIT_BAD_INPUT,
  EXIT_BAD_USAGE
};

static const MusterCommand *const commands[] = {
  &muster_show_command,      &muster_bestiary_command, &muster_import_command,
  &muster_roll_command,      &muster_odds_command,     &muster_new_command,
  &muster_play_command,      &muster_forecast_command, &muster_balance_command,
  &muster_survivors_command, &muster_print_command,    &muster_export_command,
  &muster_tables_command,
};

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: muster-cli COMMAND [--json] …"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-10s %s\n", commands[i]->name, _ (commands[i]->summary));
  g_print ("\n%s\n", _ ("For a command’s options: muster-cli COMMAND --help"));
}

static const MusterCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];

  return NULL;
}

/* "-1d4" is dice and not an option. Dice also take a true minus sign, which GOption leaves be. */
static void
shield_negative_dice (GStrv words)
{
  for (guint i = 1; words[i] != NULL; i++) {
    gboolean is_value =
        g_str_equal (words[i - 1], "--dice") || g_str_equal (words[i - 1], "--seed");

    if (!is_value && words[i][0] == '-' && strspn (words[i] + 1, "0123456789dD( ") > 0) {
      g_autofree char *word = words[i];

      words[i] = g_strconcat ("−", word + 1, NULL);
    }
  }
}

static gboolean
count_arguments (const MusterCommand *command, GStrv arguments, GError **error)
{
  guint count = g_strv_length (arguments);

  return (count >= command->min_arguments && count <= command->max_arguments) ||
         muster_refuse_usage (error, _ ("Usage: muster-cli %s %s"), command->name,
                              _ (command->parameters));
}

/* Returns: (transfer full) (nullable): the arguments that are not options */
static GStrv
parse_options (const MusterCommand *command, char **argv, gboolean *json, GError **error)
{
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry common[] = {
    MUSTER_FLAG_OPTION ("json", json, N_ ("Print the result as JSON")),
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *name = g_strconcat ("muster-cli ", command->name, NULL);
  g_autofree char *more = command->describe != NULL ? command->describe () : NULL;
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->parameters));
  g_auto (GStrv) words = g_strdupv (argv);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, more);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);

  if (command == &muster_roll_command || command == &muster_odds_command)
    shield_negative_dice (words);
  if (!g_option_context_parse_strv (context, &words, error))
    return NULL;

  if (arguments == NULL)
    arguments = g_new0 (char *, 1);
  return count_arguments (command, arguments, error) ? g_steal_pointer (&arguments) : NULL;
}

/* @argv starts with the command's name. */
static gboolean
run_command (const MusterCommand *command, char **argv, gboolean wants_json, GError **error)
{
  g_auto (GStrv) arguments = parse_options (command, argv, &wants_json, error);
  g_autoptr (MusterJsonWriter) json = wants_json ? muster_json_writer_new () : NULL;
  g_autoptr (MusterLibrary) library = NULL;
  gboolean done;

  if (arguments == NULL)
    return FALSE;

  if (wants_json)
    setlocale (LC_ALL, "C");

  library = muster_library_new (NULL);
  done = command->run (&(MusterCall){ arguments, json, library }, error);
  if (json != NULL)
    muster_terminal_write (muster_json_writer_get_text (json));
  return done;
}

static gboolean
run (char **argv, GError **error)
{
  gboolean wants_json = g_strcmp0 (argv[0], "--json") == 0;
  const char *name = argv[wants_json];
  const MusterCommand *command = name != NULL ? find_command (name) : NULL;

  if (command != NULL)
    return run_command (command, argv + wants_json, wants_json, error);

  if (name == NULL)
    return muster_refuse_usage (error, _ ("Give a command. For a list: muster-cli --help"));

  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name))
    print_help ();
  else if (g_str_equal (name, "--version"))
    g_print ("muster-cli %s\n", PACKAGE_VERSION);
  else
    return muster_refuse_usage (error, _ ("“%s” is not a command. For a list: muster-cli --help"),
                                name);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  muster_program_init (argv[0]);
  muster_terminal_init ();

  if (!run (argv + MIN (argc, 1), &error)) {
    g_printerr ("muster-cli: %s\n", error->message);
    return error->domain == G_OPTION_ERROR ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
  }

  if (fflush (stdout) != 0 || ferror (stdout)) {
    g_printerr (_ ("muster-cli: The result could not be written: %s\n"), g_strerror (errno));
    return EXIT_BAD_INPUT;
  }

  return EXIT_DONE;
}
