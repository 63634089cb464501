# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the real muster-cli, which MUSTER_CLI names, in an empty folder with an empty library."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("MUSTER_CLI", SOURCE / "_build/src/cli/muster-cli"))


def unit(name, creature, count, **more):
    return {"name": name, "troops": [{"creature": creature, "count": count}], **more}


def army(*units, **more):
    return {"format": "muster-army", "version": 1, "name": "Army", "units": units, **more}


def battle(rules, horde, town, heroes=()):
    return {"format": "muster-battle", "version": 1, "name": "Test", "rules": rules,
            "map": {"columns": 12, "rows": 10},
            "sides": [{"name": "Horde", "units": horde},
                      {"name": "Town", "units": town, "heroes": heroes}]}


def by_name(state):
    return {piece["name"]: piece for piece in state["units"]}


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = dict(os.environ, HOME=str(self.folder), LC_ALL="C", LANGUAGE="",
                        MUSTER_LIBRARY=str(self.folder / "library"), G_DEBUG="fatal-warnings",
                        XDG_CONFIG_HOME=str(self.folder), XDG_CACHE_HOME=str(self.folder),
                        PATH=f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}")

    def write(self, name, content):
        text = content if isinstance(content, str) else json.dumps(content)
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def call(self, *command, orders="", status=0):
        done = subprocess.run(list(map(str, command)), input=orders, env=self.env, cwd=self.folder,
                              capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def text(self, *arguments, orders=""):
        return self.call(PROGRAM, *arguments, orders=orders).stdout

    def json(self, *arguments, orders=""):
        return json.loads(self.text(*arguments, "--json", orders=orders))

    def refusal(self, *arguments, orders="", status=1):
        done = self.call(PROGRAM, *arguments, "--json", orders=orders, status=status)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def assertHas(self, actual, **wanted):
        self.assertEqual({key: actual[key] for key in wanted}, wanted)
