# SPDX-License-Identifier: GPL-3.0-or-later
"""Walks the accessibility tree of every screen, and finds no control without a name."""

import harness
import screens


def is_named(widget):
    """The inner parts of a compound control go by its name, and a row by the text in it."""
    if widget.name:
        return True
    if widget.role == "list item":
        return any(part.name for part in widget.walk())
    ancestor = widget.parent
    while ancestor.role in ("filler", "panel") and not ancestor.name:
        ancestor = ancestor.parent
    return ancestor.role in ("combo box", "spin button") and bool(ancestor.name)


def locate(widget):
    """Where an unnamed widget is, for the failure's message."""
    ancestor = widget.parent
    while not ancestor.name:
        ancestor = ancestor.parent
    return f"{widget.role} at {widget.extents} in {ancestor!r}"


class Names(screens.Tour):
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.unnamed = []
        self.addCleanup(lambda: self.assertEqual(self.unnamed, []))

    def look(self, screen, root):
        controls = list(root.search(role=harness.CONTROLS))
        self.assertTrue(controls, screen)
        self.unnamed += [f"{screen}: {locate(w)}" for w in controls if not is_named(w)]

    def test_window(self):
        self.tour_window()

    def test_army(self):
        self.tour_army()

    def test_battle(self):
        self.tour_battle()


harness.main()
