# SPDX-License-Identifier: GPL-3.0-or-later
"""A tour of every screen. It goes by keys and actions where it can, so it works in any language."""

import harness

ARMY = {"format": "muster-army", "version": 1, "name": "Red Fang Horde",
        "units": [{"name": "Red Fangs", "commander": {"name": "Gorza", "charisma": 16},
                   "troops": [{"creature": "Orc", "count": 44}, {"creature": "Troll", "count": 6}],
                   "morale": [{"reason": "Eager to hunt", "shift": 1}]},
                  {"name": "Outriders", "troops": [{"creature": "Goblin", "count": 40}],
                   "mount": "Worg"}],
        "heroes": [{"name": "Varka", "class": "fighter", "level": 5}]}


class Tour(harness.GuiTest):
    def look(self, screen, root):
        """Called at each screen, with the window that shows it."""
        raise NotImplementedError

    def look_at_window(self, screen):
        self.settle()
        self.look(screen, self.wait(self.active_window))

    def open(self, way):
        """By an action or a key. Returns the title of the window that had the keyboard before."""
        before = self.active_title()
        if way.startswith(("app.", "win.")):
            self.activate(way)
        elif way[0].isupper() and way[-1] == "…":
            self.press(way)
        else:
            self.key(way)
        self.wait(lambda: self.active_title() != before, f"a window from {way}")
        return before

    def close(self, before):
        harness.xdotool("key", "alt+F4")
        self.wait_for_window(before)

    def visit(self, screen, way):
        before = self.open(way)
        self.look_at_window(screen)
        self.close(before)

    def tour_window(self):
        self.seed("horde", ARMY, show=False)
        self.seed("torn", "{", show=False)
        self.start()
        self.look_at_window("empty")
        self.activate("win.show-item", "torn")
        self.wait_for_window("torn")
        self.look_at_window("damaged")
        self.activate("win.delete")
        self.wait_for_window("Muster")
        for screen in "preferences", "shortcuts", "help", "about":
            self.visit(screen, f"app.{screen}")
        for screen in "bin", "bestiary", "import":
            self.visit(screen, f"win.{screen}")

    def tour_army(self):
        self.seed("horde", ARMY)
        self.start()
        self.look_at_window("unit")
        self.key("ctrl+h")
        self.look_at_window("hero")
        self.visit("rule-tables", "ctrl+t")
        self.visit("print-army", "win.print")
        self.visit("versions", "win.versions")

    def tour_battle(self):
        self.start()
        self.look_at_window("set-up")
        self.visit("new-battle", "win.new-battle")
        self.key("F6", "ctrl+Return", "c", "c")
        self.look_at_window("battle")
        self.visit("forecast", "F7")
        self.visit("player-window", "F8")
        self.visit("print-battle", "win.print")
