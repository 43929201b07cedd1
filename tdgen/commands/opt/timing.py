"""`--mlir-timing`: where the time of a run went."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from time import perf_counter


class Timing:
    def __init__(self) -> None:
        self._start = perf_counter()
        self._spent: dict[str, float] = {}

    @contextlib.contextmanager
    def of(self, name: str) -> Iterator[None]:
        start = perf_counter()
        try:
            yield
        finally:
            self._spent[name] = self._spent.get(name, 0) + perf_counter() - start

    def report(self) -> str:
        total = perf_counter() - self._start
        rows = {
            **self._spent,
            "Rest": total - sum(self._spent.values()),
            "Total": total,
        }
        rule = f"==={'-' * 73}==="
        return "\n".join(
            [
                rule,
                f"{'':25}... Execution time report ...",
                rule,
                f"  Total Execution Time: {total:.4f} seconds\n",
                "  ----Wall Time----  ----Name----",
                *(f"{t:10.4f} ({t / total:6.1%})  {name}" for name, t in rows.items()),
            ]
        )
