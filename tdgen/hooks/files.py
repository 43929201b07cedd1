"""One hook file, as the pieces that can be merged. It is parsed, and never run."""

from __future__ import annotations

import ast
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tdgen.diagnostics import Note, Place, error
from tdgen.hooks.lost_errors import refuse_lost_errors
from tdgen.hooks.references import Reference, bound_names, references
from tdgen.hooks.source import Source
from tdgen.pysource.imports import Import
from tdgen.pysource.trees import statements
from tdgen.tablegen.bundled import LIBRARY

_LIBRARY_PACKAGE = "tdgen.library."
HELPER_NOTE = Note("a class that is only a helper needs a name that starts with '_'")


@dataclass(eq=False)
class Piece:
    """A statement at the top of the file, or in the body of a hook class."""

    file: HookFile
    node: ast.stmt
    span: Sequence[int]
    names: tuple[str, ...]
    references: list[Reference]

    @property
    def place(self) -> Place:
        return self.file.source.place(self.node)


@dataclass(eq=False)
class HookClass:
    file: HookFile
    name: str
    place: Place
    module: str  # of the generated class that it names as its base, if it does
    doc: str
    comment: list[str]
    shape: str | None = None
    bases: list[tuple[ast.expr, list[Reference]]] = field(default_factory=list)
    members: list[Piece] = field(default_factory=list)


