# SPDX-License-Identifier: GPL-3.0-or-later
"""The bestiary, the creature editor and the import dialog."""

import json
import re

import harness

ARMY = {"format": "muster-army", "version": 1, "name": "Levy", "units": []}

BLOCK = """Bog Raider
Medium humanoid, chaotic evil
Armor Class 14 (hide, shield)
Hit Points 26
Speed 30 ft.
STR 15 DEX 10 CON 14 INT 8 WIS 10 CHA 9
Challenge 1
Actions
Gaff. Melee Weapon Attack: +4 to hit, reach 10 ft. Hit: 6 (1d8 + 2) piercing damage.
"""

SHEET = "Name,AC,HP,CR\nPike & Shot <b>,13,11 (2d8+2),1/4\nRumour,,,\nStraggler,10,4 (1d8),0\n"


class Creatures(harness.GuiTest):
    def setUp(self):
        super().setUp()
        self.seed("levy", ARMY)

    def own(self):
        """The GM's own creatures as they are on disk, by name."""
        path = self.library / "bestiary.json"
        creatures = json.loads(path.read_text())["creatures"] if path.exists() else []
        return {creature["name"]: creature for creature in creatures}

    def test_copy_edit_delete_undo(self):
        self.start()
        self.activate("win.bestiary")
        self.wait_for_window("Bestiary")
        self.find("322 creatures")
        self.screenshot("bestiary")
        self.type("guard")
        self.find("2.2", "label")  # 2 hit dice at 110%

        self.press("Copy and Edit")
        self.wait_for_window("Edit Creature")
        self.key("ctrl+a")
        self.type("Pikeman")
        self.tab_to("Hit dice", "spin button")
        self.type("4")
        self.find("4.4", "label")
        self.screenshot("editor")
        self.tab_to("Remove Attack")
        self.key("shift+Tab", "space", "Tab", "Tab")  # open the spear, and go to its name
        self.type("Pike")
        self.tab_to("To hit", "spin button")
        self.key("Tab")
        self.type("1d10 + banana")
        self.wait(lambda: not self.find("Save", "push button").sensitive, "Save to be refused")
        self.key("ctrl+a")
        self.type("1d10 + 1 piercing + 1d4 fire")
        self.screenshot("editor-attack")
        self.press("Save")

        pikeman = self.wait(lambda: self.own().get("Pikeman"), "the creature on disk")
        self.assertEqual((pikeman["hit-dice"], pikeman["ac"]), (4, 16))
        self.assertEqual(pikeman["attacks"][0]["name"], "Pike")
        self.assertEqual(pikeman["attacks"][0]["damage"],
                         [{"dice": "1d10+1", "type": "piercing"}, {"dice": "1d4", "type": "fire"}])

        self.wait_for_window("Bestiary")
        self.key("ctrl+f")
        self.type("pikeman")
        self.press("Delete")
        self.wait(lambda: not self.own(), "the creature to go")
        self.press("Undo", within=self.active_window())
        self.wait(lambda: "Pikeman" in self.own(), "the creature to come back")

    def test_add_actions(self):
        self.start()
        self.activate("win.bestiary")
        self.wait_for_window("Bestiary")
        self.type("red dragon wyrm")
        self.find("1 creature")
        self.press("Copy and Edit")
        self.wait_for_window("Edit Creature")
        self.press("Add Multiattack")
        self.press("Add Attack")
        self.key("ctrl+a")
        self.type("Tail")
        self.press("Add Area Action")
        self.screenshot("editor-actions")
        self.key("Escape")
        self.press("Cancel", within=self.wait(lambda: next(
            (w for w in self.app.children if any(w.search("Discard", None))), None)))
        self.wait_for_window("Edit Creature")
        self.press("Save")

        dragon = self.wait(lambda: self.own().get("Red Dragon Wyrmling 2"), "the creature on disk")
        self.assertEqual([attack["name"] for attack in dragon["attacks"]], ["Bite", "Tail"])
        self.assertEqual(dragon["multiattack"], [["Bite", "Bite"]])
        self.assertEqual([area["name"] for area in dragon["area-actions"]],
                         ["Fire Breath", "Breath"])

    def test_import_text_and_file(self):
        self.start()
        self.activate("win.import")
        self.wait_for_window("Import Creatures")
        self.screenshot("import-empty")
        self.type(BLOCK)
        self.find(re.compile("Estimated from its other figures: hit dice"))

        self.key("ctrl+o")
        self.choose_file("Choose Files to Import", self.write("troops.csv", SHEET))
        self.find("3 creatures")
        self.find(re.compile("Rumour: Skipped"))
        self.screenshot("import")
        self.click("Straggler", "list item")
        self.press("Leave Out")
        self.press("Add to Bestiary")

        own = self.wait(self.own, "the creatures on disk")
        self.assertEqual(sorted(own), ["Bog Raider", "Pike & Shot <b>"])
        self.assertEqual(own["Bog Raider"]["hit-dice"], 4)  # 26 at 4.5 + 2 a die
        self.assertEqual(own["Bog Raider"]["estimated"], ["hit-dice"])

    def test_roster_with_unknown_creatures(self):
        roster = self.write("Marsh.csv", "Unit,Creature,Count,Mount\nReeds,Bog Raiders,30,\n"
                                         "Tusks,Orks,20,\nLords,Knight,5,Swamp <Pony>\n")
        self.start(roster)
        dialog = self.wait_for_window("Unknown Creatures")
        self.screenshot("roster")
        self.press("Use Orc", within=dialog)
        self.click("Swamp <Pony>", "list item")
        self.wait_for_window("Bestiary")
        self.type("pony\n")
        self.find("Uses Pony", within=dialog)
        self.assertFalse(self.find("Open Roster", "push button").sensitive)

        self.press("Paste Stat Blocks")
        self.wait_for_window("Import Creatures")
        self.type(BLOCK)
        self.find(re.compile("Estimated from its other figures: hit dice"))
        self.press("Add to Bestiary")
        self.press("Open Roster")
        self.wait_for_window("Marsh")
        self.stop()

        armies = [self.stored(path.stem) for path in self.library.glob("*.muster")]
        units = next(army["units"] for army in armies if army["name"] == "Marsh")
        self.assertEqual([unit["troops"][0]["creature"]["name"] for unit in units],
                         ["Bog Raider", "Orc", "Knight"])
        self.assertEqual(units[2]["mount"]["name"], "Pony")
        self.assertEqual(list(self.own()), ["Bog Raider"])

    def test_opening_a_sheet_of_creatures(self):
        self.start(self.write("troops.csv", SHEET))
        self.find("2 creatures", within=self.wait_for_window("Import Creatures"))


harness.main()
