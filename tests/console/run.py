"""run.py PATTERN [NAME...]: runs tests side by side, each in a guest of its own.

PATTERN chooses the files, such as test_*.py. With NAMEs, only tests that contain one are run.
"""

import io
import os
import sys
import time
import unittest
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from cases(test)
        else:
            yield test


def passes(test: unittest.TestCase) -> bool:
    report, start = io.StringIO(), time.monotonic()
    has_passed = unittest.TextTestRunner(report).run(test).wasSuccessful()
    verdict = "ok" if has_passed else f"FAILED\n{report.getvalue()}"
    print(f"{test.id()} ({time.monotonic() - start:.0f} s): {verdict}", flush=True)
    return has_passed


if __name__ == "__main__":
    pattern, *names = sys.argv[1:]
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{name}*" for name in names] or None
    tests = list(cases(loader.discover(str(Path(__file__).parent), pattern)))
    if not tests:
        sys.exit("no test has such a name")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(passes, tests))
    print(f"{sum(outcomes)} of {len(outcomes)} passed")
    sys.exit(not all(outcomes))
