# SPDX-License-Identifier: GPL-3.0-or-later
"""Random input for the real window and its dialogs."""

import collections
import contextlib
import itertools
import json
import re
import subprocess
import time

from gi.repository import GLib

from harness import CONTROLS, PATIENCE, xdotool

COMMON_KEYS = ["Tab", "Tab Tab Tab space", "shift+Tab space", "Down", "Up", "Return", "Escape"]
KEYS = {
    "battle": ["ctrl+Return", "F6", "Left", "Right", "plus", "minus", "0", "shift+t", "ctrl+z",
               "ctrl+shift+z", *"tawdfxgbeeeccccrojm"],
    "army": ["ctrl+u", "ctrl+h", "ctrl+e", "ctrl+g", "ctrl+m", "ctrl+d", "Delete", "alt+Up",
             "alt+Down", "ctrl+Next", "ctrl+Prior", "ctrl+z", "ctrl+shift+z", "o r c Return",
             "1 2", "BackSpace"],
    "dialog": ["Right", "space", "o r c", "9 9 9", "less ampersand percent", "ctrl+a BackSpace"],
}
WINDOW_ACTIONS = ["app.preferences", "app.shortcuts", "win.bestiary", "win.bin", "win.delete",
                  "win.duplicate", "win.import", "win.new-army", "win.new-battle", "win.print",
                  "win.rename", "win.show-sidebar", "win.versions"]
ACTIONS_FOR_AN_ITEM = 60
TITLE_BAR = 50

# These lead out of Muster, to the system's files, printers or browser.
EXIT_WINDOWS = re.compile(r"^(Print$|About\b|Muster Help)")
FILE_CHOOSER = {"GtkFileChooserWidget", "File Chooser Widget"}
EXIT_CONTROLS = re.compile(r"^(Close|Minimi[sz]e|Maximi[sz]e|Quit|Show .*Folder)$")


class Monkey:
    def __init__(self, test, random):
        self.test = test
        self.random = random
        self.counts = collections.Counter()
        self.exits = {}
        self.kind = "battle"
        self.recent = collections.deque(maxlen=12)

    def summarise(self):
        return f"{dict(self.counts)} in {list(self.exits)}; last: {list(self.recent)}"

    def note(self, kind, what):
        self.counts[kind] += 1
        self.recent.append(what)

    def act(self):
        """Makes one move, and tries again if a window or a widget goes in the meantime."""
        before = self.counts.total()
        deadline = time.monotonic() + PATIENCE
        hitch = None
        while self.counts.total() == before:
            if time.monotonic() > deadline:
                self.test.screenshot(f"failed-{self.test.id()}")
                self.test.fail(f"No move can be made among {self.test.app.children}: {hitch!r}")
            self.revive()
            try:
                self.move()
                self.test.settle()
            except (GLib.Error, subprocess.CalledProcessError) as error:
                hitch = error

    def revive(self):
        """Keys can reach Quit in the menu. Any other end is a failure."""
        if self.test.process.poll() is not None:
            self.test.wait_for_exit()
            self.test.start()

    def find_window(self):
        """The one with the keyboard. Under fast input the window manager may lose track of that,
        so this asks the X server, and gives the keyboard to the topmost window if none has it."""
        windows = self.test.app.children
        with contextlib.suppress(subprocess.CalledProcessError):
            title = xdotool("getwindowfocus", "getwindowname").rstrip("\n")
            for window in windows:
                if title in (window.name, window.node.name):
                    return window
        # By process, since a message dialog has no title.
        shown = xdotool("search", "--onlyvisible", "--pid", self.test.process.pid).split()
        xdotool("windowfocus", shown[-1])
        return None

    def move(self):
        window = self.find_window()
        if window is None or self.leads_out(window):
            self.test.key("Escape")
            return

        is_main = window.node == self.test.app.node[0]
        chance = self.random.random()
        is_due = self.counts.total() >= self.counts["items"] * ACTIONS_FOR_AN_ITEM
        if is_due and is_main:
            self.show_another()
        elif is_due and chance < 0.5:
            self.leave(window)
        elif chance < 0.02 and is_main:
            self.activate()
        elif chance < 0.12:
            self.press_control(window)
        elif chance < 0.4:
            self.click(window)
        else:
            self.press_keys(KEYS[self.kind if is_main else "dialog"])

    def leads_out(self, window):
        if (title := window.name) not in self.exits:
            self.exits[title] = EXIT_WINDOWS.search(title) or any(
                widget.node.name in FILE_CHOOSER
                for widget in itertools.islice(window.walk(), 40))
        return self.exits[title]

    def leave(self, window):
        """Escape does not close the players' window."""
        self.note("closings", window.name)
        if close := next(window.search("Close", CONTROLS), None):
            close.do("click")
        self.test.key("Escape")

    def list_items(self, kind):
        for path in sorted(self.test.library.glob("*.muster")):
            with contextlib.suppress(FileNotFoundError):
                if json.loads(path.read_text())["format"] == f"muster-{kind}":
                    yield path.stem

    def show_another(self):
        """The kind is chosen first, since armies soon outnumber battles."""
        self.kind = self.random.choice(["army", "battle"])
        if items := list(self.list_items(self.kind)):
            item = self.random.choice(items)
            self.note("items", item)
            self.test.activate("win.show-item", item)
        else:
            self.note("items", self.kind)
            self.test.activate(f"win.new-{self.kind}")

    def activate(self, action=None):
        action = action or self.random.choice(WINDOW_ACTIONS)
        self.note("menu actions", action)
        self.test.activate(action)

    def press_keys(self, keys):
        chosen = self.random.choice(keys + COMMON_KEYS)
        self.note("keys", chosen)
        xdotool("key", "--delay", 0, *chosen.split())

    def click(self, window):
        _, _, width, height = window.extents
        x = self.random.randrange(max(width, 1))
        y = self.random.randrange(TITLE_BAR, max(height, TITLE_BAR + 1))
        button = self.random.choice([1, 1, 1, 1, 1, 3, 4, 5])
        self.note("clicks", (window.name, x, y, button))
        xdotool("getwindowfocus", "mousemove", "--window", "%1", x, y,
                "click", "--delay", 0, button)

    def find_control(self, widget):
        """The first control on a random walk; listing them all would take too long."""
        if widget.role in CONTROLS and widget.role != "list item":
            return widget
        with contextlib.suppress(IndexError):
            children = widget.children
            self.random.shuffle(children)
            return next(filter(None, map(self.find_control, children)), None)
        return None

    def press_control(self, window):
        control = self.find_control(window)
        if control and control.role != "link" and not EXIT_CONTROLS.match(control.name):
            self.note("controls", control.name)
            control.do("click", "toggle", "activate")
