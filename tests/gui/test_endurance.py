# SPDX-License-Identifier: GPL-3.0-or-later
"""The window under random input, sudden death and long use.

MUSTER_ACTIONS, MUSTER_KILLS and MUSTER_OPENINGS set how long each goes on, and MUSTER_SEED which
input it gets.
"""

import os
import random
import re
import signal
import subprocess
import time
from pathlib import Path

import harness

BATTLE = "ford-of-harrow"

# No key here quits, or reaches the system's file chooser, printers or file manager.
BATTLE_KEYS = ["ctrl+Return", "F6", "Left", "Right", "Up", "Down", "Return", "plus", "minus", "0",
               *"tawdfxgbeeeccccrojm", "shift+t", "ctrl+z", "ctrl+shift+z", "Escape"]
ARMY_KEYS = ["ctrl+u", "ctrl+h", "ctrl+e", "ctrl+g", "ctrl+m", "ctrl+d", "Delete", "alt+Up",
             "alt+Down", "ctrl+Next", "ctrl+Prior", "ctrl+z", "ctrl+shift+z", "Down", "Return",
             "o r c Return", "1 2", "BackSpace", "Escape"]


def setting(name, default):
    return int(os.environ.get(f"MUSTER_{name}", default))


class Endurance(harness.GuiTest):
    def setUp(self):
        super().setUp()
        self.random = random.Random(setting("SEED", 1))

    def list_items(self):
        return sorted(path.stem for path in self.library.glob("*.muster"))

    def show(self, item_id):
        self.activate("win.show-item", item_id)
        return self.wait_for_window(self.stored(item_id)["name"])

    def close_a_dialog(self):
        self.key("alt+d" if self.active_title() == "Discard Changes?" else "Escape")
        return len(self.app.children) == 1

    def act_at_random(self, keys, count, area):
        left, top, width, height = area
        for _ in range(count):
            if self.random.random() < 0.2:
                harness.xdotool("mousemove", left + self.random.randrange(width),
                                top + self.random.randrange(height), "click", 1)
            else:
                self.key(*self.random.choice(keys).split())
            self.settle()

    def test_random_actions_raise_no_critical(self):
        self.start()
        self.wait(self.list_items)
        for _ in range(setting("ACTIONS", 200) // 50):
            item_id = self.random.choice(self.list_items())
            is_army = self.stored(item_id)["format"] == "muster-army"
            left, top, width, height = self.screen_extents(self.show(item_id))
            view = left + 240, top + 60, width - 250, height - 70
            self.act_at_random(ARMY_KEYS if is_army else BATTLE_KEYS, 50, view)
            self.wait(self.close_a_dialog, "the dialogs to close")

    def test_a_kill_loses_at_most_a_second(self):
        self.start()
        for life in range(setting("KILLS", 2)):
            self.show(BATTLE)
            self.rename(f"Life {life}")

            end = time.monotonic() + 1 + self.random.random()
            self.key("F6", "ctrl+Return")
            while time.monotonic() < end:
                self.key(self.random.choice(["c", "c", "ctrl+z"]))
            self.stop(signal.SIGKILL)

            for path in self.library.glob("*.muster"):
                subprocess.run([harness.CLI, "show", path], env=self.env, check=True,
                               stdout=subprocess.DEVNULL)
            self.start()
            self.wait_for_window(f"Life {life}")

    def measure_after_openings(self, count):
        other = next(item for item in self.list_items() if item != BATTLE)
        for _ in range(count):
            self.show(other)
            self.show(BATTLE)
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"RssAnon:\s*(\d+)", status).group(1)) / 1024

    def test_opening_a_battle_leaves_memory_flat(self):
        self.start()
        self.wait(lambda: len(self.list_items()) > 1)
        before = self.measure_after_openings(4)
        after = self.measure_after_openings(setting("OPENINGS", 8))
        print(f"# {before:.0f} MB, then {after:.0f} MB")
        self.assertLess(after, before * 1.3)


harness.main()
