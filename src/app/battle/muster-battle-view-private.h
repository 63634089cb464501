/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-action-bar.h"
#include "app/battle/muster-battle-view.h"
#include "app/battle/muster-field.h"
#include "app/battle/muster-log-panel.h"
#include "app/battle/muster-turn-list.h"
#include "app/battle/muster-unit-panel.h"
#include "app/map/muster-setup-bar.h"

G_BEGIN_DECLS

struct _MusterBattleView {
  AdwBin parent_instance;

  MusterTurnList *turns;
  MusterField *field;
  GtkWidget *brush_row;
  AdwBin *brush_bin;
  GtkWidget *brush_done;
  MusterActionBar *bar;
  MusterUnitPanel *unit;
  MusterLogPanel *log;
  GtkWidget *tools;

  MusterLibrary *library;
  MusterLibraryItem *item;
  MusterSession *session;
  GSimpleActionGroup *actions;
  GCancellable *cancellable;
  MusterMode mode;     /* as it last was */
  gboolean repainting; /* the brush is out although the battle has begun */
};

/* All that must hold for a command to be enabled. */
typedef enum {
  MUSTER_WHEN_READY = 1 << 0,
  MUSTER_WHEN_SETUP = 1 << 1, /* each of these three implies the first */
  MUSTER_WHEN_BEGUN = 1 << 2,
  MUSTER_WHEN_TURN = 1 << 3,
  MUSTER_WHEN_PIECE = 1 << 4, /* a piece is in hand, and still in the battle */
  MUSTER_WHEN_HERO = 1 << 5,  /* these three of that piece */
  MUSTER_WHEN_SEEN = 1 << 6,
  MUSTER_WHEN_HIDDEN = 1 << 7,
  MUSTER_WHEN_PAST = 1 << 8,
} MusterWhen;

/* An action of the group "battle". */
typedef struct {
  const char *name;
  void (*run) (MusterBattleView *self, int value, GVariant *parameter);
  int value; /* lets commands share a function */
  MusterWhen when;
  const char *keys; /* (nullable) */
  MusterFeatures feature;
  const char *parameter_type; /* (nullable) */
} MusterCommand;

/* Each ends with a command that has no name. */
extern const MusterCommand muster_turn_commands[];
extern const MusterCommand muster_ruling_commands[];
extern const MusterCommand muster_battle_commands[];

/* Has the GM pick the hex that completes @order, or says why none would do. If that is already
 * being asked, it takes the one under the cursor.
 *
 * @prompt_format: takes the name of the order's piece, if it has one */
void muster_battle_view_aim (MusterBattleView *self, const MusterOrder *order,
                             const char *prompt_format);

void muster_battle_view_set_repainting (MusterBattleView *self, gboolean repainting);

static inline const MusterState *
muster_battle_view_get_state (MusterBattleView *self)
{
  return muster_session_get_state (self->session);
}

static inline MusterBattle *
muster_battle_view_get_battle (MusterBattleView *self)
{
  return muster_session_get_battle (self->session);
}

G_END_DECLS
