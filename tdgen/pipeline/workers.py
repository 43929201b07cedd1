"""Spreads independent tasks over processes.

The standard pools need threads, which don't go with forking a second pool, and they
leave their workers running when the parent is killed. These end with their pipe.
"""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar

from tdgen.diagnostics import Diagnostic, InputError, error

# Windows can wait on 63 pipes at once, and no work here gains from that many.
_MAX_PROCESSES = 60
_END = object()

Task = TypeVar("Task")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Is told what is being done, how many of its steps are finished, and their number."""


def no_progress(activity: str, done: int, total: int) -> None:
    pass


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Processes that apply functions, which must be fit to be pickled.

    A fork inherits the function at hand, so one with much data should come first.
    """

    def __init__(self) -> None:
        self._function: Callable[[Any], object] | None = None
        self._processes: dict[Connection, BaseProcess] = {}
        self._dying: list[BaseProcess] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.keep(0)
        while self._dying:
            self._dying.pop().join()

    def keep(self, count: int) -> None:
        """End all processes but `count`, and don't wait for that."""
        while len(self._processes) > count:
            pipe, process = self._processes.popitem()
            process.kill()
            pipe.close()
            self._dying.append(process)

    def prepare(self, module: str) -> None:
        """Keep one process, which imports the module for the tasks that may come."""
        self.keep(1)
        self._function = None
        self._start(1)
        self._tell("import", module)

    def _tell(self, *order: object) -> None:
        with _live_workers():
            for pipe in self._processes:
                pipe.send(order)

    def _start(self, count: int) -> None:
        default = "fork" if sys.platform == "linux" else "spawn"
        method = multiprocessing.get_start_method(allow_none=True) or default
        context: Any = multiprocessing.get_context(method)
        # Where the system grants no more processes, the work takes longer.
        with contextlib.suppress(OSError):
            while len(self._processes) < min(count, _MAX_PROCESSES):
                ours, theirs = context.Pipe()
                arguments = self._function, theirs, ours
                process = context.Process(target=_serve, args=arguments, daemon=True)
                with theirs:
                    process.start()
                self._processes[ours] = process

    def map(
        self,
        function: Callable[[Task], Result],
        tasks: Sequence[Task],
        sizes: Sequence[int],
        jobs: int,
        report: Callable[[int, int], None],
        meanwhile: Iterable[object] | None = None,
    ) -> list[Result]:
        """The results in order, or one `InputError` with the faults of all tasks.

        Steps of `meanwhile` are taken here for as long as this process would wait.
        Without that, this process does the work if it would only wait for one.
        """
        if tasks and function is not self._function:
            self._function = function
            self._tell("apply", function)
        if (count := min(jobs, len(tasks))) > (1 if meanwhile is None else 0):
            self._start(count)
        # The largest go first, so that none of them runs alone at the end.
        waiting = sorted(range(len(tasks)), key=sizes.__getitem__)
        outcomes: dict[int, Result | Exception] = {}
        idle, busy = list(reversed(self._processes)), dict[Any, int]()
        steps = iter(meanwhile or ())
        while len(outcomes) < len(tasks):
            report(len(outcomes), len(tasks))
            if not self._processes:
                index = waiting.pop()
                outcomes[index] = _attempt(function, tasks[index])
                continue
            with _live_workers():
                while idle and waiting:
                    pipe = idle.pop()
                    busy[pipe] = waiting.pop()
                    pipe.send(("to", tasks[busy[pipe]]))
            while not wait(busy, 0) and next(steps, _END) is not _END:
                pass
            with _live_workers():
                ready: Any = wait(busy)[0]
                outcomes[busy.pop(ready)] = ready.recv()
                idle.append(ready)
        return _results([outcomes[index] for index in range(len(tasks))])


@contextlib.contextmanager
def _live_workers() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        message = "a worker process was killed; if memory is short, try -j 1"
        raise error(message) from None


def _results(outcomes: list[Result | Exception]) -> list[Result]:
    results: list[Result] = []
    faults: list[Diagnostic] = []
    for outcome in outcomes:
        if isinstance(outcome, InputError):
            faults += outcome.diagnostics
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            results.append(outcome)
    if faults:
        # A fault in a shared file is met once for each root that includes it.
        first = {(fault.message, fault.place): fault for fault in reversed(faults)}
        unique = (f for f in faults if first.pop((f.message, f.place), None))
        raise InputError(*unique)
    return results


def _attempt(function: Callable[[Task], Result], task: Task) -> Result | Exception:
    try:
        return function(task)
    except InputError as fault:
        return fault


def _serve(function: Any, pipe: Connection, other_end: Connection) -> None:
    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    with contextlib.suppress(EOFError, OSError):
        while True:
            match pipe.recv():
                case "import", module:
                    with contextlib.suppress(Exception):  # A task would meet it again.
                        import_module(module)
                case "apply", other:
                    function = other
                case "to", task:
                    try:
                        outcome = _attempt(function, task)
                    except Exception as bug:
                        bug.add_note(traceback.format_exc())
                        outcome = bug
                    pipe.send(outcome)
