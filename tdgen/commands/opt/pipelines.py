"""The pass manager that the flags describe."""

from __future__ import annotations

import argparse
import contextlib
import importlib
import importlib.util
import os
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from types import ModuleType

from tdgen import ir
from tdgen.commands.opt.arguments import printing_options
from tdgen.commands.opt.packages import PackageError, UsageError
from tdgen.commands.opt.timing import Timing
from tdgen.ir.passes.base import exists_only_as_cpp
from tdgen.ir.passes.options import options_of
from tdgen.ir.passes.registry import Registry
from tdgen.ir.rewriting.patterns import PatternSet, flatten
from tdgen.ir.rewriting.regions import RegionSimplify


def pass_manager(
    flags: argparse.Namespace, packages: list[ModuleType], timing: Timing
) -> ir.PassManager:
    if flags.steps and flags.pass_pipeline is not None:
        raise UsageError(
            "'--pass-pipeline' option can't be used with individual pass options: "
            f"--{flags.steps[0]}"
        )
    sources = [*packages, *map(_import_plugin, flags.plugins)]
    manager = ir.PassManager(
        flags.pass_pipeline or "any",
        [_apply_patterns(sources), sources],
        verify_each=flags.verify_each in ("true", "1"),
        allow_unchecked=flags.allow_unchecked,
    )
    for step in flags.steps:
        name, _, options = step.partition("=")
        if name not in manager.registry:
            raise UsageError(f"unrecognized arguments: --{step}; see --list-passes")
        if name == "apply-patterns" and "=" not in options.partition(" ")[0]:
            options = f"sets={options}"
        manager.add(manager.registry.create(name, options))
    manager.observers.append(partial(_dumping, flags))
    manager.observers.append(lambda step, _: timing.of(type(step).__name__))
    return manager


def listing(registry: Registry) -> Iterator[str]:
    for name in registry.names:
        cls = registry.lookup(name)
        summary = (cls.__doc__ or "").strip().partition("\n")[0]
        state = " (exists only as C++)" if exists_only_as_cpp(cls) else ""
        yield f"--{name:<30} {summary}{state}".rstrip()
        for each in options_of(cls).values():
            yield f"    {each.name:<28} {each.help or each.expected}"


def _apply_patterns(sources: list[ModuleType]) -> type[ir.Pass]:
    class ApplyPatterns(ir.Pass):
        """Apply the rules of .td files, and the PATTERNS of plugins, by their stems."""

        NAME = "apply-patterns"

        sets: Sequence[str] = ir.option(default=(), help="the stems; default: all")
        top_down: bool = ir.option(default=True, help="visit the first op first")
        region_simplify: RegionSimplify = "aggressive"

        def __init__(self, **options: object) -> None:
            super().__init__(**options)
            self._patterns = flatten(_pattern_sets(sources, self.sets))
            PatternSet(self._patterns)  # An untranslated rule is reported only once.

        def run(self, op: ir.Operation) -> None:
            ir.apply_patterns(
                op,
                self._patterns,
                top_down=self.top_down,
                region_simplify=self.region_simplify,
            )

    return ApplyPatterns


def _pattern_sets(sources: list[ModuleType], stems: Sequence[str]) -> list[ModuleType]:
    known: dict[str, tuple[str, str]] = {}
    for source in sources:
        for stem, module in getattr(source, "PATTERN_SETS", {}).items():
            known[stem] = module, source.__name__
        if hasattr(source, "PATTERNS") and source.__file__:
            stem = os.path.basename(source.__file__).removesuffix(".py")
            known[stem] = source.__name__, ""
    places = {place[0].lstrip("."): place for place in known.values()} | known
    for stem in stems or known or [""]:
        if stem not in places:
            there = ", ".join(sorted(known)) or "none"
            raise ValueError(f"no rules are named '{stem}'; there are: {there}")
    return [importlib.import_module(*places[stem]) for stem in stems or known]


def _import_plugin(path: str) -> ModuleType:
    """Import a file as `python FILE` would run it, so that it finds its neighbours."""
    name = os.path.basename(path).removesuffix(".py")
    while name in sys.modules or name in sys.stdlib_module_names:
        name += "_"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None or not os.path.isfile(path):
        raise PackageError(f"--load-pass-plugin {path}: not a Python file")
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (ImportError, SyntaxError) as error:
        raise PackageError(f"--load-pass-plugin {path}: {error}") from None
    return module


@contextlib.contextmanager
def _dumping(
    flags: argparse.Namespace, step: ir.Pass, op: ir.Operation
) -> Iterator[None]:
    def text() -> str:
        options = printing_options(flags)
        options["local_scope"] |= op.parent is not None
        return ir.to_text(op, **options)

    def dump(when: str, shown: str) -> None:
        title = f"IR Dump {when} {type(step).__name__} ({step.NAME})"
        print(f"// -----// {title} //----- //\n{shown}\n", file=sys.stderr)

    only_changes = flags.mlir_print_ir_after_change
    before = text() if only_changes or flags.mlir_print_ir_before_all else ""
    if flags.mlir_print_ir_before_all:
        dump("Before", before)
    yield
    if only_changes or flags.mlir_print_ir_after_all:
        after = text()
        if not only_changes or after != before:
            dump("After", after)
