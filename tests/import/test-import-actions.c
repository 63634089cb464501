/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import-test.h"

#define FIGURES \
  "Dummy\nMedium construct\nAC 10\nHP 9 (2d8)\nSpeed 30 ft.\n" \
  "STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\nCR 1\nActions\n"
#define MELEE "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: "
#define THROWN "Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft. Hit: "

typedef struct {
  const char *text;
  const char *expected;
  const char *problem;
} Case;

static void
check (const Case *cases, gsize n_cases, const char *after, char *(*sketch) (const MusterStats *) )
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autofree char *text = g_strconcat (FIGURES, cases[i].text, "\n", after, NULL);
    g_autoptr (MusterImport) import = import_text (text);

    g_test_message ("%s", cases[i].text);
    assert_sketch (sketch, get_stats (import, 0), cases[i].expected);
    if (cases[i].problem)
      g_assert_true (has_problem (import, cases[i].problem));
    else
      g_assert_cmpuint (import->problems->len, ==, 0);
  }
}

static void
test_attacks (void)
{
  static const Case cases[] = {
    { "Nip. " MELEE "1 piercing damage.", "Nip +4 1 piercing" },
    { "Nip. " MELEE "3 (1d8 − 1) piercing damage.", "Nip +4 1d8-1 piercing" },
    { "Nip. " MELEE "1d6 + 2 piercing damage.", "Nip +4 1d6+2 piercing" },
    { "Nip. " MELEE "5 (1d6\n+ 2) piercing damage.", "Nip +4 1d6+2 piercing" },
    { "Nip. Melee Weapon\nAttack:+4 to hit, reach 5 ft.\nHit:5 (1d6 +\n2)piercing damage.",
      "Nip +4 1d6+2 piercing" },
    { "Axe. " MELEE "12 (1d6 + 4 plus 1d8) slashing damage.", "Axe +4 1d6+4+1d8 slashing" },
    { "Brand. " MELEE "3 (1d6) slashing damage plus 7 (2d6) fire damage.",
      "Brand +4 1d6 slashing 2d6 fire" },
    { "Axe. " MELEE "4 (1d8) slashing damage, or 5 (1d10) slashing damage if used with two hands, "
      "plus 2 (1d4) cold damage.",
      "Axe +4 1d8 slashing 1d4 cold" },
    { "Stab. " MELEE
      "3 (1d6) piercing damage, plus 2 (1d4) piercing damage if the roll had Advantage.",
      "Stab +4 1d6 piercing" },
    { "Sting. " MELEE "2 (1d4) piercing damage, and the target must make a DC 11 Constitution "
      "saving throw, taking 7 (2d6) poison damage on a failure.",
      "Sting +4 1d4 piercing" },
    { "Pilum. " THROWN "7 (2d6) piercing damage in melee or 3 (1d6) piercing damage at range.",
      "Pilum thrown 20/60 +4 2d6 piercing / 1d6 piercing" },
    { "Horn Bow. Ranged Attack Roll: +5, range 80/320 ft. Hit: 4 (1d8) Piercing damage.",
      "Horn Bow bow 80/320 +5 1d8 piercing" },
    { "Bolt. Ranged Spell Attack: -1 to hit, range 60 ft. Hit: 5 (1d10) fire damage.",
      "Bolt ranged 60/60 magical -1 1d10 fire" },
    { "Net. Ranged Weapon Attack: +2 to hit, range 5/15 ft. Hit: It is caught. Cutting free takes "
      "5 slashing damage.",
      "Net ranged 5/15 +2" },
    { "Maw (Bear Form Only). " MELEE "4 (1d8) piercing damage.", "Maw +4 1d8 piercing" },
    { "Club. " MELEE "16 (3d1O) bludgeoning damage.", "Club +4 3d10 bludgeoning",
      "was read as 3d10" },
    { "Club. " MELEE "9 (2d6 2) bludgeoning damage.", "Club +4", "cannot be read" },
    { "Club. " MELEE "20 (1d6) bludgeoning damage.", "Club +4 1d6 bludgeoning", "average" },
    { "Club. " MELEE "1d8 + PB + 3 force damage.", "Club +4", "cannot be read" },
    { "Club. Melee Weapon Attack: +l2 to hit. Hit: 3 (1d6) bludgeoning damage.", "",
      "bonus to hit" },
    { "Sling. Ranged Weapon Attack: +2 to hit. Hit: 2 (1d4) bludgeoning damage.",
      "Sling ranged 30/30 +2 1d4 bludgeoning", "no range" },
  };

  check (cases, G_N_ELEMENTS (cases), "", sketch_attacks);
}

