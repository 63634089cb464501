/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-record-format.h"

typedef struct {
  const char *army;
  const char *origin;
} Source;

static void
write_source (MusterJsonWriter *writer, const MusterRecord *record, MusterFormation formation)
{
  const char *name = record->unit != NULL ? record->unit->name : record->hero->name;
  gboolean renamed = !g_str_equal (name, record->name);
  gboolean reformed = record->unit != NULL && record->unit->formation != formation;

  if (*record->army == '\0' && *record->origin == '\0' && !renamed && !reformed)
    return;

  muster_json_begin_object (writer, "source");
  muster_json_keep_inline (writer);
  muster_format_put_text (writer, "army", record->army);
  muster_format_put_text (writer, "id", record->origin);
  if (renamed)
    muster_json_put_string (writer, "name", name);
  if (reformed)
    muster_json_put_enum (writer, "formation", MUSTER_TYPE_FORMATION, record->unit->formation);
  muster_json_end (writer);
}

/* Puts the source's name in place of *@name. */
static Source
read_source (const MusterJson *json, char **name)
{
  static const char *const keys[] = { "army", "id", "name", "formation", NULL };

  muster_json_open_object (json, keys);
  *name = g_strdup (muster_format_get_name (json, *name));
  return (Source){ muster_json_get_string (json, "army", NULL),
                   muster_json_get_string (json, "id", NULL) };
}

void
muster_record_write (MusterJsonWriter *writer, const MusterRecord *record,
                     MusterFormation formation, const char *host)
{
  if (record->unit != NULL) {
    MusterUnitSheet shown = *record->unit;

    shown.name = record->name;
    shown.formation = formation;
    muster_unit_sheet_write (writer, &shown);
  } else {
    MusterHeroSheet shown = *record->hero;

    shown.name = record->name;
    muster_hero_sheet_write (writer, &shown, host);
  }
  write_source (writer, record, formation);
}

MusterRecord *
muster_record_read_unit (const MusterJson *json, MusterCreaturePool *pool)
{
  MusterJson member = muster_json_member (json, "source");
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_read (json, pool);
  g_autofree char *name = NULL;
  Source source;

  if (sheet == NULL)
    return NULL;

  name = sheet->name;
  source = read_source (&member, &sheet->name);
  sheet->formation =
      muster_json_get_enum (&member, "formation", MUSTER_TYPE_FORMATION, sheet->formation);
  return muster_json_ok (json)
             ? muster_record_new_for_unit (sheet, name, source.army, source.origin)
             : NULL;
}

MusterRecord *
muster_record_read_hero (const MusterJson *json)
{
  MusterJson member = muster_json_member (json, "source");
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_read (json);
  g_autofree char *name = NULL;
  Source source;

  if (sheet == NULL)
    return NULL;

  name = sheet->name;
  source = read_source (&member, &sheet->name);
  return muster_json_ok (json)
             ? muster_record_new_for_hero (sheet, name, source.army, source.origin)
             : NULL;
}
