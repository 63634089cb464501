/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-army-view.h"
#include "app/builder/muster-card-pane.h"
#include "app/builder/muster-creature-entry.h"
#include "app/builder/muster-member-list.h"
#include "app/builder/muster-member-page.h"
#include "app/builder/muster-totals-bar.h"
#include "army/muster-army-history.h"

G_BEGIN_DECLS

struct _MusterArmyView {
  AdwBin parent_instance;

  MusterCreatureEntry *quick_add;
  MusterMemberList *list;
  MusterTotalsBar *totals;
  GtkStack *stack;
  MusterMemberPage *page;
  MusterCardPane *card_pane;
  GMenuModel *member_menu;
  GtkWidget *tools;

  MusterLibrary *library;
  MusterLibraryItem *item;
  MusterArmy *army;
  MusterArmyHistory *history;
  MusterTally *tally;
  GSimpleActionGroup *actions;
  char *subtitle;
  gulong typing_handler;
};

/* Returns: (transfer full): the "army." actions of @view */
GSimpleActionGroup *muster_army_actions_new (MusterArmyView *view);

/* Enables those that apply to the army and the selection as they stand. */
void muster_army_actions_update (MusterArmyView *view);

G_END_DECLS
