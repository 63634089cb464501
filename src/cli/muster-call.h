/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-json-writer.h"
#include "files/muster-library.h"

#include <glib/gi18n.h>

G_BEGIN_DECLS

/* One run of a command. */
typedef struct {
  GStrv arguments;        /* those that are not options */
  MusterJsonWriter *json; /* (nullable): with --json, where the result goes */
  MusterLibrary *library; /* for the GM's creatures and house rules */
} MusterCall;

/* A command refuses bad usage with an error of G_OPTION_ERROR, and bad input with any other.
 *
 * Its options that take text are of G_OPTION_ARG_FILENAME, which leaves UTF-8 alone in any locale.
 * All the text here is untranslated. */
typedef struct {
  const char *name;
  const char *parameters;
  const char *summary;
  guint min_arguments;
  guint max_arguments;
  const GOptionEntry *options; /* (nullable) */
  gboolean (*run) (const MusterCall *call, GError **error);
  char *(*describe) (void); /* (nullable): more for --help */
} MusterCommand;

extern const MusterCommand muster_balance_command;
extern const MusterCommand muster_bestiary_command;
extern const MusterCommand muster_export_command;
extern const MusterCommand muster_forecast_command;
extern const MusterCommand muster_import_command;
extern const MusterCommand muster_new_command;
extern const MusterCommand muster_odds_command;
extern const MusterCommand muster_play_command;
extern const MusterCommand muster_print_command;
extern const MusterCommand muster_roll_command;
extern const MusterCommand muster_show_command;
extern const MusterCommand muster_survivors_command;
extern const MusterCommand muster_tables_command;

#define MUSTER_TEXT_OPTION(name, letter, variable, description, placeholder) \
  { \
    name, letter, 0, G_OPTION_ARG_FILENAME, variable, description, placeholder \
  }
#define MUSTER_FLAG_OPTION(name, variable, description) \
  { \
    name, 0, 0, G_OPTION_ARG_NONE, variable, description, NULL \
  }

/* Both return FALSE. */
gboolean muster_refuse_input (GError **error, const char *message);
gboolean muster_refuse_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes any letter case. @suffix is in lower case. */
gboolean muster_path_has_suffix (const char *path, const char *suffix);

/* These read the @text of the option called @name. Where it is NULL they leave *@value alone. */
gboolean muster_option_number (const char *name, const char *text, guint64 min, guint64 max,
                               guint64 *value, GError **error);
gboolean muster_option_enum (const char *name, const char *text, GType type, int *value,
                             GError **error);
gboolean muster_option_rules (const char *text, MusterRules **value, GError **error);

/* Where @text is NULL, picks a seed at random. */
gboolean muster_option_seed (const char *text, guint64 *seed, GError **error);

/* Sets up @roller from --dice or else --seed.
 *
 * Returns: (transfer full) (element-type MusterTyped) (nullable): what @roller borrows */
GArray *muster_option_roller (const char *dice, const char *seed, MusterRoller *roller,
                              GError **error);

/* Refuses an @output that is missing, or that is one of the arguments by whatever name. */
gboolean muster_call_check_output (const MusterCall *self, const char *output, GError **error);

/* These print the file's warnings, and all return (transfer full) (nullable). */
MusterDocument *muster_call_load (const MusterCall *self, const char *path, GError **error);
MusterDocument *muster_call_load_battle (const MusterCall *self, const char *path, GError **error);
MusterArmy *muster_call_load_army (const MusterCall *self, const char *path, GError **error);

gboolean muster_call_save (MusterDocument *document, const char *path, GError **error);

/* Tells of the file that was written, where that is the only result. */
void muster_call_report_file (const MusterCall *self, const char *path);

/* Returns: (transfer full) (nullable): the arguments as one expression */
MusterDice *muster_call_parse_dice (const MusterCall *self, GError **error);

G_END_DECLS
