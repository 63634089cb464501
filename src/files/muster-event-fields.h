/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-event.h"

G_BEGIN_DECLS

/* How each member of an event is stored. A key's meaning must never change. */

typedef enum {
  MUSTER_STORED_INT,
  MUSTER_STORED_INT64,
  MUSTER_STORED_BOOLEAN,
  MUSTER_STORED_ENUM,
  MUSTER_STORED_FLAGS,
  MUSTER_STORED_PIECE,
  MUSTER_STORED_HEX,
  MUSTER_STORED_TEXT,
  MUSTER_STORED_D20,
  MUSTER_STORED_UNIT, /* the record, if it is a unit's */
  MUSTER_STORED_HERO,
  MUSTER_STORED_HOUSE_RULES,
} MusterStored;

/* Each list of these ends with a NULL key. */
typedef struct {
  const char *key;
  MusterStored stored;
  gsize offset;
  GType (*get_type) (void); /* of an enum or flags */
} MusterEventField;

const MusterEventField *muster_event_fields_common (void);
const MusterEventField *muster_event_fields_of_kind (MusterEventKind kind);

/* These are offsets into a MusterD20. */
const MusterEventField *muster_event_fields_of_d20 (void);

G_END_DECLS
