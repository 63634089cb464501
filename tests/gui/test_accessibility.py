# SPDX-License-Identifier: GPL-3.0-or-later
"""Walks the accessibility tree of every screen, and finds no control without a name."""

import harness
import screens

# The buttons whose menus and popovers are opened and walked too, by screen.
POPOVERS = {"set-up": ["Main Menu", "Battle", "GM Ruling"],
            "unit": ["Army Menu", "Unit Menu"],
            "hero": ["Choose a Class"]}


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

    def check(self, screen, root):
        controls = list(root.search(role=harness.CONTROLS))
        self.assertTrue(controls, screen)
        self.unnamed += [f"{screen}: {locate(w)}" for w in controls if not is_named(w)]
        return controls

    def check_popover(self, place, button):
        """A menu button holds a toggle, and beside that its popover while it is open."""
        toggle = button.children[0]
        self.press(toggle)
        self.wait(lambda: button.children[1:], f"the popover of {place}")
        self.check(place, button)
        self.key("Escape")
        self.wait(lambda: not toggle.checked, f"the popover of {place} to close")

    def look(self, screen, root):
        controls = self.check(screen, root)
        for name in POPOVERS.get(screen, []):
            self.check_popover(f"{screen}, {name}", next(w for w in controls if w.name == name))

    def test_window(self):
        self.tour_window()

    def test_army(self):
        self.tour_army()

    def test_battle(self):
        self.tour_battle()


harness.main()
