# SPDX-License-Identifier: GPL-3.0-or-later
"""The window on a desktop: its sidebar, what other programs hand it, and its help."""

import json
import re
import subprocess
import sys
from pathlib import Path

import harness
from harness import xdotool

LEVY = {"format": "muster-army", "version": 1, "name": "Levy"}
BLOCK = "Bog Raider\nMedium humanoid\nArmor Class 14\nHit Points 26 (4d8 + 8)\nChallenge 1\n"


class Window(harness.GuiTest):
    def start_neighbour(self, path):
        neighbour = self.enterContext(subprocess.Popen(
            [sys.executable, Path(__file__).with_name("neighbour.py"), path], env=self.env))
        self.addCleanup(neighbour.terminate)
        self.wait(lambda: self.active_title() == "Neighbour", "the other program")

    def test_the_sidebar_gives_way_as_a_battle_starts(self):
        self.start()
        library = self.find("Library", harness.CONTROLS)
        self.assertTrue(library.checked)
        self.press("Start Battle")
        self.wait(lambda: not library.checked, "the sidebar to go")

        self.key("F9", "c")
        self.find(re.compile(r"\bdone\b"), "list item")
        self.assertTrue(library.checked)

    def test_dropping_a_file(self):
        self.seed("levy", LEVY)
        self.start()
        x, y, width, height = self.screen_extents(self.wait_for_window("Levy"))
        self.start_neighbour(self.write("Größe #1.muster", json.dumps(LEVY | {"name": "Guests"})))

        def drag():
            neighbour = xdotool("search", "--onlyvisible", "--name", "^Neighbour$").split()[-1]
            xdotool("mousemove", "--window", neighbour, 5, 5, "mousedown", 1)
            for step in range(10):
                xdotool("mousemove", x + width // 2 + step, y + height - 50, "sleep", 0.05)
                self.settle()
            xdotool("mouseup", 1)

        # A drop that comes before the two programs have agreed on it is lost.
        self.wait(lambda: any(self.search("Guests", "list item")) or drag(), "the dropped army")

    def test_pasting_a_stat_block(self):
        self.start_neighbour(self.write("block.txt", BLOCK))
        self.start()
        self.wait_for_window("The Ford of Harrow")
        self.key("ctrl+v")
        self.find("Bog Raider", "label", self.wait_for_window("Import Creatures"))

    def test_every_chapter_of_the_help(self):
        self.seed("levy", LEVY)
        self.start()
        self.key("F1")
        window = self.wait_for_window("Muster Help")
        docs = harness.SOURCE / "docs"
        for chapter in [*sorted(docs.glob("guide/*.md")), docs / "rules.md"]:
            headings = re.findall(r"^#+ (.*)", chapter.read_text(), re.MULTILINE)
            self.click(self.find(headings[0], "list item", window))
            self.find(headings[-1], "label", window)
        self.key("Escape")
        self.wait_for_window("Levy")


harness.main()
