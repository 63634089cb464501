# SPDX-License-Identifier: GPL-3.0-or-later
"""The army builder."""

import re

import harness


def army(name, units=(), heroes=()):
    return {"format": "muster-army", "version": 1, "name": name, "units": list(units),
            "heroes": list(heroes)}


def unit(name, creature, count):
    return {"name": name, "troops": [{"creature": creature, "count": count}]}


def name_of(creature):
    """A file names a creature until Muster writes it out in full."""
    return creature if isinstance(creature, str) else creature["name"]


class Builder(harness.GuiTest):
    def troops(self, item_id="host"):
        """Each stored unit's name, with its groups."""
        return [(each["name"], [(group["count"], name_of(group["creature"]))
                                for group in each["troops"]])
                for each in self.stored(item_id).get("units", [])]

    def wait_for_troops(self, expected, item_id="host"):
        self.wait(lambda: self.troops(item_id) == expected, f"the file to hold {expected}")

    def enter(self, shortcut, text):
        self.key(shortcut)
        self.type(text + "\n")

    def choose(self, menu, item):
        self.press(menu)
        self.press(item)

    def test_five_units_by_keyboard(self):
        self.seed("host", army("Host"))
        self.start()
        self.find("No Units Yet")

        self.enter("ctrl+u", "44 orc")
        self.enter("ctrl+g", "6 trol")
        self.enter("ctrl+e", "Red Fangs <b> & Co")
        self.find("BR 32 · 198 hp", "label")

        self.enter("ctrl+u", "20 knights")
        self.enter("ctrl+m", "warh")
        self.find(re.compile(r"^BR 76 · "), "label")

        self.enter("ctrl+u", "100 guard")
        self.enter("ctrl+u", "scout 100")
        self.enter("ctrl+u", "12 bugb")
        self.tab_to("Eager to fight (+1)")
        self.key("space")
        self.find("Morale ladder, at Motivated")

        self.key("ctrl+h")
        self.type("Brenna")
        self.tab_to("Class", harness.FIELDS)
        self.type("fighter")
        self.tab_to("Level", "spin button")
        self.type("5")
        self.tab_to("Embedded in")
        self.key("space", "End", "Return")
        self.tab_to("Strength", "spin button")
        self.type("18")

        # 32 + 44 + 5 + 20 + 6, and 9 for the hero.
        self.find(re.compile(r"^BR 116 · "), "label")
        self.wait_for_troops([("Red Fangs <b> & Co", [(44, "Orc"), (6, "Troll")]),
                              ("Knights", [(20, "Knight")]), ("Guards", [(100, "Guard")]),
                              ("Scouts", [(100, "Scout")]), ("Bugbears", [(12, "Bugbear")])])
        self.stop()
        stored = self.stored("host")
        self.assertEqual(stored["units"][1]["mount"]["name"], "Warhorse")
        self.assertEqual(stored["heroes"][0]["embedded-in"], "Bugbears")

    def test_typing_in_a_field_that_is_scrolled_away(self):
        self.seed("host", army("Host", [unit("Orcs", "Orc", 45)]))
        self.start()
        self.key("ctrl+g")
        field = self.wait(lambda: next((w for w in self.search(role=harness.FIELDS) if w.focused),
                                       None))
        x, y, _, _ = self.screen_extents(field)
        harness.xdotool("mousemove", x - 8, y, "click", "--repeat", 30, "--delay", 10, 5)
        self.wait(lambda: field.extents[1] < -100, "the field to leave the screen")
        self.type("6 trol\n")
        self.wait_for_troops([("Orcs", [(45, "Orc"), (6, "Troll")])])

    def test_rearranging_and_undo(self):
        orcs, guards = ("Orcs", [(45, "Orc")]), ("Watch", [(100, "Guard")])
        self.seed("host", army("Host", [unit("Orcs", "Orc", 45), unit("Watch", "Guard", 100)]))
        self.start()

        self.choose("Unit Menu", "Split…")
        self.press("Split")
        self.wait_for_troops([("Orcs", [(23, "Orc")]), ("Orcs 2", [(22, "Orc")]), guards])
        self.choose("Unit Menu", "Merge With…")
        self.press("Merge")
        self.wait_for_troops([orcs, guards])

        self.wait_for_window(re.compile("Host"))
        self.key("alt+Down")
        self.enter("ctrl+e", "Watch")
        self.wait_for_troops([guards, ("Watch 2", orcs[1])])
        self.key("ctrl+z", "ctrl+z")
        self.wait_for_troops([orcs, guards])

        self.choose("Unit Menu", "Remove")
        self.wait_for_troops([guards])
        self.key("ctrl+z")
        self.wait_for_troops([orcs, guards])

    def test_budget_copy_and_roster(self):
        self.seed("allies", army("Allies"), show=False)
        self.seed("host", army("Host", [unit("Watch", "Guard", 100)]))
        self.start()

        self.press("Army Details")
        self.wait_for_window("Army Details")
        self.fill("Budget in BR", 3)
        self.key("Escape")
        self.find("2 BR over the budget of 3")

        self.choose("Unit Menu", "Copy to Army…")
        self.press("Copy")
        self.wait_for_troops([("Watch", [(100, "Guard")])], "allies")

        roster = self.home / "roster.csv"
        self.choose("Army Menu", "Export Roster as CSV…")
        self.choose_file("Export Roster", roster)
        self.wait(lambda: roster.exists() and "Watch,Guard,100" in roster.read_text(), "the roster")

    def test_own_copy_of_a_creature(self):
        self.seed("host", army("Host", [unit("Watch", "Guard", 100), unit("Levy", "Guard", 10)]))
        self.start()

        self.press("Edit Guard")
        editor = self.wait_for_window(re.compile("Creature|Guard"))
        self.fill("Name", "Pikeman", editor)
        self.press("Save", within=editor)
        self.wait_for_troops([("Watch", [(100, "Pikeman")]), ("Levy", [(10, "Guard")])])

        self.tab_to("Spear")
        self.key("space")
        self.wait(lambda: self.stored("host")["units"][0]["troops"][0].get("left-behind") ==
                  ["Spear"], "the spears to be left behind")


harness.main()
