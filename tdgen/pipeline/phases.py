"""The generator from end to end."""

from __future__ import annotations

import contextlib
import functools
import os
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Unpack

from tdgen.diagnostics import error
from tdgen.inputs import Inputs, PathLike
from tdgen.pipeline.loading import build_model, load_sources
from tdgen.pipeline.run import Options, Run

if TYPE_CHECKING:
    from tdgen.pipeline.writing import Outcome

_BLACK = "tdgen.emit.blacken"


def _preparations(run: Run, inputs: Inputs) -> Iterator[object]:
    """What the later phases are slow to load, to be loaded while other processes read."""
    yield import_module("tdgen.ods.merging")
    yield import_module("tdgen.pipeline.lowering")
    from tdgen.emit.rendering import shared_renderer
    from tdgen.hooks.files import read_ahead

    yield import_module("tdgen.pipeline.writing")
    yield from read_ahead(map(str, inputs.roots))
    yield from shared_renderer().load_templates()
    if not os.path.exists(run.output):  # After an edit, the cache mostly spares these.
        yield import_module("tdgen.cpp.syntax.grammar")
        if len(inputs.roots) > 1:  # Or else it would outlast the reading.
            yield import_module(_BLACK)


def _load_black_aside(run: Run) -> None:
    """That takes about as long as lowering a dialect, which leaves a core idle."""
    if run.jobs > 1 and _BLACK not in sys.modules:
        run.workers.prepare(_BLACK)
    else:
        run.workers.keep(0)


@contextlib.contextmanager
def _as_input_errors() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        message = "a predicate, a format or a hook nests too deeply to become Python"
        raise error(message) from None
    except OSError as problem:
        if problem.filename is None:
            raise
        raise error(f"cannot read '{problem.filename}': {problem.strerror}") from None


@_as_input_errors()
def generate(*paths: PathLike, **options: Unpack[Options]) -> Outcome:
    """Make a Python package of the `.td` files and folders, as the command does.

    The options are `output`, `with_dialects`, `only_dialects`, `include_dirs`,
    `hook_dirs`, `defines`, `standalone`, `externs`, `docs`, `depfile`, `check` and
    `jobs`. Without `output` the files stay in memory. Bad input raises `InputError`.
    """
    run = Run(*paths, **options)
    with run.workers:
        sources = load_sources(run, functools.partial(_preparations, run))
        _load_black_aside(run)
        from tdgen.pipeline import lowering, printing, writing

        package = lowering.lower_package(run, sources, build_model(sources))
        files = printing.print_package(run, package)
        run.workers.keep(0)
        return writing.write_package(run, package, files)


@_as_input_errors()
def report(*paths: PathLike, **options: Unpack[Options]) -> tuple[str, str]:
    """What `--report` prints, and what `dump` statements said."""
    run = Run(*paths, **options)
    with run.workers:
        sources = load_sources(run, functools.partial(_preparations, run))
    from tdgen.pipeline import lowering, printing

    package = lowering.lower_package(run, sources, build_model(sources))
    return printing.print_report(run, package), sources.notes
