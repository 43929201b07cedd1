import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tdgen import ir


def work(number):
    type = ir.IntegerType(number + 1)
    for _ in range(40):
        type = ir.TupleType([type])
    ir.parse_type(str(type))
    with suppress(ir.ParseError):
        ir.parse_type(str(type)[:-1])
    return str(ir.parse("module {}"))


@pytest.mark.parametrize("collecting", [True, False])
def test_threads_and_errors_leave_the_interpreter_as_it_was(collecting):
    limit, interval = sys.getrecursionlimit(), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    gc.enable() if collecting else gc.disable()
    try:
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(work, range(60))) == {"module {\n}\n"}
        assert (sys.getrecursionlimit(), gc.isenabled()) == (limit, collecting)
    finally:
        gc.enable()
        sys.setswitchinterval(interval)
