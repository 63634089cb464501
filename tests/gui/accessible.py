# SPDX-License-Identifier: GPL-3.0-or-later
"""Widgets as a screen reader sees them, through AT-SPI."""

import re

import pyatspi
from gi.repository import GLib

CONTROLS = {"check box", "check menu item", "combo box", "entry", "link", "list item", "menu item",
            "page tab", "push button", "button", "radio button", "radio menu item", "slider",
            "spin button", "switch", "text", "toggle button"}
FIELDS = {"entry", "spin button", "text"}
SAID_TWICE = re.compile(r"(.+?)(?: \1)+")
TYPE_NAME = re.compile(r"(Adw|Gtk|Muster)[A-Z]\w+")


def matches(pattern, text):
    """A pattern is a whole name, a compiled regular expression, or None for any."""
    if isinstance(pattern, re.Pattern):
        return pattern.search(text) is not None
    return pattern is None or pattern == text


class Widget:
    """Every attribute is read afresh from the program."""

    def __init__(self, node):
        self.node = node

    def __repr__(self):
        return f"{self.role} {self.name!r}"

    @property
    def name(self):
        """Old GTK calls an unnamed widget by its type, and says some names twice."""
        name = self.node.name or self.read_menu_label()
        if twice := SAID_TWICE.fullmatch(name.replace("_", "", 1)):
            return twice.group(1)
        return "" if TYPE_NAME.fullmatch(name) else name

    def read_menu_label(self):
        """New GTK gives a menu item's words only through the label that it points to."""
        if not self.role.endswith("menu item"):
            return ""
        return "".join(Widget(relation.getTarget(0)).text for relation in self.node.getRelationSet()
                       if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY)

    @property
    def role(self):
        return self.node.getRoleName()

    @property
    def description(self):
        return self.node.description or ""

    @property
    def text(self):
        return self.node.queryText().getText(0, -1)

    @property
    def value(self):
        return self.node.queryValue().currentValue

    @property
    def parent(self):
        return Widget(self.node.parent)

    @property
    def children(self):
        return [Widget(child) for child in self.node if child is not None]

    @property
    def extents(self):
        """x, y, width and height within the window."""
        return tuple(self.node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    @property
    def window(self):
        widget = self
        while widget.parent.role != "application":
            widget = widget.parent
        return widget

    def has_state(self, state):
        return self.node.getState().contains(state)

    @property
    def sensitive(self):
        return self.has_state(pyatspi.STATE_SENSITIVE)

    @property
    def focused(self):
        return self.has_state(pyatspi.STATE_FOCUSED)

    @property
    def checked(self):
        return self.has_state(pyatspi.STATE_CHECKED) or self.has_state(pyatspi.STATE_PRESSED)

    @property
    def selected(self):
        return self.has_state(pyatspi.STATE_SELECTED)

    def do(self, *names):
        """Runs the first of the widget's actions with one of the names. Returns whether it did."""
        try:
            actions = self.node.queryAction()
        except NotImplementedError:
            return False
        for index in range(actions.nActions):
            if actions.getName(index).lower() in names:
                return actions.doAction(index)
        return False

    def walk(self):
        """Yields this widget and all in it, but for those that go while it walks."""
        yield self
        try:
            children = self.children
        except (GLib.Error, IndexError):
            return
        for child in children:
            yield from child.walk()

    def search(self, name=None, role=None):
        """Yields the widgets in this one with a name and a role, or one of a set of roles."""
        roles = {role} if isinstance(role, str) else role
        for widget in self.walk():
            try:
                if matches(name, widget.name) and (roles is None or widget.role in roles):
                    yield widget
            except GLib.Error:
                continue

    def outline(self, depth=0):
        """The tree of named widgets and controls, as text."""
        shown = bool(self.name) or self.role in CONTROLS
        line = f"{'  ' * depth}{self!r}\n" if shown else ""
        return line + "".join(child.outline(depth + shown) for child in self.children)


def find_application(pid):
    for node in pyatspi.Registry.getDesktop(0):
        if node is not None and node.get_process_id() == pid:
            node.set_cache_mask(pyatspi.Atspi.Cache.NONE)
            return Widget(node)
    return None


# A busy machine may keep the program from answering for a while.
pyatspi.Atspi.set_timeout(30_000, 30_000)
