# SPDX-License-Identifier: GPL-3.0-or-later
"""The MIME type and the man pages, as the system's own tools read them."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

DATA = Path(__file__).resolve().parents[2] / "data"
MIME_TYPE = "application/x-muster+json"


class InstalledData(unittest.TestCase):
    def run_quietly(self, *command, **variables):
        """These tools complain on stderr, and still succeed."""
        result = subprocess.run(command, capture_output=True, text=True,
                                env=dict(os.environ, LC_ALL="C.UTF-8", **variables))
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout

    def test_a_muster_file_has_the_type_that_the_desktop_file_opens(self):
        share = self.enterContext(tempfile.TemporaryDirectory())
        os.makedirs(f"{share}/mime/packages")
        shutil.copy(DATA / "io.github.muster.Muster.mime.xml", f"{share}/mime/packages")
        self.run_quietly("update-mime-database", f"{share}/mime", XDG_DATA_HOME=share)

        info = self.run_quietly("gio", "info", "--attributes=standard::content-type",
                                DATA / "examples/ford-of-harrow.muster", XDG_DATA_HOME=share,
                                XDG_DATA_DIRS=share, GIO_USE_VFS="local")
        self.assertIn(f"content-type: {MIME_TYPE}\n", info)
        self.assertIn(f"\nMimeType={MIME_TYPE};\n",
                      (DATA / "io.github.muster.Muster.desktop.in").read_text())

    def test_man_pages(self):
        for page in "muster.1", "cli/muster-cli.1":
            self.run_quietly("groff", "-k", "-t", "-man", "-Tutf8", "-ww", "-z", DATA / page)


tap.main()
