# SPDX-License-Identifier: GPL-3.0-or-later

import os

import tap
from program import ProgramTest, army, battle, by_name, unit

RED_FANGS = {"name": "Red Fangs", "at": "C3", "facing": "E", "initiative": 5,
             "troops": [{"creature": "Orc", "count": 44}, {"creature": "Troll", "count": 6}]}
WATCH = unit("Watch", "Guard", 100, at="D3", facing="W", initiative=15)
SPEAR = 'attack "Red Fangs" with Spear\n'


class Play(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("hd.muster", battle("hit-dice", [RED_FANGS], [WATCH]))
        self.write("br.muster", battle("battle-rating", [RED_FANGS], [WATCH]))

    def play(self, name, orders, dice=""):
        return self.json("play", name, "--dice", dice, orders=orders)

    def test_show_never_rolls(self):
        name = self.write("b.muster", battle("hit-dice", [unit("Orcs", "Orc", 5)], [WATCH]))
        state = self.json("show", name)
        self.assertHas(state, round=0, turn=None, winner=None)
        self.assertEqual([piece["initiative"] for piece in state["units"]], [None, 15])

        state = self.play(name, "", "19")
        self.assertHas(state, round=1, turn="Orcs")
        self.assertEqual(state["units"][0]["initiative"], 20)

    def test_attack(self):
        state = self.play("hd.muster", f"\ufeff# The watch strikes\r\n\n{SPEAR}end", "8,4")
        self.assertEqual(state["turn"], "Red Fangs")
        self.assertHas(by_name(state)["Red Fangs"], hp=188, count=47, at="C3", facing="E")
        self.assertIn("13", self.text("play", "hd.muster", "--dice", "8,4", orders=SPEAR))

    def test_line_ends(self):
        for end in "\n", "\r\n", "\r":
            self.assertHas(self.play("hd.muster", f"# Both wait{end}end{end}end{end}"), round=2)
            self.assertIn("line 3", self.refusal("play", "hd.muster", orders=f"end{end}{end}leap"))

    def test_victory(self):
        state = self.play("br.muster", "end\nattack watch\n", "10,10")
        self.assertHas(state, winner="Horde", turn=None)
        self.assertHas(by_name(state)["Watch"], status="destroyed", at=None, br=0, count=0)

    def test_leanings(self):
        state = self.play("hd.muster", SPEAR.strip() + " advantage bonus 2", "2,6,4")
        self.assertEqual(by_name(state)["Red Fangs"]["hp"], 188)

    def test_undo_hands_no_faces_back(self):
        for orders, dice, left in [("undo\n", "8,4", 198), ("undo\nredo\n", "8,4", 188),
                                   (f"undo\n{SPEAR}", "8,4,8,1", 194)]:
            state = self.play("hd.muster", SPEAR + orders, dice)
            self.assertEqual(by_name(state)["Red Fangs"]["hp"], left)

    def test_auto_is_one_step(self):
        start = self.play("hd.muster", "")
        for order in "auto", "auto rounds 2":
            self.assertEqual(self.json("play", "hd.muster", orders=f"{order}\nundo"), start)

    def test_refusals(self):
        for orders, dice, pattern in [
            ("undo", "", "line 1: .*undo"), ("end\nredo", "", "line 2: .*redo"),
            ("dash\n\n# again\ndash\nend", "", "line 4: .*action"), ("leap", "", "line 1: .*leap"),
            (SPEAR, "8", "line 1: Too few"), (SPEAR, "8,7", "line 1: .*d6"),
            ("attack Red Fangs with Spear", "", 'line 1: .*quotation marks.*"Red Fangs"'),
            (SPEAR, "8,4,1", "Too many"), ("auto battle", "3", "line 1: Too few"),
            ("note " + "x" * 1000001, "", "line 1: .*too long"), ("end\0end", "", "line 1"),
        ]:
            self.assertRegex(self.refusal("play", "hd.muster", "--dice", dice, "-o", "out.muster",
                                          orders=orders), pattern)
        self.assertFalse((self.folder / "out.muster").exists())

    def test_battle_is_never_changed(self):
        before = (self.folder / "hd.muster").read_bytes()
        os.symlink("hd.muster", self.folder / "link.muster")
        self.refusal("play", "hd.muster", "-o", "link.muster", status=2)

        state = self.json("play", "hd.muster", "--dice", "8,4", "-o", "out.muster", orders=SPEAR)
        self.assertEqual((self.folder / "hd.muster").read_bytes(), before)
        self.assertEqual(self.json("show", "out.muster"), state)
        self.assertEqual(self.play("out.muster", "undo"), self.play("hd.muster", ""))

    def test_auto_plays_to_the_end(self):
        first, second = [self.json("play", "hd.muster", "--auto", "--seed", 4) for _ in range(2)]
        self.assertEqual(first, second)
        self.assertIn(first["winner"], ["Horde", "Town"])

    def test_area_effect(self):
        order = "area 'Red Fangs' caught 20 damage 28 type fire save dex 15 half as Fireball"
        self.assertEqual(by_name(self.play("hd.muster", order, "2"))["Red Fangs"]["hp"], 198 - 52)
        self.assertEqual(by_name(self.play("br.muster", order, "20"))["Red Fangs"]["br"], 32 - 3)

    def test_rulings(self):
        self.write("help.muster", army(heroes=[{"name": "Brenna", "level": 5}]))
        units = by_name(self.play("hd.muster", """
            reinforce Horde 3 ogres as Brutes at A1 facing SE
            reinforce Town Brenna from help.muster at H8
            embed Brenna Watch
            kill "Red Fangs" 2 group troll because they burn
            place Watch F6
            set-formation Watch close
            remove Brutes
        """, "10,10"))

        self.assertHas(units["Brutes"], status="removed", at=None, facing="SE")
        self.assertHas(units["Watch"], at="F6", ac=18, count=101, hp=225, heroes=["Brenna"])
        self.assertHas(units["Red Fangs"], count=48, hp=170)

    def test_setup(self):
        self.text("play", "br.muster", "-o", "begun.muster", orders="end")
        state = self.json("play", "begun.muster", "--setup", orders="place Watch J9")
        self.assertEqual((state["round"], by_name(state)["Watch"]["at"]), (0, "J9"))

    def test_survivors(self):
        self.text("play", "hd.muster", "-o", "out.muster", orders="kill 'Red Fangs' 4")
        self.text("survivors", "out.muster", "-o", "left.muster")
        self.assertEqual(self.json("show", "left.muster")["units"][0]["count"], 46)


tap.main()
