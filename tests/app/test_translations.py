# SPDX-License-Identifier: GPL-3.0-or-later
"""Every string for people is marked, and every catalogue has them all."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap

ROOT = Path(__file__).resolve().parents[2]
UPDATE_PO = ROOT / "build-aux/update-po"
FOR_PEOPLE = {"body", "description", "heading", "label", "placeholder", "placeholder-text",
              "subtitle", "text", "title", "tooltip-markup", "tooltip-text"}
SRD_NOTICE = "This work includes material taken from"


def list_unmarked(path):
    tree = ElementTree.parse(path)
    named = [e for e in tree.iter() if e.get("name") in FOR_PEOPLE and e.tag != "lookup"]
    for element in named + tree.findall(".//items/item"):
        text = (element.text or "").strip()
        has_words = re.search(r"[^\W\d_]{2}", text) and not text.startswith(SRD_NOTICE)
        if has_words and element.get("translatable") not in ("yes", "true", "1"):
            yield f"{path.relative_to(ROOT)}: {text}"


class Translations(unittest.TestCase):
    maxDiff = None

    def assert_succeeds(self, *command):
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_templates_mark_their_strings(self):
        self.assertEqual([s for path in ROOT.glob("ui/**/*.ui") for s in list_unmarked(path)], [])

    def test_potfiles_is_current(self):
        self.assertEqual((ROOT / "po/POTFILES").read_text(),
                         subprocess.check_output([UPDATE_PO, "--list"], text=True),
                         "run build-aux/update-po")

    def test_linguas_lists_the_catalogues(self):
        listed = re.sub(r"#.*", "", (ROOT / "po/LINGUAS").read_text()).split()
        self.assertCountEqual(listed, [path.stem for path in ROOT.glob("po/*.po")])

    def test_catalogues_are_complete(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            self.assert_succeeds(UPDATE_PO, "--template", template.name)
            for catalogue in ROOT.glob("po/*.po"):
                self.assert_succeeds("msgfmt", "--check", "--output-file=/dev/null", catalogue)
                self.assert_succeeds("msgcmp", "--no-fuzzy-matching", catalogue, template.name)


tap.main()
