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
from monkey import Monkey

BATTLE = "ford-of-harrow"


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

    def assert_library_opens(self):
        for path in self.library.glob("*.muster"):
            subprocess.run([harness.CLI, "show", path], env=self.env, check=True,
                           stdout=subprocess.DEVNULL)

    def test_random_actions_raise_no_critical(self):
        self.start()
        self.wait(self.list_items)
        monkey = Monkey(self, self.random)
        try:
            for _ in range(setting("ACTIONS", 200)):
                monkey.act()
            monkey.revive()
        finally:
            print(f"# {monkey.summarise()}")
        self.stop()
        self.assert_library_opens()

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

            self.assert_library_opens()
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
