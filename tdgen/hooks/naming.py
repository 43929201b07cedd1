"""Spells hooks in the one namespace of a module, in which each file had its own."""

from __future__ import annotations

import ast
import itertools
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from tdgen.diagnostics import InputError, did_you_mean, error
from tdgen.hooks.files import HookFile, Piece
from tdgen.hooks.fragments import Fragment
from tdgen.hooks.references import Reference, is_stored
from tdgen.hooks.resolution import Resolver
from tdgen.hooks.source import Edit
from tdgen.hooks.symbols import Generated, Symbol, Target, unknown_module
from tdgen.ods.naming import BUILTINS
from tdgen.pysource.imports import STOCK, Import, sibling_alias
from tdgen.pysource.trees import statements

SUPPORT_FOLDER = "_support"
INDENT = "    "
_SYNONYMS = re.compile(r"^(collections\.abc|typing_extensions)\.")


class Names:
    """Each thing keeps its name unless another has it. Users' hooks choose first."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._names: dict[object, str] = {_meaning(i): i.binding for i in STOCK}
        self._taken = {*self._names.values(), *resolver.generated, *BUILTINS}
        self._taken.update(map(sibling_alias, resolver.symbols.generated))
        self.aliases: dict[str, str] = {}  # for the globals that a local hides
        for name, targets in resolver.of_user.items():
            # A public name is the user's interface: a clash is an error, found later.
            for target in targets if not name.startswith("_") else ():
                self._give(target, name)
        for target in itertools.chain(*resolver.of_user.values()):
            self.of(target)

    def reserve(self, name: str) -> None:
        self._taken.add(name)

    def of(self, target: Target) -> str:
        if isinstance(target, Generated):
            return target.name
        if (name := self._names.get(_meaning(target))) is None:
            name = next(n for n in _spellings(target) if self._is_free(n, target))
            self._give(target, name)
        return name

    def import_of(self, target: Symbol | Import) -> Import:
        """The import that binds a name of the support code, or of a library."""
        name = self.of(target)
        if isinstance(target, Symbol):
            target = Import(f".{SUPPORT_FOLDER}.{target.file.path.stem}", target.name)
        if name == target.binding:
            return target
        if not target.name and not target.alias:  # `import a.b` binds `a`.
            return Import(target.binding, alias=name)
        return replace(target, alias="" if name == target.name else name)

    def edits(self, file: HookFile, references: Iterable[Reference]) -> list[Edit]:
        edits: list[Edit] = []
        for reference in references:
            if (target := self._resolver.resolve(file, reference)) is not None:
                text = self._spell(target, file, reference)
                if reference.owner is not None or text != reference.name:
                    edits.append((reference.node, text))
        return edits

    def fragment(self, piece: Piece, overrides: Iterable[Edit] = ()) -> Fragment:
        """`overrides` replace an attribute, with whatever it is taken from."""
        piece = self._resolver.as_merged(piece)
        file, is_member = piece.file, piece.members_above is not None
        replaced = dict(overrides)
        references = [r for r in piece.references if r.node not in replaced]
        edits = dict(self.edits(file, references))
        read = [
            (edits.get(r.node, r.name).partition(".")[0], r.eager)
            for r in references
            if not is_stored(r.node)
        ]
        edits.update(self._renamings(piece))
        for node, text in replaced.items():
            edits.pop(getattr(node, "value", node), None)
            edits[node] = text
            if isinstance(node, ast.Name) and is_stored(
                node
            ):  # It gains an annotation.
                read += [(name, False) for name in re.findall(r"\w+", text)[1:]]
        names = (
            name if is_member else self.of(Symbol(file, name)) for name in piece.names
        )
        text = file.source.text(
            piece.node, piece.span, edits.items(), INDENT * is_member
        )
        return Fragment(
            tuple(names),
            text,
            file.origin,
            isinstance(piece.node, ast.Assign | ast.AnnAssign),
            frozenset(name for name, _ in read),
            tuple(name for name, eager in read if eager),
            _loose_lines(piece, edits.items()),
        )

    def _renamings(self, piece: Piece) -> list[Edit]:
        """The edits where a statement spells a name that is no expression."""
        file, node = piece.file, piece.node
        edits: list[Edit] = []
        for name in piece.names if piece.members_above is None else ():
            if (new := self.of(Symbol(file, name))) == name:
                continue
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                edits.append((file.source.name_in(node), new))
            elif name not in (r.name for r in piece.references if r.owner is None):
                message = (
                    f"'{name}' is defined twice for module '{self._resolver.module}'"
                )
                raise error(message, piece.place)
        for inner in statements(node) if piece.mentions("global ") else ():
            if isinstance(inner, ast.Global):
                names = (
                    self.of(Symbol(file, name)) if name in file.definitions else name
                    for name in inner.names
                )
                edits.append((inner, f"global {', '.join(names)}"))
        return edits

    def _give(self, target: Target, name: str) -> None:
        self._names[_meaning(target)] = name
        self._taken.add(name)
        self._resolver.global_names.add(name)

    def _is_free(self, name: str, target: Target) -> bool:
        if name in self._taken:
            return False
        return name not in self._resolver.offers or self._resolver.function(name) in (
            None,
            target,
        )

    def _spell(self, target: Target, file: HookFile, reference: Reference) -> str:
        if isinstance(target, Generated):
            self._require(target, file, reference)
            if target.module != self._resolver.module:
                return f"{sibling_alias(target.module)}.{target.name}"
        name = self.of(target)
        if name in reference.locals:  # as in `constant = arith.constant(...)`
            return self.aliases.setdefault(name, f"_global_{name}")
        return name

    def _require(self, target: Generated, file: HookFile, reference: Reference) -> None:
        resolver = self._resolver
        if target.module not in resolver.symbols.generated:
            place = file.source.place(reference.node)
            known = resolver.symbols.generated
            raise InputError(unknown_module(target.module, place, known))
        later = resolver.symbols.transforms
        if reference.eager and target.module in later and resolver.module not in later:
            raise error(
                f"'{target.name}' does not exist yet when this is evaluated; "
                "use it inside a method, or in CANONICALIZERS",
                file.source.place(reference.node),
            )
        if target.module == resolver.module and target.name not in resolver.generated:
            raise error(
                f"module '{target.module}' has no '{target.name}'",
                file.source.place(reference.node),
                *did_you_mean(target.name, {*resolver.generated, *resolver.of_user}),
            )


def _loose_lines(piece: Piece, edits: Collection[Edit]) -> frozenset[int] | None:
    source = piece.file.source
    loose = source.loosened(piece.node, edits) if piece.file.is_formatted else None
    if loose is None:
        return None
    shown = itertools.dropwhile(lambda number: not source.lines[number], piece.span)
    return frozenset(index for index, number in enumerate(shown) if number in loose)


def _meaning(target: Target) -> object:
    """Equal for two imports that bind the same name to the same thing."""
    if not isinstance(target, Import):
        return target
    path = f"{target.module}.{target.name}" if target.name else target.module
    path = path if target.alias or target.name else target.binding
    return _SYNONYMS.sub("typing.", path), target.binding


def _spellings(target: Symbol | Import) -> Iterator[str]:
    """Its own name, and then that name after where it is from: `_casts_check`."""
    if isinstance(target, Symbol):
        name, place = target.name, target.file.path.stem
    else:
        name, place = target.binding, target.module.rpartition(".")[2]
    yield name
    words = re.findall(r"[^\W_]+", place) if place != name else []
    longer = "_".join(["", *words, name.lstrip("_")])
    yield longer
    yield from (f"{longer}_{number}" for number in itertools.count(2))
