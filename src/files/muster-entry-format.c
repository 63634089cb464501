/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-entry-format.h"

#include "files/muster-event-fields.h"
#include "files/muster-house-rules-format.h"
#include "files/muster-map-format.h"
#include "files/muster-record-format.h"

#include <glib/gi18n.h>

#define KIND_KEY "event"
#define MAX_KEYS 24

/* The log adds stored figures together, so these leave room for a sum. */
#define MAX_INT 500000000
#define MAX_INT64 G_GINT64_CONSTANT (900000000000000000)

/* What one event points to, while it is read. */
typedef struct {
  MusterCreaturePool *pool;
  MusterRecord *record;
  MusterHouseRules house;
} Holdings;

static void write_fields (MusterJsonWriter *writer, const MusterEventField *fields,
                          gconstpointer base);
static void read_fields (const MusterJson *json, const MusterEventField *fields, gpointer base,
                         Holdings *holdings);

static void
write_d20 (MusterJsonWriter *writer, const char *key, const MusterD20 *roll)
{
  if (roll->face == 0 && roll->bonus == 0 && roll->gm_bonus == 0 && roll->edges == 0)
    return;

  muster_json_begin_object (writer, key);
  write_fields (writer, muster_event_fields_of_d20 (), roll);
  muster_json_end (writer);
}

static void
write_record (MusterJsonWriter *writer, const MusterEventField *field, const MusterRecord *record)
{
  if ((record->hero != NULL) != (field->stored == MUSTER_STORED_HERO))
    return;

  muster_json_begin_object (writer, field->key);
  muster_record_write (writer, record, muster_record_get_formation (record), NULL);
  muster_json_end (writer);
}

static void
write_field (MusterJsonWriter *writer, const MusterEventField *field, gconstpointer value)
{
  const char *key = field->key;
  const int *number = value;

  switch (field->stored) {
  case MUSTER_STORED_INT:
    muster_format_put_amount (writer, key, *number);
    break;
  case MUSTER_STORED_INT64:
    muster_format_put_amount (writer, key, *(const gint64 *) value);
    break;
  case MUSTER_STORED_BOOLEAN:
    muster_format_put_switch (writer, key, *number);
    break;
  case MUSTER_STORED_ENUM:
    if (*number != 0)
      muster_json_put_enum (writer, key, field->get_type (), *number);
    break;
  case MUSTER_STORED_FLAGS:
    if (*number != 0)
      muster_json_put_flags (writer, key, field->get_type (), *number);
    break;
  case MUSTER_STORED_PIECE:
    if (*number != MUSTER_NOBODY)
      muster_json_put_int (writer, key, *number);
    break;
  case MUSTER_STORED_HEX:
    muster_hex_write (writer, key, *(const MusterHex *) value);
    break;
  case MUSTER_STORED_TEXT:
    if (*(const char *const *) value != NULL)
      muster_json_put_string (writer, key, *(const char *const *) value);
    break;
  case MUSTER_STORED_D20:
    write_d20 (writer, key, value);
    break;
  case MUSTER_STORED_UNIT:
  case MUSTER_STORED_HERO:
    write_record (writer, field, *(const MusterRecord *const *) value);
    break;
  case MUSTER_STORED_HOUSE_RULES:
    muster_house_rules_write (writer, *(const MusterHouseRules *const *) value);
    break;
  }
}

static void
write_fields (MusterJsonWriter *writer, const MusterEventField *fields, gconstpointer base)
{
  for (const MusterEventField *field = fields; field->key != NULL; field++)
    write_field (writer, field, (const char *) base + field->offset);
}

void
muster_entry_write (MusterJsonWriter *writer, const MusterEntry *entry)
{
  guint n_events;
  const MusterEvent *events = muster_entry_get_events (entry, &n_events);

  muster_json_begin_array (writer, NULL);
  for (guint i = 0; i < n_events; i++) {
    muster_json_begin_object (writer, NULL);
    muster_json_keep_inline (writer);
    muster_json_put_enum (writer, KIND_KEY, MUSTER_TYPE_EVENT_KIND, events[i].kind);
    write_fields (writer, muster_event_fields_common (), &events[i]);
    write_fields (writer, muster_event_fields_of_kind (events[i].kind), &events[i]);
    muster_json_end (writer);
  }
  muster_json_end (writer);
}

/* Returns: the place after the last key */
static const char **
list_keys (const MusterEventField *fields, const char **keys)
{
  for (const MusterEventField *field = fields; field->key != NULL; field++)
    *keys++ = field->key;
  return keys;
}

