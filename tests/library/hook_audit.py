"""Compares the bundled hooks with upstream's definitions, for a test and `.ci/hooks`."""

import ast

from tdgen.diagnostics import Diagnostic
from tdgen.hooks import Fragment, UserFiles, bundled, classes_of, find_hooks
from tdgen.hooks.files import HookFile
from tdgen.hooks.imports import Surroundings
from tdgen.inputs import IncludeResolver
from tdgen.inputs.by_name import DialectFiles
from tdgen.library.hooks import HOMES
from tdgen.lower.dialects import dialect_module
from tdgen.lower.modules import link
from tdgen.lower.package import Scopes
from tdgen.pipeline.loading import build_model, load_sources
from tdgen.pipeline.run import Run


def dialects_at_hand(include_dirs):
    """The names of the upstream dialects that these folders and the library define."""
    run = Run(with_dialects=["func"], include_dirs=include_dirs)
    known = DialectFiles(IncludeResolver(run.include_dirs), run.seen, run.cache)
    return [name for module in HOMES if (name := module.rstrip("_")) in known]


def hook_files(module):
    """Those that are meant for the definitions of MLIR 22 and StableHLO."""
    paths = (listing.path for listing in bundled.listings(module))
    return [HookFile(p, Surroundings()) for p in paths if not p.stem.endswith("others")]


class Upstream:
    def __init__(self, names, include_dirs):
        self.run = Run(with_dialects=names, include_dirs=include_dirs)
        self.sources = load_sources(self.run)
        self.model = build_model(self.sources)

    def lowered(self):
        linkage, no_files = link(self.model, False, {}), UserFiles({}, [])
        scopes = Scopes(self.model, "generated", linkage, no_files, self.run.cache)
        return [(d, dialect_module(scopes.of_dialect(d))) for d in self.model.dialects]

    def faults(self, names):
        """What the hooks of these dialects hold that reaches no generated module."""
        merged = {
            (part.origin, name)
            for _, module in self.lowered()
            for section in module.sections
            for part in section
            if isinstance(part, Fragment)
            for name in part.names
        }
        hooks = find_hooks(self.model, ["generated"])
        for dialect in (d for d in self.model.dialects if d.name in names):
            yield from hooks[dialect.python_module].misfits
            yield from _unused(dialect, merged)


def _unused(dialect, merged):
    classes = {item.python_name for item in classes_of(dialect)}
    for file in hook_files(dialect.python_module):
        for name, hook in file.classes.items():
            if name not in classes or hook.module != dialect.python_module:
                yield Diagnostic(f"'{dialect.name}' has no class '{name}'", hook.place)
        for name, (piece, *_) in file.definitions.items():
            is_hook = isinstance(piece.node, ast.FunctionDef) and name[0] != "_"
            is_added = name in (*file.cpp_names, *file.public) and name not in classes
            # One whose name a builder has is merged under another.
            spellings = name, f"_{file.path.stem}_{name}"
            if is_hook or is_added:
                if not any((file.origin, spelling) in merged for spelling in spellings):
                    message = f"nothing uses '{name}', or it uses what is not there"
                    yield Diagnostic(message, piece.place)