class HookFile:
    def __init__(
        self, path: Path, packages: Collection[str], modules: Collection[str]
    ) -> None:
        """`packages` are the names of the output, and `modules` those in it."""
        self.source = Source(path)
        self.path = path
        self.is_bundled = path.resolve().is_relative_to(LIBRARY.resolve())
        self.imports: dict[Import, Place] = {}
        self.bundled_imports: list[Path] = []
        self.pieces: list[Piece] = []
        self.classes: list[HookClass] = []
        self._packages = packages
        self._modules = modules
        self._package_names: dict[str, tuple[str, ...]] = {}
        body = self.source.tree.body
        taken = {line for statement in body for line in self._take_imports(statement)}
        for statement, lines in zip(body, self.source.spans(body, 0), strict=True):
            if statement.lineno - 1 in taken or _is_filler(statement):
                continue
            if "__all__" in bound_names(statement):  # It is about the hook file.
                continue
            span = [line for line in lines if line not in taken]
            self._refuse_inner_imports(statement)
            refuse_lost_errors(statement, self.source)
            if isinstance(statement, ast.ClassDef) and self._is_partial(statement):
                self.classes.append(self._hook_class(statement))
            else:
                self.pieces.append(self._piece(statement, span))

    def _piece(self, statement: ast.stmt, span: Sequence[int]) -> Piece:
        names = tuple(bound_names(statement))
        return Piece(self, statement, span, names, self._references(statement))

    def _references(self, node: ast.AST) -> list[Reference]:
        found = list(references(node, self._package_names))
        for reference in found:
            if reference.in_package and len(reference.path) < 2:
                raise error(
                    "a hook can use what is in a generated module, not the module itself",
                    self.source.place(reference.node),
                )
        return found

    def _is_partial(self, node: ast.ClassDef) -> bool:
        """A class with a private name is a helper, unless it extends its namesake."""
        return not node.name.startswith("_") or any(
            reference.in_package and reference.path[1] == node.name
            for base in node.bases
            for reference in self._references(base)
        )

    def _hook_class(self, node: ast.ClassDef) -> HookClass:
        place = self.source.place(node)
        decorators = {ast.unparse(decorator) for decorator in node.decorator_list}
        if decorators - {"final", "typing.final"} or node.keywords:
            message = "a hook class takes no decorators and no keywords"
            raise error(message, place, HELPER_NOTE)
        for other in self.classes:
            if other.name == node.name and not self.is_bundled:
                note = Note("the other definition is here", other.place)
                raise error(f"'{node.name}' is defined twice", place, note)
        doc, comment = ast.get_docstring(node) or "", self.source.comment_above(node)
        hook = HookClass(self, node.name, place, "", doc, comment)
        for base in node.bases:
            found = self._references(base)
            if len(found) != 1 or not found[0].in_package or found[0].node is not base:
                hook.bases.append((base, found))
            elif found[0].path[1] == node.name:
                hook.module = found[0].path[0]
            elif found[0].path[1].startswith("_"):
                hook.bases.append((base, found))
            else:
                raise error(
                    f"hook class '{node.name}' must have the name of the generated "
                    f"class that it extends, '{found[0].path[1]}'",
                    place,
                )
        body = [s for s in node.body if s.lineno > node.lineno or not _is_filler(s)]
        header_end = max((b.end_lineno or 0 for b in node.bases), default=node.lineno)
        while not self.source.lines[header_end - 1].partition("#")[0].count(":"):
            header_end += 1
        spans = self.source.spans(body, header_end)
        for statement, span in zip(body, spans, strict=True):
            piece = self._piece(statement, span)
            if self.is_bundled and piece.names == ("SHAPE",):
                assert isinstance(statement, ast.Assign)
                hook.shape = ast.literal_eval(statement.value)
            elif not _is_filler(statement):
                hook.members.append(piece)
        return hook

    def _take_imports(self, statement: ast.stmt) -> Sequence[int]:
        """Note what `statement` imports, and give the lines that do nothing else."""
        lines = range(statement.lineno - 1, statement.end_lineno or 0)
        if isinstance(statement, ast.If) and not statement.orelse:
            if ast.unparse(statement.test).endswith("TYPE_CHECKING"):
                # What is sure to be there needs no guard.
                sure = [inner for inner in statement.body if self._is_sure(inner)]
                taken = [line for inner in sure for line in self._take_imports(inner)]
                statement.body = [s for s in statement.body if s not in sure]
                return taken if statement.body else lines
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            return ()
        place = self.source.place(statement)
        for item in _imported(statement):
            if item.name == "*":
                raise error("a hook file must name what it imports", place)
            if (path := self._path_in_package(item)) is not None:
                whole = item.alias or item.name
                self._package_names[item.binding] = path if whole else ()
            elif item.module.startswith(_LIBRARY_PACKAGE) and not item.alias:
                *folders, name = item.module.removeprefix(_LIBRARY_PACKAGE).split(".")
                self.bundled_imports.append(LIBRARY.joinpath(*folders, f"{name}.py"))
            elif item.module != "__future__":
                self.imports.setdefault(item, place)
        return lines

    def _is_sure(self, statement: ast.stmt) -> bool:
        return isinstance(statement, ast.Import | ast.ImportFrom) and all(
            self._path_in_package(item) is not None
            or item.module.partition(".")[0] in ("tdgen", *sys.stdlib_module_names)
            for item in _imported(statement)
        )

    def _path_in_package(self, item: Import) -> tuple[str, ...] | None:
        """What an import names within the output, which may be a subpackage."""
        parts = (*item.module.split("."), *filter(None, [item.name]))
        if parts[0] in self._packages:
            return parts[1:]
        relative = tuple(filter(None, parts))
        if not parts[0] and relative[0] in self._modules:
            return relative
        for index in range(1, len(parts) - 1) if item.alias or item.name else ():
            if parts[index] in self._packages and parts[index + 1] in self._modules:
                return parts[index + 1 :]
        return None

    def _imports_package(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Import | ast.ImportFrom) and any(
            self._path_in_package(item) is not None for item in _imported(node)
        )

    def _refuse_inner_imports(self, statement: ast.stmt) -> None:
        for node in statements(statement):
            if self._imports_package(node):
                raise error(
                    "import the generated package at the top of the hook file",
                    self.source.place(node),
                )


def _imported(statement: ast.Import | ast.ImportFrom) -> list[Import]:
    if isinstance(statement, ast.Import):
        return [Import(a.name, alias=a.asname or "") for a in statement.names]
    module = "." * statement.level + (statement.module or "")
    return [Import(module, a.name, a.asname or "") for a in statement.names]


def _is_filler(statement: ast.stmt) -> bool:
    """A docstring, `...` or `pass`."""
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )
