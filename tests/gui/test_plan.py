# SPDX-License-Identifier: GPL-3.0-or-later
"""New Battle, the forecast and the dice panel."""

import json
import os
import re

import harness


def orcs(name, count, **more):
    return {"name": name, "troops": [{"creature": "Orc", "count": count}], **more}


def army(name, *units):
    return {"format": "muster-army", "version": 1, "name": name, "units": units}


ROUT = {"format": "muster-battle", "version": 1, "name": "Rout", "rules": "battle-rating",
        "map": {"columns": 8, "rows": 6},
        "sides": [{"name": "Many", "units": [orcs("Host", 200, at="C3")]},
                  {"name": "Few", "units": [orcs("Handful", 10, at="D3")]}]}


class NewBattle(harness.GuiTest):
    def open_dialog(self, *armies):
        for number, content in enumerate(armies):
            self.seed(f"army-{number}", content, show=False)
        self.start()
        self.activate("win.new-battle")
        return self.wait_for_window("New Battle")

    def wait_for_battle(self):
        def read():
            files = (json.loads(path.read_text()) for path in self.library.glob("*.muster"))
            return next((file for file in files if file["format"] == "muster-battle"), None)

        return self.wait(read, "the battle to be saved")

    def test_balance_and_create(self):
        dialog = self.open_dialog(army("Few & Co", orcs("Handful", 10)),
                                  army("Many", orcs("Host", 60)))
        advice = self.find(re.compile(r"About \d+ orcs in Handful would make this even"),
                           within=dialog).name
        count = int(re.search(r"\d+", advice).group())
        self.assertAlmostEqual(count, 60, delta=15)
        self.screenshot("new-battle")

        self.press("Use This Number", within=dialog)
        self.find(f"In this battle only, Handful has {count} orcs.", within=dialog)
        self.press("Create", within=dialog)

        battle = self.wait_for_battle()
        self.assertEqual(battle["name"], "Many against Few & Co")
        self.assertEqual(battle["sides"][1]["units"][0]["troops"][0]["count"], count)
        self.assertEqual(self.stored("army-0")["units"][0]["troops"][0]["count"], 10)

    def test_pace_allies_and_sides(self):
        dialog = self.open_dialog(army("East", orcs("Left", 200)),
                                  army("West", orcs("Right", 200)))
        self.press(re.compile("^Hit Dice"), within=dialog)
        self.press("Use This Pace", within=dialog)
        self.press("Add Side", within=dialog)
        self.press("Add Side", within=dialog)
        self.press("Remove Side", within=dialog)
        self.press("Add Ally", within=dialog)
        self.screenshot("new-battle-sides")
        self.press("Create", within=dialog)

        battle = self.wait_for_battle()
        self.assertEqual([len(side["units"]) for side in battle["sides"]], [2, 1, 1])
        self.assertGreater(battle["house-rules"]["multiplier"], 1)

    def test_latest_armies_and_swapping(self):
        old = self.seed("old", army("Ancient", orcs("Legion", 900)), show=False)
        os.utime(old, (0, 0))
        dialog = self.open_dialog(army("Few", orcs("Handful", 10)), army("Many", orcs("Host", 60)))
        self.press("Swap Sides", within=dialog)
        self.press("Create", within=dialog)
        self.assertEqual([side["name"] for side in self.wait_for_battle()["sides"]],
                         ["Few", "Many"])

    def test_nobody_to_fight(self):
        dialog = self.open_dialog(army("Empty"))
        self.find(re.compile("Side 1 has nobody"), within=dialog)
        self.assertFalse(self.find("Create", harness.CONTROLS, dialog).sensitive)


class AtTheTable(harness.GuiTest):
    def setUp(self):
        super().setUp()
        self.seed("rout", ROUT)
        self.start()

    def test_forecast(self):
        """From a lead of 38, the dice no longer matter."""
        self.press("Forecast")
        dialog = self.wait_for_window("Forecast")
        self.find("Run Again", harness.CONTROLS, dialog)
        self.find(re.compile(r"^100% ± "), within=dialog)
        self.find("Loses 2.0 of BR 2 and 10.0 of 10 members on average", within=dialog)
        self.screenshot("forecast")

        self.press("Run Again", within=dialog)
        self.key("Escape")
        self.wait_gone("Chance to Survive")

    def test_dice(self):
        panel = self.find("Dice")
        self.fill("Dice to roll", "3d1 + 39\n", panel)
        self.find("3d1 (1, 1, 1) + 39", within=panel)
        self.find("mean 42", within=panel)

        self.fill("Dice to roll", "1d6 banana\n", panel)
        self.find(re.compile("At character 5"), within=panel)

        self.press("d20", within=panel)
        self.find(re.compile(r"^1d20 \(\d+\)$"), within=panel)
        self.find("mean 10.5", within=panel)
        self.screenshot("dice")


harness.main()
