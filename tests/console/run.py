"""run.py [NAME...]: runs the tests whose names contain one of these, a guest to each processor."""

import io
import os
import sys
import unittest
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from cases(test)
        else:
            yield test


def passes(suite: unittest.TestSuite) -> bool:
    report = io.StringIO()
    result = unittest.TextTestRunner(report, verbosity=2).run(suite)
    print(report.getvalue(), flush=True)
    return result.wasSuccessful()


if __name__ == "__main__":
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{name}*" for name in sys.argv[1:]] or None
    found = cases(loader.discover(str(Path(__file__).parent)))
    suites = [unittest.TestSuite(tests) for _, tests in groupby(found, type)]
    if not suites:
        sys.exit("no test has such a name")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(passes, suites))
    sys.exit(not all(outcomes))
