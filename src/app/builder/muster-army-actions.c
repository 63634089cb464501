/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-army-view-private.h"

#include "app/builder/muster-army-details.h"
#include "app/builder/muster-army-questions.h"
#include "app/builder/muster-form-parts.h"
#include "app/builder/muster-rule-tables-dialog.h"
#include "app/creatures/muster-bestiary-dialog.h"
#include "app/creatures/muster-import-dialog.h"
#include "app/muster-dialogs.h"
#include "army/muster-army-edit.h"
#include "army/muster-member.h"

#include <glib/gi18n.h>

typedef enum {
  NEEDS_NOTHING,
  NEEDS_MEMBER,
  NEEDS_UNIT,
  NEEDS_UNIT_TO_SPLIT,
  NEEDS_TWO_UNITS,
  NEEDS_ANY_UNIT,
  NEEDS_ANY_HERO,
} Needs;

static gpointer
get_selected (MusterArmyView *view)
{
  return muster_member_list_get_selected (view->list);
}

/* Returns: whether there is a @member, rather than an @error */
static gboolean
show_added (MusterArmyView *view, gpointer member, const GError *error)
{
  if (member != NULL)
    muster_member_list_select (view->list, member);
  else
    muster_toast (GTK_WIDGET (view), "%s", error->message);
  return member != NULL;
}

static void
add_unit (MusterArmyView *view)
{
  gtk_widget_grab_focus (GTK_WIDGET (view->quick_add));
}

static void
edit (MusterArmyView *view)
{
  gtk_widget_grab_focus (GTK_WIDGET (view->page));
}

static void
add_hero_to (MusterArmyView *view, MusterUnit *host)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new ("");
  g_autoptr (GError) error = NULL;
  MusterHero *hero = NULL;

  muster_army_begin_edit (view->army);
  hero = muster_army_add_hero (view->army, sheet, &error);
  if (hero != NULL)
    muster_hero_set_host (hero, host);
  muster_army_end_edit (view->army);
  if (show_added (view, hero, error))
    edit (view);
}

static void
add_hero (MusterArmyView *view)
{
  add_hero_to (view, NULL);
}

static void
add_embedded_hero (MusterArmyView *view)
{
  add_hero_to (view, get_selected (view));
}

static void
add_troops (MusterArmyView *view)
{
  muster_unit_form_focus_troops (muster_member_page_get_unit_form (view->page));
}

static void
mount (MusterArmyView *view)
{
  muster_unit_form_focus_mount (muster_member_page_get_unit_form (view->page));
}

static void
duplicate (MusterArmyView *view)
{
  g_autoptr (GError) error = NULL;
  gpointer copy = muster_army_duplicate (view->army, get_selected (view), &error);

  show_added (view, copy, error);
}

static void
split (MusterArmyView *view)
{
  muster_ask_split (GTK_WIDGET (view), view->army, get_selected (view));
}

static void
merge (MusterArmyView *view)
{
  muster_ask_merge (GTK_WIDGET (view), view->army, get_selected (view));
}

static void
move (MusterArmyView *view, int direction)
{
  gpointer member = get_selected (view);
  int position = (int) muster_army_get_position (view->army, member) + direction;

  muster_army_move (view->army, member, MAX (position, 0));
  muster_member_list_select (view->list, member);
}

static void
move_up (MusterArmyView *view)
{
  move (view, -1);
}

static void
move_down (MusterArmyView *view)
{
  move (view, 1);
}

static void
previous (MusterArmyView *view)
{
  muster_member_list_select_next (view->list, -1);
}

static void
next (MusterArmyView *view)
{
  muster_member_list_select_next (view->list, 1);
}

/* The toast's Undo would take back something else after a later change, so that dismisses it. */
static void
remove_member (MusterArmyView *view)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Removed “%s”"), muster_member_get_name (get_selected (view)));
  AdwToast *toast = muster_toast_new (text);

  muster_army_remove (view->army, get_selected (view));
  gtk_widget_grab_focus (GTK_WIDGET (view));

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo");
  g_signal_connect_object (view->army, "changed", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "unmap", G_CALLBACK (adw_toast_dismiss), toast, G_CONNECT_SWAPPED);
  muster_toast_show (GTK_WIDGET (view), toast);
}

static void
copy_member (MusterArmyView *view)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (members, g_object_ref (get_selected (view)));
  muster_ask_copy (GTK_WIDGET (view), view->library, view->item, members);
}

