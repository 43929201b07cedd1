"""What both commands do about their process. Keep it light: every run imports it."""

from __future__ import annotations

import contextlib
import errno
import gc
import io
import os
import sys
from collections.abc import Callable

_INTERRUPTED = 130
_OUTPUT_FAILURES = errno.EBADF, errno.ENOSPC, errno.EFBIG


def run_process(program: str, run: Callable[[list[str]], int]) -> int:
    """Run a command on the process's arguments, and give its exit status."""
    _fill_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    status, message = 1, ""
    try:
        try:
            outcome = run(sys.argv[1:])
        finally:
            sys.stdout.flush()
        status = outcome
    except KeyboardInterrupt:
        status, message = _INTERRUPTED, "interrupted"
    except MemoryError:
        message = "error: out of memory"
    except BrokenPipeError:
        pass  # The reader has all that it wants.
    except OSError as problem:
        what = f"cannot read '{problem.filename}': " if problem.filename else ""
        if problem.errno in _OUTPUT_FAILURES:
            what = what or "cannot write '<stdout>': "
        message = f"error: {what}{problem.strerror}"
    if message:
        with contextlib.suppress(OSError):
            print(f"{program}: {message}", file=sys.stderr)
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:  # Keep the interpreter's last flush from failing again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    gc.freeze()  # The collector would search all objects once more at exit.
    return status


def _fill_closed_streams() -> None:
    """Or the next file that we open would take the stream's number, and its text.

    Input and output are opened the wrong way round, so that using them is an error.
    """
    if sys.stdin is None:
        sys.stdin = open(os.open(os.devnull, os.O_WRONLY))
    if sys.stdout is None:
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", errors="backslashreplace")
