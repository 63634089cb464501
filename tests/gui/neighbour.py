# SPDX-License-Identifier: GPL-3.0-or-later
"""Another program on the desktop. It copies a file's text, and offers the file to be dragged.

Usage: neighbour.py FILE
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})

from gi.repository import Gdk, GLib, Gtk  # noqa: E402

path = Path(sys.argv[1])


def offer(mime_type, text):
    return Gdk.ContentProvider.new_for_bytes(mime_type, GLib.Bytes(text.encode()))


# As a file manager does, it offers the path as text too.
content = Gdk.ContentProvider.new_union([offer("text/plain;charset=utf-8", str(path)),
                                         offer("text/uri-list", path.as_uri() + "\r\n")])
source = Gtk.DragSource(content=content)
window = Gtk.Window(title="Neighbour", decorated=False, child=Gtk.Label(label=path.name))
window.add_controller(source)
window.get_clipboard().set_content(offer("text/plain;charset=utf-8", path.read_text()))
window.present()
GLib.MainLoop().run()