static void
copy_heroes (MusterArmyView *view)
{
  g_autoptr (GPtrArray) members = muster_members_list (muster_army_get_heroes (view->army));

  muster_ask_copy (GTK_WIDGET (view), view->library, view->item, members);
}

static void
copy_all (MusterArmyView *view)
{
  g_autoptr (GPtrArray) members = muster_members_list (muster_army_get_units (view->army));

  g_ptr_array_extend_and_steal (members, muster_members_list (muster_army_get_heroes (view->army)));
  muster_ask_copy (GTK_WIDGET (view), view->library, view->item, members);
}

static void
details (MusterArmyView *view)
{
  muster_army_details_present (GTK_WIDGET (view), view->history);
}

static void
bestiary (MusterArmyView *view)
{
  muster_bestiary_dialog_present (muster_get_window (view),
                                  muster_library_get_bestiary (view->library), NULL, NULL);
}

static void
import (MusterArmyView *view)
{
  muster_import_dialog_present (muster_get_window (view),
                                muster_library_get_bestiary (view->library), NULL, NULL);
}

static void
rule_tables (MusterArmyView *view)
{
  muster_rule_tables_dialog_present (muster_get_window (view),
                                     muster_library_get_house_rules (view->library),
                                     muster_card_pane_get_rules (view->card_pane));
}

static void
export_csv (MusterArmyView *view)
{
  muster_ask_export_roster (GTK_WIDGET (view), view->army, ',');
}

static void
export_tsv (MusterArmyView *view)
{
  muster_ask_export_roster (GTK_WIDGET (view), view->army, '\t');
}

static const struct {
  const char *name;
  void (*activate) (MusterArmyView *view);
  Needs needs;
} entries[] = {
  { "add-unit", add_unit, NEEDS_NOTHING },
  { "add-hero", add_hero, NEEDS_NOTHING },
  { "add-embedded-hero", add_embedded_hero, NEEDS_UNIT },
  { "edit", edit, NEEDS_MEMBER },
  { "add-troops", add_troops, NEEDS_UNIT },
  { "mount", mount, NEEDS_UNIT },
  { "duplicate", duplicate, NEEDS_MEMBER },
  { "split", split, NEEDS_UNIT_TO_SPLIT },
  { "merge", merge, NEEDS_TWO_UNITS },
  { "move-up", move_up, NEEDS_MEMBER },
  { "move-down", move_down, NEEDS_MEMBER },
  { "previous", previous, NEEDS_MEMBER },
  { "next", next, NEEDS_MEMBER },
  { "remove", remove_member, NEEDS_MEMBER },
  { "copy-member", copy_member, NEEDS_MEMBER },
  { "copy-heroes", copy_heroes, NEEDS_ANY_HERO },
  { "copy-all", copy_all, NEEDS_MEMBER },
  { "details", details, NEEDS_NOTHING },
  { "bestiary", bestiary, NEEDS_NOTHING },
  { "import", import, NEEDS_NOTHING },
  { "rule-tables", rule_tables, NEEDS_NOTHING },
  { "export-csv", export_csv, NEEDS_ANY_UNIT },
  { "export-tsv", export_tsv, NEEDS_ANY_UNIT },
};

GSimpleActionGroup *
muster_army_actions_new (MusterArmyView *view)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (entries[i].name, NULL);

    g_signal_connect_object (action, "activate", G_CALLBACK (entries[i].activate), view,
                             G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  }
  return group;
}

void
muster_army_actions_update (MusterArmyView *view)
{
  gpointer member = get_selected (view);
  gboolean is_unit = MUSTER_IS_UNIT (member);
  guint n_units = g_list_model_get_n_items (muster_army_get_units (view->army));
  const gboolean met[] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_MEMBER] = member != NULL,
    [NEEDS_UNIT] = is_unit,
    [NEEDS_UNIT_TO_SPLIT] = is_unit && muster_army_get_most_parts (view->army, member) > 1,
    [NEEDS_TWO_UNITS] = is_unit && n_units > 1,
    [NEEDS_ANY_UNIT] = n_units > 0,
    [NEEDS_ANY_HERO] = g_list_model_get_n_items (muster_army_get_heroes (view->army)) > 0,
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++) {
    GAction *action = g_action_map_lookup_action (G_ACTION_MAP (view->actions), entries[i].name);

    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), met[entries[i].needs]);
  }
}
