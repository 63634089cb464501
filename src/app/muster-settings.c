/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/muster-settings.h"

#include "base/muster-program.h"

GSettings *
muster_settings_new (void)
{
  g_autofree char *built = muster_program_find_built ("data");
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      built != NULL ? built : SCHEMADIR, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}
