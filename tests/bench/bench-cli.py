# SPDX-License-Identifier: GPL-3.0-or-later
"""Times each command of muster-cli on a small input, a large one and one ten times larger.

    bench-cli.py MUSTER_CLI

A figure is processor time, the least of three runs, and peak memory. The system counts this
script's own memory, some 14 MB, as the least that a command can have.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv[1])
RUNS = 3
ENOUGH_SECONDS = 3

UNITS = 12, 200, 2000
CREATURES = 10, 3000, 30000
ORDERS = 100, 5000, 50000
TROOPS = ["Orc", "Guard", "Scout", "Goblin", "Veteran", "Ogre", "Skeleton"]
STAT_BLOCK = (Path(__file__).parents[1] / "fuzz/seeds/stat-block/older.txt").read_text()

# Each row may read what the rows before it wrote for the same size.
ROWS = [
    ("export", "units", UNITS, "export {n}.csv -o {n}.muster"),
    ("show", "units", UNITS, "show {n}.muster"),
    ("show --json", "units", UNITS, "show {n}.muster --json"),
    ("new", "units", UNITS, "new half{n}.csv half{n}.csv --map river --size {size} --seed 1 "
                            "--rules hit-dice --house multiplier=5 -o field{n}.muster"),
    ("play --auto", "units", UNITS, "play field{n}.muster --auto --seed 1 -o over{n}.muster"),
    ("show, played out", "units", UNITS, "show over{n}.muster --json"),
    ("export log", "units", UNITS, "export over{n}.muster -o log.md"),
    ("survivors", "units", UNITS, "survivors over{n}.muster"),
    ("forecast --runs 10", "units", UNITS, "forecast field{n}.muster --runs 10 --seed 1"),
    ("forecast, 12 units", "runs", (100, 5000, 50000),
     "forecast field12.muster --runs {n} --seed 1"),
    ("balance", "units", (4, 12, 120), "balance even{n}.muster"),
    ("play", "orders", ORDERS, "play field12.muster --seed 1 -o long.muster <orders{n}.txt"),
    *((f"print {kind}", "units", UNITS, f"print {kind} {name}{{n}}.muster -o out.pdf")
      for kind, name in [("cards", ""), ("roster", ""), ("tokens", ""), ("map", "field"),
                         ("report", "over")]),
    ("import", "stat blocks", CREATURES, "import blocks{n}.txt"),
    ("bestiary", "own creatures", CREATURES, "bestiary reaver"),
    ("roll", "dice", (4, 1000, 10000), "roll {n}d6"),
    ("odds", "dice", (4, 100, 1000), "odds {n}d6"),
    ("tables", "", (1,), "tables"),
]


def choose_size(units):
    return "24x16" if units <= 12 else "60x40" if units <= 200 else "190x126"


def write_lines(name, lines):
    with open(name, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


def write_roster(name, units):
    write_lines(name, ["Unit,Creature,Count", *(f"Unit {i},{TROOPS[i % len(TROOPS)]},{20 + i % 41}"
                                                for i in range(units))])


def write_bestiary(folder, count):
    os.mkdir(folder)
    head = '{"format": "muster-bestiary", "version": 1, "creatures": ['
    with open(f"{folder}/bestiary.json", "w", encoding="utf-8") as file:
        for i in range(count):
            file.write(("," if i else head) + json.dumps(
                {"name": f"Reaver {i}", "cr": "2", "ac": 14, "hit-dice": 6, "hit-points": 39,
                 "attacks": [{"name": "Bite", "to-hit": 5, "damage": [{"dice": "2d6+3"}]}]}))
        file.write("]}")


def write_inputs():
    for n in {*UNITS, 4, 120}:
        write_roster(f"{n}.csv", n)
        write_roster(f"half{n}.csv", n // 2)
    for n in 4, 12, 120:
        run(f"new half{n}.csv {n}.csv --size {choose_size(n)} -o even{n}.muster")
    for n in CREATURES:
        write_lines(f"blocks{n}.txt", (STAT_BLOCK.replace("Bog", f"Bog {i}") for i in range(n)))
        write_bestiary(f"library{n}", n)
    for n in ORDERS:
        write_lines(f"orders{n}.txt", ("defend" if i % 2 == 0 else "end" for i in range(n)))


def run(command, library="library"):
    """Returns seconds and megabytes."""
    command, _, source = command.partition(" <")
    pid = os.posix_spawn(PROGRAM, [PROGRAM, *command.split()],
                         dict(os.environ, MUSTER_LIBRARY=library), file_actions=[
                             (os.POSIX_SPAWN_OPEN, 0, source or os.devnull, os.O_RDONLY, 0),
                             (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)])
    _, status, usage = os.wait4(pid, 0)
    if status != 0:
        sys.exit(f"Failed: muster-cli {command}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure(title, command, n):
    library = f"library{n}" if title == "bestiary" else "library"
    results = []
    while len(results) < RUNS and sum(seconds for seconds, _ in results) < ENOUGH_SECONDS:
        results.append(run(command.format(n=n, size=choose_size(n)), library))
    seconds, megabytes = min(results)
    return f"{seconds * 1000:,.0f} ms, {megabytes:.0f} MB"


def main():
    write_inputs()
    print("| Command | Inputs | Small | Large | Ten times that |\n|---|---|---|---|---|")
    for title, counted, sizes, command in ROWS:
        inputs = f"{'; '.join(f'{n:,}' for n in sizes)} {counted}" if counted else ""
        cells = [measure(title, command, n) for n in sizes]
        print("|", " | ".join([f"`{title}`", inputs, *cells]), "|", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    main()
