# SPDX-License-Identifier: GPL-3.0-or-later

import tap
from program import PROGRAM, ProgramTest, army, battle, by_name, unit

RED_FANGS = {"name": "Red Fangs", "troops": [{"creature": "Orc", "count": 44},
                                             {"creature": "Troll", "count": 6}]}
BRENNA = {"name": "Brenna", "class": "fighter", "level": 5, "scores": {"str": 18}}
PIKEMAN = """Pikeman
Medium humanoid, lawful neutral
Armor Class 14
Hit Points 11 (2d8 + 2)
Speed 30 ft.
STR DEX CON INT WIS CHA
13 (+1) 10 (+0) 12 (+1) 10 (+0) 10 (+0) 10 (+0)
Challenge 1/4 (50 XP)
Actions
Pike. Melee Weapon Attack: +3 to hit, reach 10 ft., one target. Hit: 6 (1d10 + 1) piercing damage.
"""


class Usage(ProgramTest):
    def test_bad_usage(self):
        for words in ["conquer", "show", "show a b", "roll d6 --loudly", "roll d6 --seed x",
                      "roll d6 --dice a", "forecast b --runs 0", "print cards a",
                      "print posters a -o b", "print cards a -o b --paper a9", "export a -o b.doc"]:
            self.assertTrue(self.refusal(*words.split(), status=2), words)
        self.call(PROGRAM, status=2)

    def test_bad_file(self):
        self.assertIn("none.muster", self.refusal("show", "none.muster"))
        name = self.write("odd.muster", army(unit("Orcs", "Orc", 5, colour="red")))
        self.assertRegex(self.refusal("show", name), r"units\[0\].*colour")
        self.assertIn("army", self.refusal("play", self.write("army.muster", army(RED_FANGS))))

    def test_result_that_cannot_be_written(self):
        self.call("sh", "-c", "muster-cli roll d6 > /dev/full", status=1)


class Dice(ProgramTest):
    def test_roll(self):
        self.assertEqual(self.json("roll", "2d20d1", "--dice", "18,9")["total"], 18)
        self.assertEqual(self.json("roll", "-2d20kh − 1", "--dice", "3, 4")["total"], -5)
        self.assertEqual(self.text("roll", "2d6", "+", "1", "--dice=3,5"), "9 = 2d6 (3, 5) + 1\n")
        self.assertEqual(*[self.json("roll", "9d1000", "--seed", 5) for _ in range(2)])

    def test_wrong_dice(self):
        for faces, cause in [("3", "Too few"), ("3,4,5", "Too many"), ("3,7", "1 to 6"),
                             ("0,1", "1 to 6"), ("", "Too few")]:
            self.assertIn(cause, self.refusal("roll", "2d6", "--dice", faces))
        self.assertIn("character 5", self.refusal("roll", "1d6 banana"))

    def test_odds(self):
        self.assertHas(self.json("odds", "2d20khmin10"), min=10, max=20, mean=14.5375)
        self.assertRegex(self.text("odds", "2d6"), r"7 +17% +58% +#{40}")
        self.assertIn("too long", self.refusal("odds", "10000d1000000"))


class Armies(ProgramTest):
    def test_both_sets_of_figures(self):
        name = self.write("a.muster", army(RED_FANGS, unit("Brutes", "Bugbear", 12), heroes=[
            {**BRENNA, "embedded-in": "Brutes"}, {**BRENNA, "name": "Alone"}]))
        units = by_name(self.json("show", name))

        self.assertEqual(list(units), ["Red Fangs", "Brutes", "Alone"])
        self.assertHas(units["Red Fangs"], count=50, space=68, br=32, hp=198, ac=13, range=1,
                       formation="open")
        self.assertEqual(units["Red Fangs"]["groups"][0],
                         {"creature": "Orc", "count": 44, "hp": 114, "individual-hp": 2.6})
        self.assertHas(units["Brutes"], count=13, br=15, morale=-1, initiative=8)
        self.assertHas(units["Alone"], br=9, initiative=None)
        self.assertIn("44 × 0.2", self.text("show", name))

    def test_names_cannot_command_the_terminal(self):
        self.assertNotIn("\x1b", self.refusal("show", "\x1b[2J.muster"))

    def test_bestiary(self):
        self.assertEqual(len(self.json("bestiary")), 322)
        self.assertHas(self.json("bestiary", "ORC")[0], name="Orc", cr="1/2")
        self.assertEqual(self.json("bestiary", "zzz"), [])

    def test_import(self):
        name = self.write("pikeman.txt", PIKEMAN)
        result = self.json("import", "missing.txt", name)
        self.assertHas(result["creatures"][0], name="Pikeman", ac=14)
        self.assertIn("missing.txt", result["problems"][0])
        self.assertEqual(self.json("bestiary", "pikeman"), [])

        self.text("import", name, "--add")
        self.assertEqual(len(self.json("bestiary", "pikeman")), 1)
        self.call(PROGRAM, "import", self.write("poem.txt", "Roses are red\n"), status=1)

    def test_export(self):
        name = self.write("a.muster", army(RED_FANGS))
        self.text("export", name, "-o", "a.tsv")
        self.assertIn("Red Fangs\tTroll\t6", (self.folder / "a.tsv").read_text(encoding="utf-8"))
        self.assertEqual(self.json("show", "a.tsv")["units"], self.json("show", name)["units"])

    def test_print(self):
        name = self.write("a.muster", army(RED_FANGS))
        self.text("print", "cards", name, "-o", "a.pdf", "--paper", "letter")
        self.assertRegex(self.call("pdfinfo", "a.pdf").stdout, r"letter")
        self.assertIn("Red Fangs", self.call("pdftotext", "a.pdf", "-").stdout)
        self.assertIn("a.pdf", self.refusal("print", "cards", name, "-o", "nowhere/a.pdf"))
        self.refusal("print", "cards", name, "-o", name, status=2)


class Planning(ProgramTest):
    def test_new(self):
        name = self.write("a.muster", army(RED_FANGS))
        state = self.json("new", name, "+", name, name, "--house", "cr-5=1", "-o", "b.muster")

        self.assertEqual([piece["side"] for piece in state["units"]], ["Army", "Army", "Army 2"])
        self.assertHas(by_name(state)["Red Fangs 3"], br=14, status="active")
        self.assertEqual(self.json("show", "b.muster"), state)

    def test_forecast(self):
        name = self.write("b.muster", battle("hit-dice", [unit("Orcs", "Orc", 9, at="C3")],
                                             [unit("Watch", "Guard", 12, at="H3")]))
        one, three = [self.json("forecast", name, "--runs", 200, "--seed", 1, "--threads", threads)
                      for threads in (1, 3)]

        self.assertEqual(one, three)
        self.assertEqual([side["name"] for side in one["sides"]], ["Horde", "Town"])
        self.assertEqual(sum(side["wins"] for side in one["sides"]) + one["draws"], one["runs"])
        self.assertGreater(one["turns"], 2 * 200)

    def test_balance(self):
        name = self.write("b.muster", battle("battle-rating", [unit("Few", "Orc", 10, at="C3")],
                                             [unit("Many", "Orc", 60, at="H3")]))
        advice = self.json("balance", name, "--keep-pace", "-o", "even.muster")

        self.assertEqual(advice["unit"], "Few")
        self.assertAlmostEqual(advice["count"], 60, delta=15)
        self.assertEqual(by_name(self.json("show", "even.muster"))["Few"]["count"], advice["count"])


tap.main()
