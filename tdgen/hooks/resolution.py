"""What the names of hooks mean within one generated module."""

from __future__ import annotations

import ast
import functools
from collections.abc import Iterable, Iterator, Sequence

from tdgen.hooks import bundled
from tdgen.hooks.declarations import function_stem, implied_function, may_concern
from tdgen.hooks.files import HookFile, Piece
from tdgen.hooks.references import Owner, Reference, bound_names
from tdgen.hooks.symbols import Generated, Symbol, Symbols, Target
from tdgen.ods.model import Dialect, Home


class Resolver:
    """A user's hook comes first, then the dialect's own, then those of its includes."""

    def __init__(
        self,
        home: Home,
        user_files: Iterable[HookFile],
        has_user_classes: bool,
        symbols: Symbols,
    ) -> None:
        self.module = home.python_module
        self.symbols = symbols
        self.generated = symbols.generated[self.module]
        self.of_user: dict[str, list[Target]] = {}
        for file in user_files:
            for name in (*file.definitions, *file.imports.passed_on):
                if (target := symbols.lookup(file, name)) is not None:
                    self.of_user.setdefault(name, []).append(target)
        if not isinstance(home, Dialect):  # A function may take the place of a rule.
            self.generated -= self.of_user.keys() & {r.python_name for r in home.rules}
        is_upstream = self.module in symbols.upstream
        self.own = bundled.listings(self.module) if is_upstream else ()
        self._included = bundled.included_homes(home)
        theirs = (item for each in self._included for item in bundled.listings(each))
        self.offers: dict[str, list[bundled.Listing]] = {}
        for listing in (*self.own, *(item for item in theirs if item.is_exported)):
            for name in listing.names:
                if not name.startswith("_") and name not in self.generated:
                    self.offers.setdefault(name, []).append(listing)
        self.global_names = set(self.offers)  # It grows as more are found or named.
        # Any bundled hook may then reach the user's code, for which no mark vouches.
        self.is_overridden = has_user_classes or any(
            name in self.offers for name in self.of_user
        )
        self._functions: dict[str, Target | None] = {}
        self._resolved: dict[tuple[HookFile, Owner | None, str], Target | None] = {}
        self._whole: set[Piece] = set()

    def function(self, name: str) -> Target | None:
        """What generated code gets by this name."""
        if name not in self._functions:
            usable = (t for t in self._candidates(name) if self.is_usable(t))
            self._functions[name] = next(usable, None)
            if self._functions[name] is not None:
                self.global_names.add(name)
        return self._functions[name]

    def resolve(self, file: HookFile, reference: Reference) -> Target | None:
        """None for a builtin, or for a name that nothing defines."""
        key = file, reference.owner, reference.name
        if key not in self._resolved:
            self._resolved[key] = self._resolve(file, reference)
        return self._resolved[key]

    def _resolve(self, file: HookFile, reference: Reference) -> Target | None:
        target, name = self.symbols.referent(file, reference), reference.name
        if isinstance(target, Generated) and target.module in ("", self.module):
            if target.name not in self.generated:
                target = next(self._candidates(target.name), target)
            return self._at_home(target)
        if target is None and not file.is_bundled and name not in self.generated:
            target = next(self._candidates(name), None)
        elif isinstance(target, Symbol) and target.file.is_bundled:
            if target.name in self.offers and target.name in self.of_user:
                target = self.of_user[target.name][0]
        return target and self._at_home(target)

    def as_merged(self, piece: Piece) -> Piece:
        return piece.unmarked if self.is_overridden and piece.file.is_bundled else piece

    def targets(self, piece: Piece) -> Iterator[tuple[Reference, Target]]:
        for reference in self.as_merged(piece).references:
            if (target := self.resolve(piece.file, reference)) is not None:
                yield reference, target

    def is_usable(self, target: Target) -> bool:
        if isinstance(target, Symbol) and target.file.is_bundled:
            return not self.missing([target])
        return True

    def missing(self, targets: Iterable[Target | None]) -> Generated | None:
        """Something that bundled hooks use and this run lacks, as with an older MLIR."""
        pending, reached = list(targets), set()
        while pending:
            target = pending.pop()
            if isinstance(target, Generated):
                if target.name in self.symbols.generated.get(target.module, ()):
                    continue
                if not (added := self.symbols.added_to(target.module).get(target.name)):
                    return target
                target = added
            if isinstance(target, Symbol) and not target.file.is_support:
                for piece in target.pieces if target.file.is_bundled else ():
                    if piece not in reached and piece not in self._whole:
                        reached.add(piece)
                        pending += (inner for _, inner in self.targets(piece))
        self._whole |= reached
        return None

    def inherited(self, bases: Iterable[Target | None]) -> dict[str, ast.stmt]:
        """The members of the classes among `bases` that hooks or support code define."""
        members: dict[str, ast.stmt] = {}
        pending = list(bases)
        for base in pending:
            if isinstance(base, Generated):
                base = self.symbols.added_to(base.module).get(base.name)
            for piece in base.pieces if isinstance(base, Symbol) else ():
                if isinstance(node := piece.node, ast.ClassDef):
                    own = {name: s for s in node.body for name in bound_names(s)}
                    members = own | members
                    found = (
                        r for part in node.bases for r in piece.file.references(part)
                    )
                    above = [self.resolve(piece.file, r) for r in found]
                    pending += [target for target in above if target not in pending]
        return members

    def _at_home(self, target: Target) -> Target:
        """A declared class exists once, and gives way to one that the `.td` defines."""
        if isinstance(target, Generated):
            return Generated(target.module or self.module, target.name)
        if isinstance(target, Symbol) and (home := self.symbols.home(target)):
            if home != self.module or target.name in self.generated:
                return Generated(home, target.name)
        return target

    def _candidates(self, name: str) -> Iterator[Target]:
        yield from self.of_user.get(name, ())
        for listing in self.offers.get(name, ()):
            target = self.symbols.lookup(self.symbols.file(listing.path), name)
            if target is not None and not isinstance(target, Generated):
                yield target
        for stem, module in self._declared_stems:
            if may_concern(name, stem):
                yield from self._implied(name, stem, module)

    @functools.cached_property
    def _declared_stems(self) -> Sequence[tuple[str, str]]:
        declared = self.symbols.user_declarations.items()
        names = [(s.file.cpp_names[s.name], module) for s, module in declared]
        for module in filter(self.symbols.upstream.__contains__, self._included):
            names += (
                (n, module) for it in bundled.listings(module) for n in it.cpp_names
            )
        return [(function_stem(cpp_name), module) for cpp_name, module in names]

    def _implied(self, function: str, stem: str, module: str) -> Iterator[Symbol]:
        for name, symbol in self.symbols.added_to(module).items():
            if function_stem(symbol.file.cpp_names.get(name, "")) == stem:
                members = self.inherited([symbol])
                if text := implied_function(function, stem, module, name, members):
                    file = HookFile(symbol.file.path, self.symbols.around, text)
                    yield Symbol(file, function)
