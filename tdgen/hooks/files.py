"""One hook file, as the pieces that can be merged. It is parsed, and never run."""

from __future__ import annotations

import ast
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tdgen.diagnostics import Note, Place, error
from tdgen.hooks import bundled
from tdgen.hooks.imports import FileImports, Surroundings
from tdgen.hooks.lost_errors import refuse_lost_errors
from tdgen.hooks.references import Reference, bound_names, references
from tdgen.hooks.source import Source

HELPER_NOTE = Note(
    "a class that is only a helper needs a name that starts with '_'; "
    "one that only C++ declares needs a CPP_NAME"
)
_MARK = re.compile(r" *@[\w.]*(?:repeatable|self_contained)\w*(?:\(.*\))?")


@dataclass(eq=False)
class Piece:
    """A statement at the top of the file, or in the body of a hook class."""

    file: HookFile
    node: ast.stmt
    span: Sequence[int]
    members_above: frozenset[str] | None = None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(bound_names(self.node)))

    @cached_property
    def references(self) -> list[Reference]:
        return self.file.references(self.node, self.members_above)

    @cached_property
    def unmarked(self) -> Piece:
        """Without the decorators that let what a hook gave be remembered."""
        lines = self.file.source.lines
        span = [number for number in self.span if not _MARK.fullmatch(lines[number])]
        if len(span) == len(self.span):
            return self
        piece = replace(self, span=span)
        piece.references = [r for r in self.references if r.node.lineno - 1 in span]
        return piece

    @cached_property
    def attributes(self) -> list[ast.Attribute]:
        return [n for n in ast.walk(self.node) if isinstance(n, ast.Attribute)]

    @property
    def place(self) -> Place:
        return self.file.source.place(self.node)

    def mentions(self, text: str) -> bool:
        """A quick test that spares most pieces a walk over their tree."""
        return any(text in self.file.source.lines[number] for number in self.span)


@dataclass(eq=False)
class HookClass:
    """A class whose members join the generated class of its name."""

    file: HookFile
    node: ast.ClassDef
    module: str = ""  # of the generated class that it names as its base, if it does
    shape: str | None = None
    bases: list[tuple[ast.expr, list[Reference]]] = field(default_factory=list)
    members: list[Piece] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def place(self) -> Place:
        return self.file.source.place(self.node)


