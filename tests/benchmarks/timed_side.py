"""What the scripts with_*.py share. Usage: with_NAME.py WORK ARGUMENT

Each prints the CPU seconds of its `with stopwatch()` block, and then a count that shows
whether its peer did the same work.
"""

import gc
import sys
import time
from contextlib import contextmanager

# Each step of `build` makes a constant, a sum and two products.
OPS_PER_STEP = 4
WALKS = 5


@contextmanager
def stopwatch(report=print):
    gc.collect()
    started = time.process_time()
    yield
    report(time.process_time() - started)


def main(works):
    work, argument = sys.argv[1:]
    print(works[work](argument))