static void
test_routines (void)
{
#define IT "Multiattack. The dummy "
  static const Case cases[] = {
    { IT "makes two claw attacks.", "Claw+Claw" },
    { IT "attacks twice with its claws.", "Claw+Claw" },
    { IT "makes three attacks: one with its bite and two with its claws.", "Bite+Claw+Claw" },
    { IT "makes one Bite attack and two Claw attacks, and it uses Howl.", "Bite+Claw+Claw" },
    { IT "makes two attacks: bite and claw.", "Bite+Claw" },
    { IT "makes two melee attacks.", "Bite+Bite; Claw+Claw" },
    { IT "makes three claw attacks or two ranged attacks.",
      "Claw+Claw+Claw; Tail Spike+Tail Spike" },
    { IT "makes two attacks: one with its bite and one with its claws or spikes.",
      "Bite+Claw; Bite+Tail Spike" },
    { IT "makes two attacks: one with its bite and one with its claw or two with its tail spikes.",
      "Bite+Claw; Tail Spike+Tail Spike" },
    { IT "makes two attacks, using Claw or Tail Spike in any combination.",
      "Claw+Claw; Tail Spike+Tail Spike" },
    { IT "makes two Claw attacks. It can replace one attack with a Bite attack.",
      "Claw+Claw; Claw+Bite" },
    { IT "makes two claw attacks. If both attacks hit, it can make a bite attack.",
      "Claw+Claw+Bite" },
    { IT "makes two claw attacks. It can also use its glare once.", "Claw+Claw" },
    { IT "makes two melee attacks, only one of which can be a bite.", "Claw+Claw; Claw+Bite" },
    { IT "makes two melee attacks, each one with a different weapon.", "Bite+Claw" },
    { IT "makes 1d4 claw attacks.", "", "Multiattack cannot be read" },
    { IT "makes two Halberd attacks.", "", "Multiattack cannot be read" },
  };

  check (cases, G_N_ELEMENTS (cases),
         "Bite. " MELEE "7 (2d6) piercing damage.\nClaw. " MELEE "3 (1d6) slashing damage.\n"
         "Tail Spike. Ranged Weapon Attack: +4 to hit, range 30/60 ft. Hit: 1 piercing damage.",
         sketch_routines);
}

static void
test_area_actions (void)
{
#define SAVE \
  "Each creature there must make a DC 13 Dexterity saving throw, taking 14 (4d6) fire damage on " \
  "a failure, or half as much on a success."
  static const Case cases[] = {
    { "Flame (Recharge 5–6). It spews a 30-foot cone. " SAVE,
      "Flame 4d6 fire dex 13 half r5 30ft 450sq" },
    { "Flame (Recharge 56). It spews a 40-foot line that is 5 feet wide. " SAVE,
      "Flame 4d6 fire dex 13 half r5 40ft 200sq" },
    { "Bomb (1/Day). It picks a point within 90 feet, and fills a 10-foot-radius sphere. " SAVE,
      "Bomb 4d6 fire dex 13 half r7 90ft 314sq" },
    { "Dirge. Wisdom Saving Throw: DC 12, each creature in a 20-foot Cube. Failure: 7 (2d6) "
      "Psychic damage.",
      "Dirge 2d6 psychic wis 12 none r0 20ft 400sq" },
    { "Breath Weapons (Recharge 6). It uses one of these.\nHot Breath. It spews a 20-foot "
      "cone. " SAVE
      "\nDull Breath. Each creature near must succeed on a DC 13 Wisdom saving throw or doze.",
      "Hot Breath 4d6 fire dex 13 half r6 20ft 200sq" },
    { "Gulp. It swallows a grappled creature. " SAVE, "" },
    { "Flame. A DC l3 Dexterity saving throw halves 14 (4d6) fire damage.", "",
      "saving throw cannot be read" },
    { "Legendary Actions\nFlare. " SAVE, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("Nip. " MELEE "1 piercing damage.\n", cases[i].text, NULL);

    check (&(Case){ text, cases[i].expected, cases[i].problem }, 1, "", sketch_area_actions);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/attacks", test_attacks);
  g_test_add_func ("/import/routines", test_routines);
  g_test_add_func ("/import/area-actions", test_area_actions);
  return g_test_run ();
}
