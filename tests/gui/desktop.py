#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""A desktop of a test's own: an X server, a window manager, a session bus and a home folder.

As a program, it runs a command there:  tests/gui/desktop.py COMMAND [ARGUMENT...]
MUSTER_SCREEN sets the screen's size, as in 1280x720.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time

MARK = "MUSTER_TEST_DESKTOP"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
NOT_INHERITED = ("AT_SPI_BUS_ADDRESS", "GTK_A11Y", "GTK_THEME", "MUSTER_LIBRARY", "NO_AT_BRIDGE",
                 "SESSION_MANAGER", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_CURRENT_DESKTOP")

# Starts no services, so that no portal or daemon of the user's desktop takes part.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={home}</listen>
  <servicedir>{home}/services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>
"""
ACCESSIBILITY_SERVICE = "/usr/share/dbus-1/services/org.a11y.Bus.service"


def start_server(stack, env, command):
    """Starts a server, and returns the address that it prints once it is ready."""
    server = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              text=True, start_new_session=True)
    stack.callback(stop_group, server)
    address = server.stdout.readline().strip()
    if not address:
        sys.exit(f"{command[0]} did not start")
    return address


def stop_group(process):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    process.communicate()


def start_window_manager(stack, env):
    manager = subprocess.Popen(["openbox", "--sm-disable"], env=env, start_new_session=True,
                               **QUIET)
    stack.callback(stop_group, manager)
    while subprocess.run(["xdotool", "get_num_desktops"], env=env, **QUIET).returncode != 0:
        if manager.poll() is not None:
            sys.exit("openbox did not start")
        time.sleep(0.05)


def start_bus(stack, env, home):
    os.mkdir(f"{home}/services")
    os.symlink(ACCESSIBILITY_SERVICE, f"{home}/services/org.a11y.Bus.service")
    with open(f"{home}/bus.conf", "w") as config:
        config.write(BUS_CONFIG.format(home=home))
    return start_server(stack, env, ["dbus-daemon", f"--config-file={home}/bus.conf", "--nofork",
                                     "--print-address"])


def make_environment(home):
    env = {key: value for key, value in os.environ.items() if key not in NOT_INHERITED}
    env.update({MARK: "1", "GDK_BACKEND": "x11", "GIO_USE_VFS": "local", "GSK_RENDERER": "cairo",
                "GSETTINGS_BACKEND": "keyfile", "XDG_RUNTIME_DIR": home})
    for kind in ("CACHE", "CONFIG", "DATA", "STATE"):
        env[f"XDG_{kind}_HOME"] = f"{home}/{kind.lower()}"
    return env


def run(command):
    """Runs a command on a new desktop, and returns its exit status."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    screen = os.environ.get("MUSTER_SCREEN", "1500x900")
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(prefix="muster-",
                                                               ignore_cleanup_errors=True))
        env = make_environment(home)
        env["DISPLAY"] = ":" + start_server(stack, env, [
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
            "-screen", "0", f"{screen}x24"])
        env["DBUS_SESSION_BUS_ADDRESS"] = start_bus(stack, env, home)
        start_window_manager(stack, env)
        return subprocess.run(command, env=env).returncode


def enter():
    """Starts the running script again on a new desktop, unless it is on one."""
    if MARK not in os.environ:
        sys.exit(run([sys.executable, *sys.argv]))


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
