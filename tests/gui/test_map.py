# SPDX-License-Identifier: GPL-3.0-or-later
"""The map: its cursor, the brush, dragging, and changing it for another."""

import re
import struct
import zlib

import harness

MAP = re.compile(r"^Map$")
BATTLE = {
    "format": "muster-battle", "version": 1, "name": "The Ford", "rules": "hit-dice",
    "map": {"columns": 12, "rows": 10, "hexes": [{"at": "E4", "terrain": "forest", "height": 1}]},
    "sides": [
        {"name": "Horde", "units": [{"name": "Red Fangs", "at": "C3", "initiative": 15,
                                     "troops": [{"creature": "Orc", "count": 44}]}]},
        {"name": "Town", "units": [{"name": "Watch", "at": "H3", "initiative": 5,
                                    "troops": [{"creature": "Guard", "count": 100}]}]},
    ],
}


def make_png(width, height):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    row = b"\0" + b"".join(bytes((220, 120 + x // 50 % 2 * 80, 150)) for x in range(width))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(row * height)) + chunk(b"IEND", b""))


class Map(harness.GuiTest):
    def setUp(self):
        super().setUp()
        self.seed("ford", BATTLE)
        self.start()

    def expect(self, start):
        """Waits until the map describes the hex under its cursor like this."""
        self.wait(lambda: self.find(MAP).description.startswith(start), f"the map to say {start!r}")

    def test_cursor_brush_and_drag(self):
        self.hover_hex("E4")
        self.expect("E4, Forest, height 1")
        self.drag_hex("C3", "D5")
        self.expect("D5, Plain, Red Fangs, Horde")

        self.press("Water")
        self.drag_hex("F7", "I7")
        self.expect("I7, Water")
        self.key("Left", "Left")
        self.expect("G7, Water")
        self.key("plus", "plus", "Down", "Return")
        self.expect("G8, Water")
        self.screenshot("map-brush")

        # A whole stroke is one step of undo.
        self.key("ctrl+z", "Up")
        self.expect("G7, Water")
        self.key("ctrl+z")
        self.expect("G7, Plain")
        self.key("Left")
        self.expect("F7, Plain")

    def test_picture(self):
        picture = self.home / "harrow.png"
        picture.write_bytes(make_png(1050, 600))
        self.press("Change Map…")
        self.wait_for_window("Change Map")
        self.find("12 × 10 hexes of 10 ft")
        self.screenshot("map-generated")

        self.click("Kind of Map", harness.CONTROLS)
        self.key("End", "Return")
        self.press("Choose…")
        self.choose_file("Choose a Map Picture", picture)
        self.wait_for_window("Change Map")
        self.tab_to("Hexes Across", harness.FIELDS)
        self.key("ctrl+a", "1", "0")
        self.find("10 × 6 hexes of 10 ft")
        self.screenshot("map-picture")
        self.press("Use Map")

        self.wait(lambda: self.stored("ford").get("backdrop", {}).get("hex-width") == 100,
                  "the picture to be stored with the battle")
        self.screenshot("map-backdrop")

        self.press("Change Map…")
        dialog = self.wait_for_window("Change Map")
        self.click("Kind of Map", harness.CONTROLS)
        self.key("End", "Up", "Return")
        self.find("The Ford", "label", dialog)
        self.find("10 × 6 hexes of 10 ft")
        self.screenshot("map-borrowed")
        self.click("Kind of Map", harness.CONTROLS)
        self.key("Home", "Return")
        self.press("Use Map")
        self.wait(lambda: "backdrop" not in self.stored("ford"), "the picture to go")
        self.wait_for_window("The Ford")
        self.key("ctrl+z")
        self.wait(lambda: "backdrop" in self.stored("ford"), "Undo to bring the picture back")


harness.main()
