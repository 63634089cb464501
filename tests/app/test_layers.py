# SPDX-License-Identifier: GPL-3.0-or-later
"""A folder includes only folders below it, and only the window knows GTK."""

import re
import unittest
from pathlib import Path

import tap

SOURCE = Path(__file__).resolve().parents[2] / "src"

# From the bottom up. The two programs share the top, and neither includes the other.
LAYERS = ["base", "dice", "hex", "army", "battle", "rules", "tactics", "import", "files", "paint"]
PROGRAMS = ["app", "cli"]


def list_includes():
    for path in sorted(SOURCE.rglob("*.[ch]")):
        name = path.relative_to(SOURCE)
        for bracket, header in re.findall(r'^#include (["<])(.+)[">]', path.read_text(), re.M):
            yield name, name.parts[0], bracket == '"', header


def may_include(folder):
    return LAYERS + [folder] if folder in PROGRAMS else LAYERS[:LAYERS.index(folder) + 1]


class Layers(unittest.TestCase):
    def test_every_folder_has_a_place(self):
        folders = [path.name for path in SOURCE.iterdir() if path.is_dir()]
        self.assertCountEqual(folders, LAYERS + PROGRAMS)

    def test_includes_point_down(self):
        self.assertEqual([f"{name}: {header}" for name, folder, ours, header in list_includes()
                          if ours and "/" in header
                          and header.split("/")[0] not in may_include(folder)], [])

    def test_only_the_window_knows_gtk(self):
        self.assertEqual([f"{name}: {header}" for name, folder, _, header in list_includes()
                          if folder != "app" and re.match(r"gtk/|gdk/|adwaita", header)], [])

    def test_the_model_does_not_paint(self):
        self.assertEqual([f"{name}: {header}" for name, folder, _, header in list_includes()
                          if folder in LAYERS[:-1]
                          and re.match(r"cairo|pango|gdk-pixbuf", header)], [])


tap.main()
