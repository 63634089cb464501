# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual, the man page and the completion tell the truth about the program."""

import re

import tap
from program import SOURCE, ProgramTest

MANUAL = (SOURCE / "docs/command-line.md").read_text(encoding="utf-8")


class Manual(ProgramTest):
    def test_examples_run_as_written(self):
        self.call("sh", "-exc", "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)))
        self.assertTrue((self.folder / "report.pdf").read_bytes().startswith(b"%PDF"))

    def test_all_is_documented(self):
        page = (SOURCE / "data/cli/muster-cli.1").read_text().replace("\\-", "-")
        for command in re.findall(r"^  (\w+) ", self.text("--help"), re.MULTILINE):
            options = re.findall(r"^  (--[\w-]+)", self.text(command, "--help"), re.MULTILINE)
            for word in [command, *options]:
                self.assertIn(word, MANUAL)
                self.assertIn(word, page)

        for order in re.findall(r"^  ([a-z][a-z-]+)(?: |$)", self.text("play", "--help"), re.M):
            self.assertTrue(order == "muster-cli" or f"`{order}" in MANUAL, order)

    def complete(self, *words):
        script = ('. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_muster_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        return self.call("bash", "-c", script, "bash", SOURCE / "data/cli/muster-cli.bash",
                         "muster-cli", *words).stdout.split()

    def test_completion(self):
        self.assertEqual(self.complete("p"), ["play", "print"])
        self.assertEqual(self.complete("play", "--se"), ["--seed", "--setup"])
        self.assertEqual(self.complete("print", "cards", "--paper", ""), ["a4", "letter"])


tap.main()
