"""Timing whole processes, and comparing their best runs."""

import math
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from pathlib import Path


class Failure(Exception):
    """A row cannot be measured, or its two sides did not do the same work."""


def require(condition, message):
    if not condition:
        raise Failure(message)


@dataclass(frozen=True)
class Sample:
    seconds: float  # of CPU, with that of child processes
    wall_seconds: float
    mebibytes: float


@dataclass(frozen=True)
class Comparison:
    """The ratio of two figures, and the bound on it, if it has one."""

    title: str
    peer: str
    ours: float
    theirs: float
    unit: str = "s"
    at_most: float | None = None
    at_least_as_fast: float | None = None

    @property
    def is_met(self):
        if self.at_least_as_fast:
            return self.theirs / self.ours >= self.at_least_as_fast
        return self.at_most is None or self.ours / self.theirs <= self.at_most

    def cells(self):
        if self.at_least_as_fast:
            ratio = f"{self.theirs / self.ours:.2f} times as fast"
            target = f"at least {self.at_least_as_fast}"
        else:
            ratio = f"{self.ours / self.theirs:.2f}"
            target = f"at most {self.at_most}" if self.at_most else ""
        digits = 0 if self.unit != "s" else 3 if self.theirs >= 0.01 else 4
        return [
            self.title,
            f"{self.ours:.{digits}f} {self.unit}",
            f"{self.peer}, {self.theirs:.{digits}f} {self.unit}",
            ratio,
            target if self.is_met else f"{target}: **missed**",
        ]


class Bench:
    """Runs commands in a scratch folder, with cached bytecode and a private cache."""

    def __init__(self, folder: Path, rounds: int):
        self.folder = folder
        self.rounds = rounds
        self.cache = folder / "cache"
        self._path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        imports = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
        self._environment = os.environ | {
            "PATH": self._path,
            "PYTHONPATH": os.pathsep.join(imports),
            "TDGEN_CACHE_DIR": str(self.cache),
        }
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def tool(self, name):
        found = shutil.which(name, path=self._path)
        require(found, f"{name} is not installed")
        return found

    def run(self, *pipeline, output="output") -> Sample:
        """Time commands that are piped together, the last of them into a file."""
        commands = [[self.tool(name), *map(str, rest)] for name, *rest in pipeline]
        errors = self.folder / "errors"
        with (self.folder / output).open("wb") as out, errors.open("wb") as error_file:
            started = time.perf_counter()
            processes, source = [], None
            for command in commands:
                process = subprocess.Popen(
                    command,
                    cwd=self.folder,
                    env=self._environment,
                    stdin=source or subprocess.DEVNULL,
                    stdout=out if command is commands[-1] else subprocess.PIPE,
                    stderr=error_file,
                )
                if source:
                    source.close()
                source = process.stdout
                processes.append(process)
            ends = [os.wait4(process.pid, 0) for process in processes]
            wall_seconds = time.perf_counter() - started
        for process, (_, status, _) in zip(processes, ends, strict=True):
            process.returncode = os.waitstatus_to_exitcode(status)
        for process in reversed(processes):
            if process.returncode:
                raise Failure(
                    f"`{shlex.join(process.args)}` exited with {process.returncode}:\n"
                    + errors.read_text(errors="replace")[-2000:]
                )
        per_mebibyte = 2**20 if sys.platform == "darwin" else 2**10
        return Sample(
            sum(use.ru_utime + use.ru_stime for *_, use in ends),
            wall_seconds,
            max(use.ru_maxrss for *_, use in ends) / per_mebibyte,
        )

    def run_self_timed(self, command, output="output") -> Sample:
        """Run a command whose first line is the seconds that count."""
        sample = self.run(command, output=output)
        return replace(sample, seconds=float(self.read(output).partition("\n")[0]))

    def read(self, name):
        return (self.folder / name).read_text()

    def best(self, *sides: Callable[[], Sample], repeat=1) -> list[Sample]:
        """Run the sides in turns, and give the least of each figure for each side."""
        count = math.ceil(self.rounds * repeat)
        turns = [[astuple(side()) for side in sides] for _ in range(count)]
        return [
            Sample(*map(min, zip(*runs, strict=True)))
            for runs in zip(*turns, strict=True)
        ]

    def mlir_include(self) -> Path:
        self.run(["llvm-config-22", "--includedir"])
        return Path(self.read("output").strip())
