"""Runs the tests of tests/guest or tests/platforms, several classes at once."""

import argparse
import faulthandler
import io
import multiprocessing
import os
import sys
import time
import unittest
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, Iterator

from . import product, root
from .cache import LONGEST_STEP, PROJECT

TESTS = PROJECT / "tests/guest"
PLATFORM_TESTS = PROJECT / "tests/platforms"

Group = list[unittest.TestCase]

# Filled before the workers fork, since test cases cannot be sent to them.
_groups: list[Group] = []


class Report(unittest.TextTestResult):
    """Prints a line for each test as it ends."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.passed = 0
        self._printed: list[tuple[unittest.TestCase, str]] = []
        self._since = time.monotonic()

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        failed = [getattr(case, "test_case", case) for case, _ in self.failures + self.errors]
        skipped = [case for case, _ in self.skipped]
        verdict = "FAIL" if test in failed else "skip" if test in skipped else "ok"
        self.passed += verdict == "ok"
        now = time.monotonic()
        print(f"{verdict:4} {now - self._since:5.1f} s  {test.id()}", flush=True)
        self._since = now
        self.print_problems()

    def print_problems(self) -> None:
        for problem in self.failures + self.errors:
            if problem not in self._printed:
                self._printed.append(problem)
                print(f"--- {problem[0]}\n{problem[1]}", flush=True)


def _cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        yield from _cases(member) if isinstance(member, unittest.TestSuite) else [member]


def _load(names: list[str], folder: Path) -> list[Group]:
    sys.path[:0] = [str(TESTS), str(PLATFORM_TESTS)]
    modules = [Path(name).name.removesuffix(".py") for name in names]
    modules = modules or sorted(file.stem for file in folder.glob("test_*.py"))
    by_class: dict[type, Group] = {}
    for case in _cases(unittest.defaultTestLoader.loadTestsFromNames(modules)):
        by_class.setdefault(type(case), []).append(case)
    # Long classes go first, so that no processor is left with one at the end.
    return sorted(by_class.values(), key=lambda group: -getattr(group[0], "seconds", 0))


def _run_group(index: int) -> Counter[str]:
    group = _groups[index]
    runner = unittest.TextTestRunner(io.StringIO(), resultclass=Report)
    # The last resort, should a test wait without a deadline: say where, and end the run.
    faulthandler.dump_traceback_later(2 * LONGEST_STEP, exit=True)
    report = runner.run(unittest.TestSuite(group))
    faulthandler.cancel_dump_traceback_later()
    assert isinstance(report, Report)
    report.print_problems()
    for case, reason in report.skipped:
        print(f"skipped {case}: {reason}", flush=True)
    skipped = 0 if os.environ.get("CI") == "true" else len(report.skipped)
    failed = max(len(group) - report.passed - skipped, int(not report.wasSuccessful()))
    return Counter(passed=report.passed, failed=failed)


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/guest-test", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="test_FILE[.Class[.test]]")
    parser.add_argument("--jobs", type=int, help="guests at once (default: one when tests are "
                        "named, else one to a processor)")
    parser.add_argument("--platforms", action="store_true",
                        help="all of tests/platforms, in place of tests/guest")
    parser.add_argument("--only", choices=["alone", "together"],
                        help="the classes that need the machine to themselves, or the others")
    options = parser.parse_args()
    jobs = options.jobs or (1 if options.names else len(os.sched_getaffinity(0)))

    _groups.extend(_load(options.names, PLATFORM_TESTS if options.platforms else TESTS))
    root.root_disk()
    product.installed_tree()
    alone = [index for index, group in enumerate(_groups) if getattr(group[0], "alone", False)]
    together = [index for index in range(len(_groups)) if index not in alone]
    total = Counter[str]()
    if options.only != "alone":
        with ProcessPoolExecutor(jobs, multiprocessing.get_context("fork")) as pool:
            total = sum(pool.map(_run_group, together), total)
    if options.only != "together":
        total = sum(map(_run_group, alone), total)
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] else 0
