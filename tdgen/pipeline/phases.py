"""The generator from end to end."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Unpack

from tdgen.diagnostics import error
from tdgen.inputs import PathLike
from tdgen.pipeline.formatting import Formatter
from tdgen.pipeline.loading import build_model, load_sources
from tdgen.pipeline.run import Options, Run

if TYPE_CHECKING:
    from tdgen.pipeline.writing import Outcome

# The last three phases are slow to import, so they load while other processes read.
_import_later_phases = functools.partial(import_module, "tdgen.pipeline.printing")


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
    sources = load_sources(run, meanwhile=_import_later_phases)
    with Formatter(run.cache, run.jobs, run.progress) as formatter:
        formatter.warm_up()
        from tdgen.pipeline import lowering, printing, writing

        model = build_model(sources)
        package = lowering.lower_package(run, sources, model)
        files = printing.print_package(run, package, formatter)
    return writing.write_package(run, package, files)


@_as_input_errors()
def report(*paths: PathLike, **options: Unpack[Options]) -> tuple[str, str]:
    """What `--report` prints, and what `dump` statements said."""
    run = Run(*paths, **options)
    sources = load_sources(run, meanwhile=_import_later_phases)
    from tdgen.pipeline import lowering, printing

    package = lowering.lower_package(run, sources, build_model(sources))
    return printing.print_report(run, package), sources.notes
