# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a script's unittest cases, and reports them in the protocol that meson counts."""

import sys
import unittest


class Runner:
    def run(self, suite):
        result = unittest.TestResult()
        cases = list(flatten(suite))
        print(f"1..{len(cases)}", flush=True)
        for number, case in enumerate(cases, 1):
            known = len(result.failures), len(result.errors), len(result.skipped)
            case.run(result)
            problems = result.failures[known[0]:] + result.errors[known[1]:]
            skip = "".join(f" # SKIP {reason}" for _, reason in result.skipped[known[2]:])
            for _, trace in problems:
                print(trace, file=sys.stderr, flush=True)
            name = case.id().removeprefix("__main__.")
            print(f"{'not ok' if problems else 'ok'} {number} {name}{skip}", flush=True)
        return result


def flatten(suite):
    for test in suite:
        yield from flatten(test) if isinstance(test, unittest.TestSuite) else [test]


def main():
    unittest.main(testRunner=Runner())
