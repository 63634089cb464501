# SPDX-License-Identifier: GPL-3.0-or-later
"""Files and --json are the same in German, which also has a decimal comma, as in English."""

import program
import tap

EXAMPLES = program.SOURCE / "data/examples"
HORDE = EXAMPLES / "red-fang-horde.muster"
SAVING = [
    ("export", HORDE, "-o", "army.muster"),
    ("export", HORDE, "-o", "army.csv"),
    ("new", "army.muster", "army.csv", "--name", "Field", "--map", "river", "--seed", 1,
     "--house", "cr-1/2=0.25", "-o", "new.muster"),
    ("play", "new.muster", "--auto", "--seed", 1, "-o", "rated.muster"),
    ("play", EXAMPLES / "shield-wall.muster", "--auto", "--seed", 1, "-o", "diced.muster"),
]
REPORTING = [
    ("show", HORDE), ("bestiary", "dragon"), ("tables",), ("odds", "3d6"),
    ("roll", "4d6kh3", "--seed", 1), ("forecast", "new.muster", "--runs", 20, "--seed", 1),
    ("survivors", "diced.muster"),
]


class Locales(program.ProgramTest):
    def collect(self, locale, in_its_words):
        """Returns what each command saves or prints as JSON."""
        self.env["LC_ALL"] = locale
        self.assertIn(in_its_words, self.text("odds", "d6"))
        results = {}
        for command in SAVING:
            self.text(*command)
            results[command] = (self.folder / command[-1]).read_bytes()
        for command in SAVING + REPORTING:
            results[*command, "--json"] = self.text(*command, "--json")
        return results

    def test_german_changes_no_file_and_no_json(self):
        self.call("localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8")
        self.env["LOCPATH"] = str(self.folder)
        english = self.collect("C", "mean 3.5")
        german = self.collect("de_DE.UTF-8", "Mittel 3,5")
        self.assertEqual([key for key in english if german[key] != english[key]], [])


tap.main()
