# SPDX-License-Identifier: GPL-3.0-or-later
"""The window over the library: nothing that the GM does, or that befalls a file, loses work."""

import json
import os
import re
import signal
import subprocess

import harness

AWKWARD = "Pike & Shot <b> 100%s"


def army(name, count=10):
    return {"format": "muster-army", "version": 1, "name": name,
            "units": [{"name": "Watch", "troops": [{"creature": "Guard", "count": count}]}]}


class LibraryTest(harness.GuiTest):
    def start_on_town(self):
        self.seed("town", army("Town"))
        self.start()
        self.wait_for_window("Town")

    def open_house_rules(self):
        self.activate("app.preferences")
        self.click("House Rules", "page tab")
        return self.find(None, "spin button", self.wait_for_window("Preferences"))


class Items(LibraryTest):
    def test_first_start_then_reopening(self):
        self.start()
        self.wait_for_window("The Ford of Harrow")
        self.press("New Army")
        self.wait_for_window("Unnamed Army")
        self.restart()
        self.wait_for_window("Unnamed Army")
        self.key("ctrl+l")
        self.type("ford of\n")
        self.wait_for_window("The Ford of Harrow")

    def test_delete_undo_and_bin(self):
        self.seed("pikes", army(AWKWARD))
        self.start()
        self.activate("win.delete")
        toast = self.find(f"“{AWKWARD}” moved to the bin", "label")
        self.assertFalse((self.library / "pikes.muster").exists())
        self.press("Undo", within=toast.parent.parent)
        self.wait_for_window(AWKWARD)

        self.activate("win.delete")
        self.wait_for_window("Muster")
        self.restart()
        self.activate("win.bin")
        self.press("Restore")
        self.wait_for_window(AWKWARD)

    def test_duplicate_and_revert(self):
        self.start_on_town()
        self.rename("City")
        self.restart()
        self.activate("win.versions")
        self.find("“Town”, with 1 unit")
        self.press("Revert")
        self.wait_for_window("Town")
        self.click("Town", "list item", button=3)
        self.press("Duplicate", "menu item")
        self.wait_for_window("Town (copy)")

    def test_export_and_second_launch(self):
        self.start_on_town()
        copy = self.home / "copy.muster"
        self.key("ctrl+shift+s")
        self.choose_file("Export a Copy", copy)
        self.wait(copy.exists)
        self.assertEqual(json.loads(copy.read_text())["name"], "Town")

        self.write("Levy.csv", "Unit,Creature,Count\nFarmers,Commoner,40\n")
        bad = self.write("bad.muster", '{"format": "muster-army", "version": 1, "unitz": []}')
        for name, title in ("Levy.csv", "Levy"), (bad, None):
            subprocess.run([harness.PROGRAM, name], env=self.env, cwd=self.home, check=True,
                           timeout=harness.PATIENCE)
            self.wait_for_window(title)
        self.find(re.compile(r"bad\.muster.*unitz"), "label")


class Mishaps(LibraryTest):
    def test_every_way_of_quitting_saves(self):
        self.seed("town", army("Town"))
        for way in "ctrl+q", signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
            self.start()
            self.rename(f"Town {way}")
            if isinstance(way, str):
                self.key(way)
                self.wait_for_exit()
            else:
                self.stop(way)
            self.assertEqual(self.stored("town")["name"], f"Town {way}")

    def test_quitting_waits_for_an_export(self):
        self.start_on_town()
        # Writing to a pipe takes until someone reads it.
        pipe = self.home / "slow.muster"
        os.mkfifo(pipe)
        self.key("ctrl+shift+s")
        self.name_file("Export a Copy", pipe)
        self.key("Return")
        self.press("Replace")
        window = self.wait_for_window("Town")
        self.activate("app.quit")
        self.wait(lambda: not window.sensitive, "the window to wait")
        self.assertEqual(json.loads(pipe.read_text())["name"], "Town")
        self.wait_for_exit()

    def test_change_from_outside(self):
        self.start_on_town()
        self.seed("town", army("Edited Elsewhere"), show=False)
        self.wait_for_window("Edited Elsewhere")

    def test_damaged_file(self):
        self.start_on_town()
        self.rename("City")
        self.stop()
        damaged = self.write(self.library / "town.muster", '{"format": "muster-army", "na')
        self.start()
        self.find(re.compile(r"town\.muster.*line 1", re.IGNORECASE), "label")
        self.assertEqual(damaged.read_text(), '{"format": "muster-army", "na')
        self.press("Revert to the Last Good Version")
        self.wait_for_window(re.compile("^(Town|City)$"))

    def test_failing_save(self):
        self.start_on_town()
        # A file in the folder's place stops even root from writing.
        self.process.send_signal(signal.SIGSTOP)
        self.library.rename(self.home / "away")
        self.library.write_text("")
        self.process.send_signal(signal.SIGCONT)
        self.press("New Army")
        self.find("Your Changes Are Not Being Saved", "label")
        self.fill(self.open_house_rules(), 7)
        self.key("Escape")
        self.wait_for_window("Unnamed Army")

        rescue = self.home / "rescue"
        rescue.mkdir()
        self.key("ctrl+q")
        self.press("Export and Quit…")
        self.name_file("Choose a Folder for the Unsaved Work", rescue)
        self.key("Return")
        self.wait_for_exit()
        self.assertIn("Unnamed Army",
                      [json.loads(f.read_text())["name"] for f in rescue.glob("*.muster")])
        self.assertIn(": 7", (rescue / "house-rules-1.json").read_text())

    def test_an_answer_may_destroy_the_window_that_asked(self):
        self.start_on_town()
        self.press(re.compile("^Edit"), "push button")
        self.fill("Name", "Pikeman", self.wait_for_window("Edit Creature"))
        self.key("Escape")
        self.press("Discard")
        self.wait_for_window("Town")
        self.wait_gone("Edit Creature")


class Preferences(LibraryTest):
    def test_house_rules_are_kept(self):
        self.start_on_town()
        first = self.open_house_rules()
        published = first.value
        self.fill(first, int(published) + 1)
        self.settle()
        self.restart()
        first = self.open_house_rules()
        self.assertEqual(first.value, published + 1)
        self.press("Reset to Defaults")
        self.wait(lambda: first.value == published)

    def test_another_folder(self):
        self.start_on_town()
        self.write("synced/horde.muster", army("Horde"))
        self.activate("app.preferences")
        self.press("Change…")
        self.choose_file("Choose the Library’s Folder", self.home / "synced")
        self.find("Horde", "list item")
        self.press("Use the Default Folder")
        self.find("Town", "list item")


harness.main()
