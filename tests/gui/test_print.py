# SPDX-License-Identifier: GPL-3.0-or-later
"""The print dialog: choices, the preview, and saving."""

import re
import subprocess

import harness

ARMY = {
    "format": "muster-army", "version": 1, "name": "Horde",
    "units": [{"name": f"Band {letter}", "troops": [{"creature": "Orc", "count": 44}]}
              for letter in "ABCDEFGHIJ"],
}


class Printing(harness.GuiTest):
    def open_dialog(self):
        self.seed("horde", ARMY)
        self.start()
        self.activate("win.print")
        dialog = self.wait_for_window("Print Preview")
        self.find("Page 1 of 2", within=dialog)
        return dialog

    def test_save_chosen_units(self):
        dialog = self.open_dialog()
        self.screenshot("print-dialog")
        self.tab_to(self.find("Band A", "check box", dialog))
        self.key("space")
        self.find("Page 1 of 1", within=dialog)

        path = self.home / "cards.pdf"
        self.press("Save as PDF…", within=dialog)
        self.choose_file("Save as PDF", path)
        self.find("Saved “cards.pdf”")
        text = subprocess.check_output(["pdftotext", path, "-"], text=True)
        self.assertEqual(sorted(re.findall(r"Band (\w)", text)), list("BCDEFGHIJ"))

    def test_system_dialog(self):
        dialog = self.open_dialog()
        self.press("Print…", "push button", dialog)
        dialog = self.wait_for_window("Print")
        self.screenshot("system-print-dialog")
        self.tab_to(self.find("Print to File", "label").parent.parent)
        self.key("space")
        self.press("Print", "push button", dialog)

        def read_pages():
            path, = self.home.rglob("*.pdf")
            return subprocess.check_output(["pdftotext", path, "-"], text=True)

        text = self.wait(lambda: any(self.home.rglob("*.pdf")) and read_pages(), "the pages")
        self.assertEqual(sorted(re.findall(r"Band (\w)", text)), list("ABCDEFGHIJ"))

    def test_nothing_chosen(self):
        dialog = self.open_dialog()
        self.press("None", "push button", dialog)
        self.find("No Pages", within=dialog)
        self.assertFalse(self.find("Print…", "push button", dialog).sensitive)
        self.press("All", "push button", dialog)
        self.press("Next Page", within=dialog)
        self.find("Page 2 of 2", within=dialog)

    def test_pictures_ask_before_replacing(self):
        old = self.write("cards-3.png", "last week")
        dialog = self.open_dialog()
        self.press("Save as PNG…", within=dialog)
        self.choose_file("Save as PNG", self.home / "cards.png")
        self.find("Replace 1 Picture?")
        self.assertEqual(old.read_bytes(), b"last week")
        self.assertFalse((self.home / "cards.png").exists())
        self.press("Replace")
        self.wait((self.home / "cards-10.png").exists, "the last picture")
        self.assertTrue(old.read_bytes().startswith(b"\x89PNG"))

    def test_cancel_a_long_save(self):
        """Long notes run on to hundreds of cards."""
        units = [dict(unit, notes="Hold the line. " * 6000) for unit in ARMY["units"]]
        self.seed("horde", dict(ARMY, units=units))
        self.start()
        self.activate("win.print")
        dialog = self.wait_for_window("Print Preview")
        self.press("Save as PNG…", within=dialog)
        self.choose_file("Save as PNG", self.home / "cards.png")
        progress = self.find(re.compile(r"^Saving \d+ of"), within=dialog).name
        total = int(re.findall(r"\d+", progress)[-1])
        self.press("Cancel", within=dialog)
        self.wait_gone(re.compile("^Saving "), within=dialog)
        self.stop()
        self.assertLess(len(list(self.home.glob("cards*.png"))), total)

    def test_choices_are_remembered(self):
        self.open_dialog()
        self.tab_to("Card Size")
        self.key("space", "End", "Return")
        self.find("Page 1 of 3")
        self.restart()
        self.activate("win.print")
        self.find("Page 1 of 3")


harness.main()
