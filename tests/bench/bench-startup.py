# SPDX-License-Identifier: GPL-3.0-or-later
"""Processor time and memory from start until idle, beside an empty libadwaita window.

Usage: tests/gui/desktop.py python3 bench-startup.py MUSTER EMPTY_WINDOW
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 7
N_FILES = 500


def read_cpu_ms(pid):
    """Of all threads, ended ones too, from the process's own clock."""
    return time.clock_gettime(~pid << 3 | 2) * 1000


def has_window(pid):
    """xdotool's own waiting gives up when another window goes while it looks."""
    return subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(pid)],
                          capture_output=True).returncode == 0


def wait_until_idle(pid):
    while not has_window(pid):
        time.sleep(0.1)
    before, now = -1.0, read_cpu_ms(pid)
    while now - before > 1:
        time.sleep(0.4)
        before, now = now, read_cpu_ms(pid)
    return now


def measure(program, library):
    with subprocess.Popen([program], env=dict(os.environ, MUSTER_LIBRARY=str(library))) as process:
        try:
            cpu = wait_until_idle(process.pid)
            status = Path(f"/proc/{process.pid}/status").read_text()
        finally:
            process.terminate()
    return cpu, int(re.search(r"VmRSS:\s*(\d+)", status).group(1)) / 1024


def fill(library, examples):
    shutil.copytree(examples, library)
    files = sorted(library.glob("*.muster"))
    for number in range(N_FILES - len(files)):
        shutil.copy(files[number % len(files)], library / f"copy-{number}.muster")


def main():
    muster, empty_window = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        examples, large = Path(folder, "examples"), Path(folder, "large")
        measure(muster, examples)
        fill(large, examples)
        measure(muster, large)
        cases = {"An empty libadwaita window": (empty_window, examples),
                 "Muster, on the example battle": (muster, examples),
                 f"The same, with {N_FILES} files": (muster, large)}
        runs = [[measure(*case) for case in cases.values()] for _ in range(RUNS)]

    medians = [[statistics.median(figures) for figures in zip(*case)] for case in zip(*runs)]
    print(f"Start until idle, median of {RUNS}. Target: 1.5x the time, 1.3x the memory.")
    for name, (cpu, memory) in zip(cases, medians):
        print(f"{name:32}{cpu:6.0f} ms {cpu / medians[0][0]:5.2f}x"
              f"{memory:7.0f} MB {memory / medians[0][1]:5.2f}x")


main()
