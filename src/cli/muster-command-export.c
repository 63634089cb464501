/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "battle/muster-log.h"
#include "files/muster-file.h"
#include "import/muster-roster.h"

static char *output;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("output", 'o', &output,
                      N_ ("The file to write; its ending chooses the format"), N_ ("FILE")),
  G_OPTION_ENTRY_NULL,
};

static gboolean
export_roster (const MusterCall *call, char separator, GError **error)
{
  g_autoptr (MusterArmy) army = muster_call_load_army (call, call->arguments[0], error);
  g_autoptr (GBytes) bytes = army != NULL ? muster_roster_write (army, separator) : NULL;

  return bytes != NULL && muster_file_write (output, bytes, error);
}

static gboolean
export_log (const MusterCall *call, GError **error)
{
  g_autoptr (MusterDocument) document = muster_call_load_battle (call, call->arguments[0], error);
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  if (document == NULL)
    return FALSE;

  text = muster_log_to_markdown (document->battle);
  bytes = g_bytes_new_take (text, strlen (text));
  return muster_file_write (output, bytes, error);
}

static gboolean
export_document (const MusterCall *call, GError **error)
{
  g_autoptr (MusterDocument) document = muster_call_load (call, call->arguments[0], error);

  return document != NULL && muster_call_save (document, output, error);
}

static gboolean
export_by_ending (const MusterCall *call, GError **error)
{
  if (muster_path_has_suffix (output, ".csv"))
    return export_roster (call, ',', error);
  if (muster_path_has_suffix (output, ".tsv"))
    return export_roster (call, '\t', error);
  if (muster_path_has_suffix (output, ".md"))
    return export_log (call, error);
  if (muster_path_has_suffix (output, MUSTER_FILE_SUFFIX))
    return export_document (call, error);
  return muster_refuse_usage (error, _ ("End the file’s name in .csv, .tsv, .md or .muster"));
}

static gboolean
run (const MusterCall *call, GError **error)
{
  if (!muster_call_check_output (call, output, error) || !export_by_ending (call, error))
    return FALSE;

  muster_call_report_file (call, output);
  return TRUE;
}

static char *
describe (void)
{
  return g_strdup (_ ("An army goes to .csv or .tsv, and a battle’s log to .md. Either goes to "
                      ".muster, with every creature written out.\n"));
}

const MusterCommand muster_export_command = {
  .name = "export",
  .parameters = N_ ("FILE -o OUT"),
  .summary = N_ ("Write an army as a sheet, a log as Markdown, or a .muster file"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
  .describe = describe,
};
