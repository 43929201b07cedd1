"""Chooses and orders what hooks put outside the generated classes."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from tdgen.diagnostics import Note, Place, error
from tdgen.hooks.files import HookClass, HookFile, Piece
from tdgen.hooks.fragments import Fragment, TopLevel
from tdgen.hooks.imports import imported_by
from tdgen.hooks.naming import Names
from tdgen.hooks.references import Reference
from tdgen.hooks.resolution import Resolver
from tdgen.hooks.symbols import Generated, Symbol, Target
from tdgen.ods.naming import BUILTINS
from tdgen.pysource.imports import STOCK, Import
from tdgen.pysource.trees import statements

Use = tuple[HookFile, Reference]


class TopLevelMerge:
    def __init__(
        self, resolver: Resolver, names: Names, classes: Sequence[HookClass]
    ) -> None:
        self._resolver = resolver
        self._names = names
        self._classes = classes
        self._uses: list[Use] = []
        for hook in classes:
            self._uses += ((hook.file, r) for _, found in hook.bases for r in found)
            self._uses += self._uses_in(hook.members)

    def merge(
        self, used: Collection[str], user_files: Mapping[HookFile, bool]
    ) -> TopLevel:
        """The files of the user's own dialect go in whole; of others, what is used."""
        resolver = self._resolver
        whole = [
            piece
            for file, is_own in user_files.items()
            for piece in (file.pieces if is_own else ())
            if all(self._is_local(Symbol(file, name)) for name in piece.names)
        ]
        added = resolver.symbols.added_to(resolver.module).values()
        asked = [resolver.function(name) for name in sorted(used)]
        roots = [*filter(resolver.is_usable, added), *asked, *self._targets(self._uses)]
        needed = self._with_effects(self._reach([*whole, *self._pieces(roots)]))
        files = self._in_order([*user_files, *(piece.file for piece in needed)])
        ranks = {file: rank for rank, file in enumerate(files)}
        pieces = sorted(needed, key=lambda p: (ranks[p.file], p.node.lineno))
        self._refuse_clashes(pieces, used)
        early = self._early(pieces)
        above = [self._names.fragment(piece) for piece in pieces if piece in early]
        below = [self._names.fragment(piece) for piece in pieces if piece not in early]
        uses = [*self._uses, *self._uses_in(pieces)]
        imports = self._imports(uses, asked)
        for name, alias in sorted(self._names.aliases.items()):
            text = f"{alias} = {name}"
            below.append(Fragment((alias,), text, "", True, frozenset([name]), (name,)))
        at_import = self._generated([*self._uses, *self._uses_in(early)])
        files = [*(hook.file for hook in self._classes), *(p.file for p in pieces)]
        sources = (str(file.path) for file in files)
        return TopLevel(imports, above, below, at_import, list(dict.fromkeys(sources)))

    def _is_local(self, symbol: Symbol) -> bool:
        return self._resolver.symbols.home(symbol) in (None, self._resolver.module)

    def _uses_in(self, pieces: Iterable[Piece]) -> list[Use]:
        merged = map(self._resolver.as_merged, pieces)
        return [(piece.file, r) for piece in merged for r in piece.references]

    def _targets(self, uses: Iterable[Use]) -> list[Target | None]:
        return [self._resolver.resolve(file, reference) for file, reference in uses]

    def _pieces(self, targets: Iterable[Target | None]) -> list[Piece]:
        return [
            piece
            for target in targets
            if isinstance(target, Symbol) and not target.file.is_support
            if self._is_local(target)
            for piece in target.pieces
        ]

    def _reach(
        self, start: Iterable[Piece], at_import: bool = False
    ) -> dict[Piece, None]:
        reached: dict[Piece, None] = {}
        pending = list(start)
        for piece in pending:
            if piece not in reached:
                reached[piece] = None
                # A function that is called at import runs its body then.
                lazy_too = not at_import or isinstance(piece.node, ast.FunctionDef)
                found = self._resolver.targets(piece)
                pending += self._pieces(t for r, t in found if lazy_too or r.eager)
        return reached

    def _with_effects(self, needed: dict[Piece, None]) -> dict[Piece, None]:
        """Add what fills in something needed, such as `TABLE[key] = ...`."""
        for file in dict.fromkeys(piece.file for piece in needed):
            for piece in file.pieces:
                if piece not in needed and self._has_effect(piece):
                    reached = self._reach([piece])
                    found = (target for _, target in self._resolver.targets(piece))
                    if not needed.keys().isdisjoint(reached):
                        if not file.is_bundled or not self._resolver.missing(found):
                            needed |= reached
        return needed

    def _has_effect(self, piece: Piece) -> bool:
        decorators = getattr(piece.node, "decorator_list", ())
        uses = ((piece.file, r) for d in decorators for r in piece.file.references(d))
        is_registered = bool(self._pieces(self._targets(uses)))
        return is_registered or not piece.names or isinstance(piece.node, ast.For)

    def _in_order(self, files: Iterable[HookFile]) -> list[HookFile]:
        """Each file after those that it imports, as Python would run them."""
        ordered: list[HookFile] = []
        entered: set[HookFile] = set()

        def enter(file: HookFile) -> None:
            if file not in entered and not file.is_support:
                entered.add(file)
                for link in filter(None, file.imports.links.values()):
                    if isinstance(link[0], Path):
                        enter(self._resolver.symbols.file(link[0]))
                ordered.append(file)

        for file in sorted(files, key=lambda file: not file.is_bundled):
            enter(file)
        return ordered

    def _early(self, pieces: Sequence[Piece]) -> dict[Piece, None]:
        """What has to run before the classes."""
        eager = (use for use in self._uses if use[1].eager)
        early = self._reach(self._pieces(self._targets(eager)), at_import=True)
        last_class = {hook.file: hook.node.lineno for hook in self._classes}
        # A statement such as `TABLE[key] = ...` may fill what a class below it reads.
        for piece in pieces:
            if piece.node.lineno < last_class.get(piece.file, 0):
                found = (t for r, t in self._resolver.targets(piece) if r.eager)
                if not early.keys().isdisjoint(self._pieces(found)):
                    early |= self._reach([piece], at_import=True)
        return early

    def _imports(self, uses: Sequence[Use], asked: list[Target | None]) -> list[Import]:
        imports = [
            self._names.import_of(target)
            for target in dict.fromkeys([*self._targets(uses), *asked])
            if isinstance(target, Import)
            or (isinstance(target, Symbol) and target.file.is_support)
        ]
        # `import a.b` and `import a.c` bind one name, and both are needed.
        for file, name in dict.fromkeys((f, r.name) for f, r in uses if not r.owner):
            imports += filter(_is_submodule, file.imports.kept.get(name, ()))
        stock = {item.binding: item for item in STOCK}
        return [
            stock.get(i.binding, i) if i.name else i for i in dict.fromkeys(imports)
        ]

    def _generated(self, uses: Iterable[Use]) -> dict[str, Place]:
        """The module's generated names that are used at import, and where."""
        return {
            target.name: file.source.place(reference.node)
            for file, reference in uses
            if reference.eager
            and isinstance(target := self._resolver.resolve(file, reference), Generated)
            and target.module == self._resolver.module
        }

    def _refuse_clashes(self, pieces: Sequence[Piece], used: Collection[str]) -> None:
        stock = {*BUILTINS, *(item.binding for item in STOCK)}
        of_hooks = {reference.name for _, reference in self._uses}
        relied_on = (stock.intersection(used) - of_hooks) | {"ir"}
        for piece in pieces:
            for name in piece.names:
                symbol = Symbol(piece.file, name)
                refuse_twice(name, symbol.pieces)
                if piece.file.is_bundled or name.startswith("_"):
                    continue
                others = self._pieces(self._resolver.of_user.get(name, ()))
                imported = {_guarded_import(other, name) for other in others}
                if len(imported) > 1 or None in imported:
                    refuse_twice(name, others)
                if name in self._resolver.generated:
                    raise error(
                        f"'{name}' is defined twice: tdgen generates it too",
                        piece.place,
                    )
                if name in relied_on and not isinstance(piece.node, ast.If | ast.Try):
                    message = f"'{name}' is defined twice: the generated code uses it"
                    raise error(message, piece.place)


def refuse_twice(name: str, pieces: Sequence[Piece]) -> None:
    pieces = list(dict.fromkeys(pieces))
    for first, second in zip(pieces, pieces[1:], strict=False):
        if first.file is not second.file or _redefines(first.node, second.node):
            note = Note("the other definition is here", first.place)
            raise error(f"'{name}' is defined twice", second.place, note)


def _redefines(first: ast.stmt, second: ast.stmt) -> bool:
    """Overloads, setters and reassigned variables repeat a name on purpose."""
    return any(
        isinstance(node, ast.FunctionDef | ast.ClassDef) for node in (first, second)
    ) and not any(getattr(node, "decorator_list", None) for node in (first, second))


def _guarded_import(piece: Piece, name: str) -> Import | None:
    """What an `if` or a `try` imports by this name. Several files may do the same."""
    found = (item for node in statements(piece.node) for item in imported_by(node))
    return next((item for item in found if item.binding == name), None)


def _is_submodule(item: Import) -> bool:
    return "." in item.module and not item.name and not item.alias
