# SPDX-License-Identifier: GPL-3.0-or-later
"""From an empty library to a battle under way, and all still there after a restart."""

import json
import re
import subprocess

import harness


def starts(text):
    return re.compile("^" + re.escape(text))


class MainRoad(harness.GuiTest):
    def make_army(self, name, troops, figure):
        self.press("New Army")
        self.wait_for_window("Unnamed Army")
        self.rename(name)
        self.fill("Add a unit", f"{troops}\n")
        self.find(re.compile(figure))

    def read_battle(self):
        """Each unit of the stored battle by name, as the command line sees it."""
        for path in self.library.glob("*.muster"):
            if self.stored(path.stem)["format"] == "muster-battle":
                shown = subprocess.check_output([harness.CLI, "show", "--json", path], env=self.env)
                return {unit["name"]: unit for unit in json.loads(shown)["units"]}
        return None

    def test_from_armies_to_a_battle_under_way(self):
        self.seed("spare", {"format": "muster-army", "version": 1, "name": "Spare"})
        self.start()
        self.activate("win.delete")
        self.make_army("Raiders", "12 bugbear", r"BR 6\b")
        self.make_army("Town", "100 guard", r"220 hp")

        self.key("ctrl+b")
        dialog = self.wait_for_window("New Battle")
        self.click("Map", "page tab")
        self.click(self.find("Generated", "label", dialog))
        self.find("Blank", "label", dialog)
        self.key("Down", "Return")
        self.wait_gone("Generated", "label", dialog)
        self.press("Create")
        self.find("Start Battle")
        deployed = self.wait(self.read_battle)
        self.drag_hex(deployed["Bugbears"]["at"], "E5")
        self.drag_hex(deployed["Guards"]["at"], "G5")
        self.press("Start Battle")

        first = self.find(re.compile("to act"), "list item").name.split(",")[0]
        second, there = ("Guards", "G5") if first == "Bugbears" else ("Bugbears", "E5")
        moved, attacked = starts(f"{first} moved to F5"), starts(f"{first} attacked {second}")
        self.click_hex("F5")
        self.find(moved, "list item")
        self.click_hex(there)
        outcome = self.find(attacked, "list item").name
        self.key("ctrl+z")
        self.wait_gone(attacked, "list item")

        self.restart()
        self.find(moved, "list item")
        self.assertEqual(self.read_battle()[first]["at"], "F5")
        self.press("Redo")
        self.find(outcome, "list item")
        self.key("ctrl+l")
        self.type("raiders")
        self.click("Raiders", "list item")
        self.wait_for_window("Raiders")
        self.find(re.compile(r"BR 6\b"))


harness.main()
