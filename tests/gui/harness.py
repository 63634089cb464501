# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real window. Each tests/gui/test_*.py is a test:

    import harness

    class Armies(harness.GuiTest):
        def test_new_army(self):
            self.start()
            self.press("New Army")
            self.find("Unnamed Army", "frame")

    harness.main()

Run one with `/usr/bin/python3 tests/gui/test_NAME.py [Class.test_name]`. It gets a desktop of its
own, and each case an empty home. Any warning or critical from the program fails the case.

MUSTER is the program to test (_build/src/app/muster), and MUSTER_SHOTS a folder for screenshots.
"""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import desktop

desktop.enter()

from gi.repository import Gio, GLib  # noqa: E402

import accessible  # noqa: E402
from accessible import CONTROLS, FIELDS, Widget  # noqa: E402

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("MUSTER", str(SOURCE / "_build/src/app/muster"))
CLI = shutil.which("muster-cli", path=f"{Path(PROGRAM).parent}:{Path(PROGRAM).parents[1]}/cli")
APP_ID = "io.github.muster.Muster"
APP_PATH = "/io/github/muster/Muster"
PATIENCE = 60  # seconds; only a failure waits this long
BUTTON_DELAY = 0.26  # GTK shows a button as held down for this long before it acts
COMPLAINT = re.compile(r"^.*(WARNING|CRITICAL|ERROR) \*\*.*$", re.MULTILINE)


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, text=True,
                          capture_output=True).stdout


def locate_hex(name):
    """The centre of a hex such as "E6", in columns and rows."""
    letters, digits = re.match(r"([A-Z]+)(\d+)", name).groups()
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column + (0.5 if int(digits) % 2 == 0 else 0), int(digits)


class GuiTest(unittest.TestCase):
    """A name is a string or a compiled regular expression. Where a method takes a target, that is
    a name or a Widget. Looking for a name waits for it, in the topmost window first."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.library = self.home / "data/muster"
        self.env = dict(os.environ, HOME=str(self.home), LC_ALL="C.UTF-8", LANGUAGE="",
                        G_DEBUG="fatal-criticals", XDG_DATA_HOME=str(self.home / "data"),
                        XDG_CONFIG_HOME=str(self.home / "config"))
        self.log = self.home / "stderr"
        self.process = None
        self.app = None
        self.write("config/gtk-4.0/settings.ini",
                   "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n"
                   "gtk-print-backends=file\n")  # no test may look for a real printer
        self.addCleanup(self.finish)

    def finish(self):
        if self.process is not None:
            self.stop()
        if self.log.exists():
            self.assertNotRegex(self.log.read_text(errors="replace"), COMPLAINT)

    # Files

    def write(self, name, content):
        """Writes text, or a value as JSON, to a file in the home folder. Returns its path."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    def seed(self, item_id, content, show=True):
        """Puts an army or a battle in the library, which then gets no examples."""
        if show:
            self.configure(last_item=repr(item_id))
        return self.write(self.library / f"{item_id}.muster", content)

    def stored(self, item_id):
        return json.loads((self.library / f"{item_id}.muster").read_text())

    def configure(self, **keys):
        """Sets GSettings keys before a start, to values in GVariant's text form."""
        path = self.home / "config/glib-2.0/settings/keyfile"
        text = path.read_text() if path.exists() else f"[{APP_PATH[1:]}]\n"
        self.write(path, text + "".join(f"{key.replace('_', '-')}={value}\n"
                                        for key, value in keys.items()))

    # The program

    def start(self, *files):
        with self.log.open("a") as log:
            self.process = subprocess.Popen([PROGRAM, *map(str, files)], env=self.env,
                                            cwd=self.home, stdout=log, stderr=log)
        self.app = self.wait(lambda: accessible.find_application(self.process.pid), "the program")
        self.wait(lambda: self.app.children and self.active_title(), "the window")

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.wait_for_exit(-how if how == signal.SIGKILL else 0)

    def wait_for_exit(self, status=0):
        process, self.process, self.app = self.process, None, None
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
        self.assertEqual(process.returncode, status, self.log.read_text(errors="replace"))

    def restart(self):
        self.stop()
        self.start()

    def activate(self, action, target=None):
        """Runs an action such as "win.new-army" or "app.about", with a string for a target."""
        group, name = action.split(".")
        path = APP_PATH + ("/window/1" if group == "win" else "")
        targets = [] if target is None else [GLib.Variant("s", target)]
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID, path, "org.gtk.Actions", "Activate",
            GLib.Variant("(sava{sv})", (name, targets, {})), None, 0, PATIENCE * 1000)

    # Waiting and finding

    def wait(self, condition, what="a condition"):
        """Returns the first true value of condition()."""
        deadline = time.monotonic() + PATIENCE
        pause = 0.02
        while True:
            if self.process is not None and self.process.poll() is not None:
                self.fail(f"Muster ended before {what}:\n{self.log.read_text(errors='replace')}")
            try:
                if result := condition():
                    return result
            except (GLib.Error, subprocess.CalledProcessError):
                pass  # a widget or a window went while we looked at it
            if time.monotonic() > deadline:
                self.screenshot(f"failed-{self.id()}")
                self.fail(f"Waited in vain for {what}.\n{self.app.outline() if self.app else ''}")
            time.sleep(pause)
            pause = min(pause * 1.5, 0.5)

    def active_title(self):
        return xdotool("getactivewindow", "getwindowname").rstrip("\n")

    def wait_for_window(self, title):
        """Waits until the window with this title has the keyboard, and returns it."""
        self.wait(lambda: accessible.matches(title, self.active_title()), f"window {title!r}")
        return self.wait(self.active_window, f"the widgets of {title!r}")

    def active_window(self):
        title = self.active_title()
        return next((window for window in self.app.children if window.name == title), None)

    def search(self, name=None, role=None, within=None):
        """Yields what matches now, without waiting."""
        for root in [within] if within else reversed(self.app.children):
            yield from root.search(name, role)

    def find(self, name=None, role=None, within=None):
        if isinstance(name, Widget):
            return name
        return self.wait(lambda: next(self.search(name, role, within), None),
                         f"{name!r} ({role or 'any role'})")

    def wait_gone(self, name, role=None, within=None):
        self.wait(lambda: not any(self.search(name, role, within)), f"{name!r} to go")

    # Acting

    def press(self, target, role=CONTROLS, within=None):
        """Presses a button, a switch, a row or an item of an open menu, once it is sensitive."""
        widget = target if isinstance(target, Widget) else self.wait(
            lambda: next((w for w in self.search(target, role, within) if w.sensitive), None),
            f"a sensitive {target!r}")
        # On new GTK a menu button has an action too, but only the button inside it responds.
        if widget.role.endswith("button"):
            widget = next((w for w in widget.children if w.role == "toggle button"), widget)
        if widget.do("click", "toggle"):
            time.sleep(BUTTON_DELAY)
        else:
            self.click(widget)
        self.settle()

    def key(self, *keys):
        """Presses keys by xdotool's names: key("ctrl+z", "Return")."""
        xdotool("key", "--delay", 20, *keys)

    def type(self, text):
        """Types text, in which a newline is Enter."""
        for part in filter(None, re.split(r"(\n)", text)):
            if part == "\n":
                self.key("Return")
            else:
                xdotool("type", "--delay", 10, "--", part)

    def fill(self, target, text, within=None):
        """Clicks a text field or a spin button, and types over what it holds."""
        field = self.find(target, FIELDS, within)
        x, y, _, height = self.screen_extents(field)
        xdotool("mousemove", x + 14, y + height // 2, "click", 1)
        self.key("ctrl+a", "BackSpace")
        self.type(str(text))

    def tab_to(self, target, role=CONTROLS, key="Tab"):
        """Presses Tab until the target, or a part of it, has the focus."""
        widget = self.find(target, role)
        for _ in range(200):
            self.settle()
            if any(part.focused for part in widget.walk()):
                return widget
            self.key(key)
        self.fail(f"{key} never reaches {widget!r}")

    def settle(self):
        """Returns once the program has taken the input sent so far: X events come before calls."""
        with contextlib.suppress(GLib.Error):
            self.app.node.childCount

    def screen_extents(self, widget):
        """x, y, width and height on the screen, once the widget has been laid out."""
        window = widget.window
        self.wait(lambda: widget.extents[2] > 0 and window.extents[2] > 0, f"{widget!r} to show")
        number = self.wait(lambda: xdotool("search", "--onlyvisible", "--name",
                                           f"^{re.escape(window.name)}$").split())[-1]
        frame = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell",
                                                         number).split())
        inset, _, inner_width, _ = window.extents
        border = (int(frame["WIDTH"]) - inner_width) // 2 - inset
        x, y, width, height = widget.extents
        return int(frame["X"]) + border + x, int(frame["Y"]) + border + y, width, height

    def hover(self, target, role=None):
        x, y, width, height = self.screen_extents(self.find(target, role))
        xdotool("mousemove", x + width // 2, y + height // 2)

    def click(self, target, role=None, button=1):
        """A click of the real pointer, in the middle of a widget that is in view."""
        self.hover(target, role)
        xdotool("click", button)

    def rename(self, name):
        """Renames the army or battle on show."""
        self.activate("win.rename")
        self.wait(lambda: self.find(re.compile("^Rename "), FIELDS).focused, "the name field")
        self.type(name + "\n")
        self.wait_for_window(name)

    def name_file(self, title, path):
        """Enters a path in the file chooser with this title."""
        chooser = self.wait_for_window(title)
        self.key("ctrl+l")
        field = self.wait(lambda: next((w for w in chooser.search(role=FIELDS) if w.focused), None),
                          "the chooser's name field")
        # Typing would race with the chooser's completion.
        field.node.queryEditableText().setTextContents(str(path))

    def choose_file(self, title, path):
        self.name_file(title, path)
        self.wait(lambda: not accessible.matches(title, self.active_title()) or self.key("Return"),
                  "the file chooser to close")

    # The map

    def hover_hex(self, name, within=None):
        """Puts the pointer on a hex that is in view, by asking the map what it is over."""
        board = self.find(re.compile(r"^Map\b"), {"panel", "grouping", "filler"}, within)
        left, top, width, height = self.screen_extents(board)
        x, y, step = left + width / 2, top + height / 2, 24.0
        goal = locate_hex(name)

        def approach():
            nonlocal x, y
            # GDK holds motion back until the next frame, or the next key.
            xdotool("mousemove", round(x) + 1, round(y), "mousemove", round(x), round(y),
                    "key", "Shift_L")
            self.settle()
            if over := re.match(r"[A-Z]+\d+", board.description):
                here = locate_hex(over.group())
                x = min(max(x + (goal[0] - here[0]) * step, left + 2), left + width - 2)
                y = min(max(y + (goal[1] - here[1]) * step, top + 2), top + height - 2)
            return over and over.group() == name

        self.wait(lambda: any(approach() for _ in range(20)), f"the pointer to reach {name}")

    def click_hex(self, name, button=1, within=None):
        self.hover_hex(name, within)
        xdotool("click", button)

    def drag_hex(self, start, end):
        self.hover_hex(end)
        x, y = re.findall(r"[xy]:(\d+)", xdotool("getmouselocation"))
        self.hover_hex(start)
        xdotool("mousedown", 1, "mousemove_relative", 12, 12, "mousemove", x, y)
        self.settle()
        xdotool("mouseup", 1)

    def screenshot(self, name):
        """Writes NAME.png to the folder MUSTER_SHOTS, if that is set."""
        if folder := os.environ.get("MUSTER_SHOTS"):
            os.makedirs(folder, exist_ok=True)
            grab = ["import", "-silent", "-window", "root"]
            frames = [None]

            # Two like frames in a row: the window has finished drawing.
            while len(frames) < 6 and len(set(frames[-2:])) != 1 or len(frames) == 1:
                frames.append(subprocess.check_output([*grab, "ppm:-"]))
            subprocess.run([*grab, f"{folder}/{name}.png"], check=True)


def main():
    sys.path.append(str(SOURCE / "tests"))
    import tap
    tap.main()
