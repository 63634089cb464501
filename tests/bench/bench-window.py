# SPDX-License-Identifier: GPL-3.0-or-later
"""Times what a GM opens in the real window, with 12, 200 and 2,000 units.

A figure is the main thread's processor time until it is idle again, with accessibility on.
"""

import subprocess
import time
from pathlib import Path

import harness
import screens

SIZES = {12: "24x16", 200: "60x40", 2000: "190x126"}
TROOPS = ["Orc", "Guard", "Scout", "Goblin", "Veteran", "Ogre", "Skeleton"]
IN_AN_ARMY = {"Bestiary": "win.bestiary", "Rule Tables": "ctrl+t", "New Battle": "win.new-battle",
              "Print preview of an army": "win.print", "Preferences": "app.preferences",
              "Help": "app.help"}
IN_A_BATTLE = {"Player Window": "F8", "Print preview of a battle": "win.print"}


class Window(screens.Tour):
    def read_ms(self):
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def wait_until_idle(self):
        before, now = -2.0, self.read_ms()
        while now - before > 1:
            time.sleep(0.5)
            before, now = now, self.read_ms()
        return now

    def measure(self, work, act):
        start = self.wait_until_idle()
        result = act()
        self.times.setdefault(work, []).append(self.wait_until_idle() - start)
        return result

    def show(self, name):
        self.activate("win.show-item", name)
        self.wait(lambda: self.active_title() == name, name)

    def measure_dialogs(self, ways):
        for work, way in ways.items():
            self.close(self.measure(work, lambda: self.open(way)))

    def run_cli(self, command):
        subprocess.run([harness.CLI, *command.split()], cwd=self.library, env=self.env, check=True,
                       capture_output=True)

    def prepare(self, units):
        for name, count in (f"army{units}", units), (f"half{units}", units // 2):
            self.seed(name, {"format": "muster-army", "version": 1, "name": name, "units": [
                {"name": f"Unit {i}", "troops": [{"creature": TROOPS[i % 7], "count": 20 + i % 41}]}
                for i in range(count)]}, show=False)
        battle = f"battle{units}.muster"
        self.run_cli(f"new half{units}.muster half{units}.muster --map river --seed 1 "
                     f"--size {SIZES[units]} --name battle{units} -o {battle}")

    def test_sizes(self):
        self.times = {}
        for units in SIZES:
            self.prepare(units)
            self.configure(last_item="''")
            self.start()
            self.measure("An army", lambda: self.show(f"army{units}"))
            self.measure_dialogs(IN_AN_ARMY)
            self.measure("A battle", lambda: self.show(f"battle{units}"))
            self.measure("Start Battle", lambda: self.key("F6", "ctrl+Return"))
            self.measure("A search of the log", lambda: self.key("ctrl+f", "u", "7"))
            self.measure_dialogs(IN_A_BATTLE)
            self.stop()
        for work, times in self.times.items():
            print("# |", " | ".join([work, *(f"{ms:,.0f}" for ms in times)]), "|")


harness.main()
