# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes pictures into the folder MUSTER_SHOTS.

`Manual` takes those of the docs. `Everything` takes every screen, to look over, and heeds
MUSTER_SCREEN, LANGUAGE, GDK_SCALE and ADW_DEBUG_COLOR_SCHEME.
"""

import os

import harness
import screens


class Manual(screens.Tour):
    def look(self, screen, root):
        harness.xdotool("mousemove", 700, 0)
        self.screenshot(screen)

    def test_army(self):
        self.configure(last_item="'red-fang-horde'")
        self.start()
        self.look_at_window("army")

    def test_battle(self):
        self.start()
        self.visit("cards", "win.print")
        self.key("F6", "ctrl+Return", *["c"] * 24)
        attack = self.find("Attack", "push button")
        self.wait(lambda: self.settle() or attack.sensitive or self.key("c"), "a target")
        self.key("t")
        self.look_at_window("battle")
        self.open("F7")
        self.find("Run Again", "push button")
        self.look_at_window("forecast")


class Everything(screens.Tour):
    def setUp(self):
        super().setUp()
        self.env["LANGUAGE"] = os.environ.get("LANGUAGE", "")

    def look(self, screen, root):
        self.screenshot(screen)

    def test_window(self):
        self.tour_window()

    def test_army(self):
        self.tour_army()

    def test_battle(self):
        self.tour_battle()


harness.main()