class HookFile:
    def __init__(self, path: Path, around: Surroundings, text: str = "") -> None:
        self.path = path
        self.is_support = path.is_relative_to(bundled.SUPPORT)
        self.is_bundled = bundled.is_bundled(path)
        self.is_formatted = self.is_bundled and not text
        self.origin = self._origin(around)
        self._unread = around, text
        if not self.is_support:
            self._read()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """Support code is copied whole, so most of it never has to be parsed."""
            if "_unread" in vars(self):
                self._read()
            return object.__getattribute__(self, name)

    def defines(self, name: str) -> bool:
        is_listed = self.is_support and name in bundled.defined_in(self.path)
        return is_listed or name in self.definitions

    def _read(self) -> None:
        around, text = vars(self).pop("_unread")
        self.source = Source(self.path, text)
        self.imports = FileImports(self.source, around)
        self.pieces: list[Piece] = []
        self.definitions: dict[str, list[Piece]] = {}
        self.classes: dict[str, HookClass] = {}
        self.cpp_names: dict[str, str] = {}  # of the classes that only C++ declares
        self.public: list[str] = []  # what a bundled file gives the module's users
        body, taken = self.source.tree.body, self.imports.lines
        for statement, lines in zip(body, self.source.spans(body, 0), strict=True):
            if statement.lineno - 1 not in taken and not _is_filler(statement):
                self._add(Piece(self, statement, [n for n in lines if n not in taken]))

    def references(
        self, node: ast.AST, members_above: frozenset[str] | None = None
    ) -> list[Reference]:
        found = references(node, self.imports.links, members_above)
        for reference in found:
            if not reference.name:
                kind = (
                    "an imported"
                    if isinstance(reference.owner, Path)
                    else "a generated"
                )
                raise error(
                    f"a hook can use what is in {kind} module, not the module itself",
                    self.source.place(reference.node),
                )
        return found

    def _origin(self, around: Surroundings) -> str:
        path = Path(os.path.abspath(self.path))
        tops = (folder.parent for folder in around.folders if folder in path.parents)
        library = bundled.SUPPORT if self.is_support else bundled.HOOKS
        top = library.parents[2] if self.is_bundled else next(tops, path.parent)
        return path.relative_to(top).as_posix()

    def _add(self, piece: Piece) -> None:
        node = piece.node
        if "__all__" in piece.names:  # It is about the hook file.
            if self.is_bundled and isinstance(node, ast.Assign):
                self.public = ast.literal_eval(node.value)
            return
        if not self.is_support:
            self.imports.refuse_inner(node)
            refuse_lost_errors(node, self.source)
        if isinstance(node, ast.ClassDef) and self._extends_namesake(node):
            self._add_class(node)
            return
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            if cpp_name := _constant(node, "CPP_NAME"):
                self.cpp_names[node.name] = cpp_name
            elif not self.is_bundled:
                self._add_class(node)
                return
        if isinstance(node, ast.ClassDef) and self.is_bundled:
            self._add_table(node)
        self.pieces.append(piece)
        for name in piece.names:
            self.definitions.setdefault(name, []).append(piece)

    def _generated_base(self, base: ast.expr) -> Reference | None:
        match self.references(base):
            case [found] if isinstance(found.owner, str) and found.node is base:
                return found
        return None

    def _extends_namesake(self, node: ast.ClassDef) -> bool:
        bases = filter(None, map(self._generated_base, node.bases))
        return any(base.name == node.name for base in bases)

    def _add_table(self, mixin: ast.ClassDef) -> None:
        """A mixin with a `SHAPE` joins each class that its `OPS` has as a key."""
        base = self.source.name_in(mixin)
        shape, folder = _constant(mixin, "SHAPE"), self.path.parent
        module = self.path.stem if folder == bundled.HOOKS else folder.name
        for statement in mixin.body if shape else ():
            match statement:
                case ast.AnnAssign(ast.Name("OPS"), _, ast.Dict(keys)):
                    for key in filter(None, keys):
                        name = ast.literal_eval(key)
                        node = ast.copy_location(copy(mixin), key)
                        node.name, node.body = name, []
                        hook = self.classes[name] = HookClass(self, node, module, shape)
                        hook.bases.append((base, self.references(base)))

    def _add_class(self, node: ast.ClassDef) -> None:
        hook = HookClass(self, node)
        decorators = {ast.unparse(decorator) for decorator in node.decorator_list}
        if decorators - {"final", "typing.final"} or node.keywords:
            message = "a hook class takes no decorators and no keywords"
            raise error(message, hook.place, HELPER_NOTE)
        if (other := self.classes.setdefault(node.name, hook)) is not hook:
            note = Note("the other definition is here", other.place)
            raise error(f"'{node.name}' is defined twice", hook.place, note)
        for base in node.bases:
            found = self._generated_base(base)
            if found and found.name == node.name:
                hook.module = str(found.owner)
            elif found and found.name[0] != "_" and not self._extends_namesake(node):
                raise error(
                    f"hook class '{node.name}' must have the name of the generated "
                    f"class that it extends, '{found.name}'",
                    hook.place,
                )
            else:
                hook.bases.append((base, self.references(base)))
        body = [s for s in node.body if s.lineno > node.lineno or not _is_filler(s)]
        header_end = max((b.end_lineno or 0 for b in node.bases), default=node.lineno)
        while not self.source.lines[header_end - 1].partition("#")[0].count(":"):
            header_end += 1
        above: frozenset[str] = frozenset()
        for statement, span in zip(
            body, self.source.spans(body, header_end), strict=True
        ):
            piece = Piece(self, statement, span, above)
            above = above.union(piece.names)
            if self.is_bundled and piece.names == ("SHAPE",):
                hook.shape = _constant(node, "SHAPE")
            elif not _is_filler(statement):
                hook.members.append(piece)


@cache
def bundled_file(path: Path) -> HookFile:
    """It means the same in any run, so it can be read before the model is known."""
    return HookFile(path, Surroundings())


def read_ahead(td_files: Iterable[str]) -> Iterator[object]:
    """Step by step, what these `.td` files are likely to need of the bundled hooks."""
    for path in bundled.likely_files(td_files):
        yield (file := bundled_file(path))
        members = (p for hook in file.classes.values() for p in hook.members)
        yield [piece.references for piece in (*file.pieces, *members)]


def _constant(node: ast.ClassDef, name: str) -> str | None:
    """The string that a class body assigns to `name`."""
    for statement in node.body:
        match statement:
            case ast.Assign([ast.Name(id)], ast.Constant(str(text))) if id == name:
                return text
    return None


def _is_filler(statement: ast.stmt) -> bool:
    """A docstring, `...` or `pass`."""
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )
