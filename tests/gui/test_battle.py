# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays battles in the real window. Table dice make each result follow from the rules."""

import re

import harness


def unit(name, creature, count, at, initiative, **more):
    return {"name": name, "troops": [{"creature": creature, "count": count}], "at": at,
            "initiative": initiative, **more}


def hero(name, **more):
    return {"name": name, "class": "fighter", "level": 5, "scores": {"str": 18}, **more}


def starts(text):
    return re.compile("^" + re.escape(text))


class Battles(harness.GuiTest):
    def open_battle(self, rules, horde, town, heroes=(), hexes=()):
        self.seed("field", {"format": "muster-battle", "version": 1, "name": "Field",
                            "rules": rules, "map": {"columns": 10, "rows": 7, "hexes": hexes},
                            "sides": [{"name": "Horde", "units": horde},
                                      {"name": "Town", "units": town, "heroes": heroes}]})
        self.start()
        self.find("Start Battle")

    def roll_at_table(self, *sides):
        self.press("Table Dice…")
        dialog = self.wait_for_window("Table Dice")
        for side in sides:
            self.press(side, {"switch", "check box", "toggle button"}, dialog)
        self.key("Escape")
        self.wait(lambda: self.active_title() != "Table Dice")

    def answer(self, question, dice):
        self.find(question, "label")
        self.type(f"{dice}\n")

    def row(self, text, within=None):
        return self.find(starts(text), "list item", within)

    def choose(self, *keys):
        """Opens a menu with the first key, and chooses from it with the rest."""
        self.key(keys[0])
        self.find(role="menu item")
        self.key(*keys[1:])

    def rule(self, mnemonic, title, *keys):
        self.choose("u", mnemonic)
        self.wait_for_window(title)
        self.key(*keys)
        self.wait_for_window("Field")

    def test_siege_with_a_hero(self):
        self.open_battle("battle-rating", [unit("Ogres", "Ogre", 8, "D3", 20)],
                         [unit("Watch", "Guard", 100, "F3", 5)],
                         [hero("Brenna", **{"embedded-in": "Watch"})],
                         [{"at": "E3", "terrain": "gate"}])
        self.roll_at_table("Brenna")
        self.key("ctrl+Return")
        self.row("Brenna took the field with Watch")
        self.key("k", "k", "e", "e", "k", "k", "e", "e", "k", "k")
        self.row("Ogres broke down the gate at E3")

        self.key("e", "a", "a")
        self.answer("Watch: d20 + 14", 1)
        self.row("Watch attacked Ogres")
        self.key("j", "Return")
        self.answer(starts("Brenna: d20"), 10)
        self.row("Brenna left Watch")
        self.key("e", "e", "j", "j")
        self.row("Brenna joined Watch")

        self.rule("l", "Shift Morale", "Return")
        self.row("The GM ruled that Watch became Motivated")
        self.rule("i", "Set Initiative", "3", "0", "Return")
        self.row("Watch took place 1 in the order")
        self.choose("u", "d")
        self.find("A draw in round 4", "label")

    def test_reinforcements_and_breath(self):
        dragon = {"name": "Wyrm", "troops": [{"creature": "Young Red Dragon", "count": 1}]}
        self.seed("relief", {"format": "muster-army", "version": 1, "name": "Relief",
                             "units": [dragon], "heroes": [hero("Vask")]}, show=False)
        self.open_battle("hit-dice", [unit("Orcs", "Orc", 50, "B3", 30)],
                         [unit("Watch", "Guard", 100, "F3", -5)])
        self.roll_at_table("Horde", "Town")
        self.key("ctrl+Return")
        self.choose("o", "Return")
        self.row("Orcs took Skirmish formation")
        self.rule("f", "Set Formation", "alt+a")
        self.row("The GM put Orcs in Close formation")

        self.choose("u", "b")
        self.wait_for_window("Bring On Units")
        self.click("From", "combo box")
        self.key("End", "Return")
        self.find("Vask", "check box")
        self.press("Place")
        self.wait_for_window("Field")
        self.click_hex("D4")
        self.answer(starts("Wyrm: d20"), 15)
        self.answer(starts("Vask: d20"), 5)
        self.row("Vask took the field for Horde")

        # Ten guards, each worth 2.2 hit points, die of it.
        self.key("e", "s")
        self.wait_for_window("Area Effect")
        self.fill("Creatures Caught", 10)
        self.find(starts("An average roll of 56 takes 22 hp"), "label")
        self.key("alt+r")
        self.answer("Wyrm: 16d6", 60)
        self.answer(starts("Watch: d20"), 2)
        self.row("Wyrm struck Watch with Fire Breath")
        self.row("Watch, 198 hp")

    def test_battle_rating_turn_by_clicking(self):
        self.open_battle("battle-rating", [unit("Pike & <b>", "Bugbear", 12, "B3", 20)],
                         [unit("Watch", "Guard", 100, "E3", 5)])
        self.drag_hex("B3", "C3")
        self.roll_at_table("Horde", "Town")
        self.press("Start Battle")

        self.click_hex("D3")
        self.row("Pike & <b> moved to D3")
        self.hover_hex("E3")
        self.find("d20 + 6 against d20 + 5")
        self.screenshot("battle-odds")
        self.click_hex("E3")
        self.answer(re.compile(r"d20 \+ 6$"), 21)
        self.find(starts("The dice cannot show that"))
        self.type("15\n")
        self.answer(re.compile(r"d20 \+ 5$"), 10)
        self.row("Pike & <b> attacked Watch: casualties")
        self.row("Watch, BR 3")

        # The toast with the reason may go before a busy machine has found it.
        dash, field = self.find("Dash"), self.find("Map").parent.parent
        self.wait(lambda: self.press(dash) or any(field.search(dash.description, "label")))
        self.press("End Turn")
        self.row("Watch, BR 3 · to act")

        self.click(self.row("Pike & <b> moved to D3"))
        self.row("Watch, BR 5")
        self.press("Back to the Present")
        self.key("ctrl+z", "ctrl+z")
        self.wait_gone(starts("Pike & <b> attacked"), "list item")
        self.row("Watch, BR 5")

    def test_hit_dice_breakthrough_and_damage(self):
        self.open_battle("hit-dice", [unit("Orcs", "Orc", 50, "C3", 20, facing="NE")],
                         [unit("Watch", "Guard", 100, "E3", 5, facing="W", formation="close")])
        self.roll_at_table("Horde", "Town")
        self.press("Start Battle")

        self.press("Facing")
        self.click_hex("D3")
        self.row("Orcs turned to face east")
        self.click_hex("D3")
        self.press("Breakthrough")
        self.click_hex("E3")
        self.answer(re.compile(r"d20 \+ 3$"), 19)
        self.press("Cancel")
        self.press("Breakthrough")
        self.screenshot("battle-breakthrough")
        self.key("Return")
        self.answer(re.compile(r"d20 \+ 3$"), 18)
        self.answer(re.compile(r"d20 \+ 5$"), 10)
        self.find(re.compile(r"18 \+ 3 = 21 \(table dice\).*Landed on F3"), "label")
        self.press("End Turn")

        # Two to one: +2 to hit and double damage, so (4 + 1) × 2 off 130 hit points.
        self.click_hex("F3")
        self.answer(re.compile(r"d20 \+ 5$"), 8)
        self.answer(re.compile(r"1d6 \+ 1$"), 4)
        self.row("Watch hit Orcs with Spear for 10")
        self.row("Orcs, 120 hp")

    def test_whole_battle_by_keyboard(self):
        # A lead of over 30 always deals the heavy loss, which is all that the watch has.
        self.open_battle("battle-rating", [unit("Trolls", "Troll", 10, "B3", 20)],
                         [unit("Watch", "Guard", 100, "F3", 5)])
        self.key("ctrl+Return", "Right", "Right", "Return")
        self.row("Trolls dashed")
        self.key("e", "f", "e", "Right", "Return")
        self.row("Trolls moved to E3")
        self.key("t", "a")
        self.find("Horde won in round 2", "label")

        self.tab_to("Survivors…")
        self.key("Return")
        self.wait_for_window("Survivors")
        self.find(re.compile("Town: 100 dead, 0 living"))
        self.screenshot("battle-survivors")
        self.key("alt+k")
        kept = self.wait(lambda: [path for path in self.library.glob("*.muster")
                                  if path.stem != "field"], "the new army")
        army = self.stored(kept[0].stem)
        self.assertEqual((len(kept), army["name"], army["units"][0]["troops"][0]["count"]),
                         (1, "Horde (survivors)", 10))

    def test_rulings_and_the_computer(self):
        self.open_battle("battle-rating", [unit("Trolls", "Troll", 10, "B3", 20)],
                         [unit("Watch", "Guard", 100, "F3", 5)])
        self.key("ctrl+Return", "s")
        self.wait_for_window("Area Effect")
        self.screenshot("battle-area")
        self.key("alt+r")
        self.row("Trolls struck Watch with an area effect")

        self.click_hex("B3", button=3)
        self.find(role="menu item")
        self.key("s")
        self.wait_for_window("Change Strength")
        self.type("-4\tRockfall\n")
        self.row("The GM ruled that Trolls lost BR 4")
        self.row("Trolls, BR 36")

        self.wait_for_window("Field")
        self.hover_hex("C3")
        self.key("Return")
        self.row("Trolls moved to C3")

        self.press("Computer")
        self.find(role="menu item")
        self.key("e")
        self.find(starts("Horde won in round"), "label")

    def test_table_dice_in_the_computers_turn(self):
        self.open_battle("battle-rating", [unit("Ogres", "Ogre", 20, "D3", 20)],
                         [unit("Watch", "Guard", 300, "E3", 5)])
        self.roll_at_table("Town")
        self.key("ctrl+Return", "c")
        self.find(re.compile(r"^Watch.*d20 \+ 15$"), "label")
        self.key("Escape")
        self.row("Ogres, BR 20 · to act")
        self.key("c")
        self.answer(re.compile(r"^Watch.*d20 \+ 15$"), 20)
        self.find(re.compile(r"against 20 \+ 15 = 35 \(table dice\)"), "label")
        self.find(re.compile("^Watch, .*to act"), "list item")

    def test_player_window_hides_a_unit(self):
        self.open_battle("battle-rating",
                         [unit("Ambush", "Goblin", 50, "B2", 20), unit("Orcs", "Orc", 50, "B4", 9)],
                         [unit("Watch", "Guard", 100, "H3", 5)])
        self.key("ctrl+Return", "F8")
        players = self.wait_for_window("Player Window")
        self.row("Ambush", players)
        self.key("ctrl+w")
        self.wait(lambda: self.active_title() != "Player Window")

        self.key("h")
        self.row("The GM hid Ambush")
        self.key("F8")
        players = self.wait_for_window("Player Window")
        self.assertNotIn("BR", self.row("Orcs", players).name)
        self.hover_hex("B2", players)
        self.screenshot("battle-players")
        told = " ".join(f"{widget.name} {widget.description}" for widget in players.walk())
        self.assertNotIn("Ambush", told)
        self.assertNotIn("to act", told)

        self.activate("win.new-army")
        self.find("Unnamed Army", "frame")
        self.row("Orcs", players)


harness.main()