static void
read_d20 (const MusterJson *event, const char *key, MusterD20 *roll)
{
  MusterJson json = muster_json_member (event, key);
  const char *keys[MAX_KEYS] = { NULL };

  list_keys (muster_event_fields_of_d20 (), keys);
  if (muster_json_open_object (&json, keys))
    read_fields (&json, muster_event_fields_of_d20 (), roll, NULL);
}

static const MusterRecord *
read_record (const MusterJson *event, const MusterEventField *field, Holdings *holdings)
{
  static const char *const unit_keys[] = { MUSTER_UNIT_KEYS, MUSTER_RECORD_KEYS, NULL };
  static const char *const hero_keys[] = { MUSTER_HERO_KEYS, MUSTER_RECORD_KEYS, NULL };
  MusterJson json = muster_json_member (event, field->key);
  gboolean is_hero = field->stored == MUSTER_STORED_HERO;

  if (muster_json_has (event, "unit") == muster_json_has (event, "hero"))
    muster_json_fail (event, NULL, MUSTER_ERROR_INVALID,
                      _ ("This event needs either “unit” or “hero”."));
  if (muster_json_open_object (&json, is_hero ? hero_keys : unit_keys))
    holdings->record =
        is_hero ? muster_record_read_hero (&json) : muster_record_read_unit (&json, holdings->pool);
  return holdings->record;
}

static void
read_field (const MusterJson *json, const MusterEventField *field, gpointer value,
            Holdings *holdings)
{
  const char *key = field->key;
  int *number = value;

  switch (field->stored) {
  case MUSTER_STORED_INT:
    *number = muster_json_get_int (json, key, -MAX_INT, MAX_INT, 0);
    break;
  case MUSTER_STORED_INT64:
    *(gint64 *) value = muster_json_get_int (json, key, -MAX_INT64, MAX_INT64, 0);
    break;
  case MUSTER_STORED_BOOLEAN:
    *number = muster_json_get_boolean (json, key, FALSE);
    break;
  case MUSTER_STORED_ENUM:
    *number = muster_json_get_enum (json, key, field->get_type (), 0);
    break;
  case MUSTER_STORED_FLAGS:
    *number = muster_json_get_flags (json, key, field->get_type ());
    break;
  case MUSTER_STORED_PIECE:
    *number = muster_json_get_int (json, key, 0, MAX_INT, MUSTER_NOBODY);
    break;
  case MUSTER_STORED_HEX:
    *(MusterHex *) value = muster_hex_read (json, key);
    break;
  case MUSTER_STORED_TEXT:
    *(const char **) value = muster_json_get_string (json, key, NULL);
    break;
  case MUSTER_STORED_D20:
    read_d20 (json, key, value);
    break;
  case MUSTER_STORED_UNIT:
  case MUSTER_STORED_HERO:
    *(const MusterRecord **) value = read_record (json, field, holdings);
    break;
  case MUSTER_STORED_HOUSE_RULES:
    muster_house_rules_read (json, &holdings->house);
    *(const MusterHouseRules **) value = &holdings->house;
    break;
  }
}

static void
read_fields (const MusterJson *json, const MusterEventField *fields, gpointer base,
             Holdings *holdings)
{
  for (const MusterEventField *field = fields; field->key != NULL; field++)
    read_field (json, field, (char *) base + field->offset, holdings);
}

static void
read_event (const MusterJson *json, MusterCreaturePool *pool, MusterEntry *entry)
{
  MusterEvent event = { .kind = muster_json_get_enum (json, KIND_KEY, MUSTER_TYPE_EVENT_KIND, 0) };
  const MusterEventField *fields = muster_event_fields_of_kind (event.kind);
  const char *keys[MAX_KEYS] = { KIND_KEY };
  Holdings holdings = { .pool = pool };

  list_keys (fields, list_keys (muster_event_fields_common (), &keys[1]));
  if (!muster_json_require (json, KIND_KEY) || !muster_json_open_object (json, keys))
    return;

  read_fields (json, muster_event_fields_common (), &event, &holdings);
  read_fields (json, fields, &event, &holdings);
  if (muster_json_ok (json))
    muster_entry_append (entry, &event);
  g_clear_pointer (&holdings.record, muster_record_unref);
}

MusterEntry *
muster_entry_read (const MusterJson *json, MusterCreaturePool *pool)
{
  MusterEntry *entry = muster_entry_new ();
  guint length = muster_json_open_array (json, G_MAXUINT);

  if (length == 0)
    muster_json_fail (json, NULL, MUSTER_ERROR_INVALID, _ ("This entry has no events. Remove it."));
  for (guint i = 0; i < length && muster_json_ok (json); i++) {
    MusterJson element = muster_json_element (json, i);

    read_event (&element, pool, entry);
  }
  return entry;
}
