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

    def test_nothing_chosen(self):
        dialog = self.open_dialog()
        self.press("None", "push button", dialog)
        self.find("No Pages", within=dialog)
        self.assertFalse(self.find("Print…", "push button", dialog).sensitive)
        self.press("All", "push button", dialog)
        self.press("Next Page", within=dialog)
        self.find("Page 2 of 2", within=dialog)


harness.main()
