"""The hooks of one generated module, and their text as it goes into it."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from tdgen.diagnostics import Note, Place, did_you_mean, error
from tdgen.hooks.files import HookClass, HookFile, Piece
from tdgen.hooks.fragments import Fragment, TopLevel
from tdgen.hooks.references import Reference, bound_names
from tdgen.hooks.source import Edit
from tdgen.ods.model import Dialect
from tdgen.pysource.imports import STOCK, sibling_alias


def generated_twin(member: str) -> str:
    """The name of a generated member that a hook replaces and calls by `super()`."""
    return f"_generated_{member.strip('_')}"


class ModuleHooks:
    """A user's hook takes the place of a bundled one of the same name."""

    def __init__(
        self,
        dialect: Dialect,
        files: Mapping[HookFile, bool],
        classes: Sequence[HookClass],
        names_by_module: Mapping[str, frozenset[str]],
    ) -> None:
        """`files` says of each whether it stands beside the dialect's own contents."""
        self._module = dialect.python_module
        self._files = files
        self._names_by_module = names_by_module
        self._top = _by_name(piece for file in files for piece in file.pieces)
        self._classes: dict[str, list[HookClass]] = {}
        for hook in classes:
            if not hook.file.is_bundled or self._is_whole(_all_references(hook)):
                self._classes.setdefault(hook.name, []).append(hook)
        self._members = {
            name: _by_name(piece for hook in hooks for piece in hook.members)
            for name, hooks in self._classes.items()
        }
        for members in self._members.values():
            for name in members:
                _refuse_twice(name, members[name])
        self.aliases: dict[str, str] = {}

    def has_function(self, name: str) -> bool:
        pieces = self._top.get(name, [])
        return bool(pieces) and all(
            not piece.file.is_bundled or self._is_whole(piece.references)
            for piece in pieces
        )

    def global_names(self) -> set[str]:
        """What the hook files define or import at their top level."""
        imported = (item.binding for file in self._files for item in file.imports)
        return {*self._top, *imported}

    def takes_keyword(self, function: str, name: str) -> bool:
        """Whether a hook function has this keyword-only parameter."""
        return any(
            parameter.arg == name
            for piece in self._top.get(function, [])
            if isinstance(piece.node, ast.FunctionDef)
            for parameter in piece.node.args.kwonlyargs
        )

    def members(self, class_name: str) -> frozenset[str]:
        """What hooks give the class, in its body or through a helper base."""
        names = set(self._members.get(class_name, ()))
        pending = [r for _, _, found in self._bases(class_name) for r in found]
        seen: set[Piece] = set()
        while pending:
            for piece in self._top.get(pending.pop().path[-1], []):
                if isinstance(piece.node, ast.ClassDef) and piece not in seen:
                    seen.add(piece)
                    names.update(n for s in piece.node.body for n in bound_names(s))
                    pending += (
                        r for r in piece.references if r.node in piece.node.bases
                    )
        return frozenset(names - {"__slots__"})

    def own_members(self, class_name: str) -> Mapping[str, list[Piece]]:
        return self._members.get(class_name, {})

    def extends(self, class_name: str, member: str) -> bool:
        """Whether a hook calls this member of the generated class by `super()`."""
        return any(
            call.attr == member
            for pieces in self.own_members(class_name).values()
            for piece in pieces
            for call in _base_members(piece, class_name)
        )

    def keeps_state(self, class_name: str, known: Collection[str]) -> bool:
        """Whether a hook stores something on the instance, under another name."""
        members = self.own_members(class_name)
        for piece in (piece for pieces in members.values() for piece in pieces):
            for node in ast.walk(piece.node):
                match node:
                    case ast.Attribute(ast.Name(id="self"), name, ast.Store()):
                        if name not in known and not _has_setter(members.get(name, [])):
                            return "__slots__" not in members
                    case ast.Name("cached_property") | ast.Attribute(
                        _, "cached_property"
                    ):
                        return "__slots__" not in members
        return False

    def doc(self, class_name: str) -> str:
        return "\n\n".join(hook.doc for hook in self._classes.get(class_name, []))

    def bases(self, class_name: str) -> list[str]:
        return [
            (
                self._target(hook.file, found[0])
                if found and found[0].in_package and found[0].node is base
                else ast.unparse(base)
            )
            for hook, base, found in self._bases(class_name)
        ]

    def body(self, class_name: str, twins: Collection[str] = ()) -> str:
        """The hooks' part of the class. `twins` are generated under their twin name."""
        members = self.own_members(class_name)
        texts = []
        for hook in self._classes.get(class_name, []):
            if hook.comment:
                texts.append("\n".join(f"    {line}" for line in hook.comment))
            for piece in hook.members:
                if all(piece in members[name] for name in piece.names):
                    edits = dict(self._edits(piece))
                    for call, twin in _twin_edits(piece, class_name, twins):
                        edits.pop(call.value, None)
                        edits[call] = twin
                    source, changes = hook.file.source, edits.items()
                    texts.append(source.text(piece.node, piece.span, changes, "    "))
        return "".join(f"\n{text}\n" for text in texts)

    def fragments(self, class_name: str, twins: Collection[str] = ()) -> list[Fragment]:
        text = self.body(class_name, twins).strip("\n")
        hooks = self._classes.get(class_name, [])
        return [Fragment((), text, hooks[0].file.path.name)] if text else []

    def outside_classes(self, used: Collection[str]) -> TopLevel:
        early, late = self.top_level(used)
        above, below = (
            [
                Fragment(
                    p.names,
                    self.text(p),
                    p.file.path.name,
                    isinstance(p.node, ast.Assign | ast.AnnAssign),
                )
                for p in pieces
            ]
            for pieces in (early, late)
        )
        read = {*used, *(r.path[-1] for p in early + late for r in p.references)}
        for name, alias in sorted(self.aliases.items()):
            below.append(Fragment((alias,), f"{alias} = {name}", "", True))
        files = self.files_used([*early, *late])
        imports = [i for file in files for i in file.imports if i.binding in read]
        paths = [str(file.path) for file in files]
        return TopLevel(imports, above, below, self.needed_at_import(early), paths)

    def top_level(self, used: Collection[str]) -> tuple[list[Piece], list[Piece]]:
        """What the module needs above its classes, and what can come after them.

        `used` are the names that the classes mention. The files of the user's own
        dialect go in whole; of the others, only what is used.
        """
        every = [piece for file in self._files for piece in file.pieces]
        whole = [p for p in every if self._files[p.file] and not p.file.is_bundled]
        needed = self._reachable(used, whole)
        self._refuse_shadows(needed, used)
        for piece in (piece for piece in every if piece in needed):
            for name in piece.names:
                _refuse_twice(name, self._top[name])
                if name in self._names_by_module[self._module]:
                    raise error(
                        f"'{name}' is defined twice: tdgen generates it too",
                        piece.place,
                    )
        eager = (
            reference.path[-1]
            for hooks in self._classes.values()
            for hook in hooks
            for reference in _all_references(hook)
            if reference.eager
        )
        early = self._reachable(eager, [], eager_only=True) & needed
        # A statement such as `TABLE[key] = ...` may fill what a class below it reads.
        for piece in whole:
            hooks = (hook for hook in piece.file.classes if hook.name in self._classes)
            if any(piece.node.lineno < hook.place.line for hook in hooks) and any(
                reference.eager
                and early.intersection(self._top.get(reference.path[-1], []))
                for reference in piece.references
            ):
                early |= self._reachable([], [piece], eager_only=True) & needed
        return (
            [piece for piece in every if piece in early],
            [piece for piece in every if piece in needed and piece not in early],
        )

    def needed_at_import(self, early: Iterable[Piece]) -> dict[str, Place]:
        """The module's names that hook classes and `early` use then, and where."""
        hooks = (hook for hooks in self._classes.values() for hook in hooks)
        return {
            reference.path[1]: piece.file.source.place(reference.node)
            for piece in (*early, *(piece for hook in hooks for piece in hook.members))
            for reference in piece.references
            if reference.eager and reference.in_package and self._is_here(reference)
        }

    def _refuse_shadows(self, pieces: Iterable[Piece], used: Collection[str]) -> None:
        """Refuse to rebind an import or a builtin that the generated code relies on."""
        of_hooks = {
            reference.path[-1]
            for hooks in self._classes.values()
            for hook in hooks
            for reference in _all_references(hook)
        }
        stock = {*dir(builtins), *(item.binding for item in STOCK)}
        taken = (stock.intersection(used) - of_hooks) | {"ir"}
        for piece in sorted(pieces, key=lambda piece: piece.node.lineno):
            if not isinstance(piece.node, ast.If | ast.Try):
                for name in sorted(taken.intersection(piece.names)):
                    message = f"'{name}' is defined twice: the generated code uses it"
                    raise error(message, piece.place)

    def text(self, piece: Piece) -> str:
        return piece.file.source.text(piece.node, piece.span, self._edits(piece))

    def files_used(self, pieces: Iterable[Piece]) -> list[HookFile]:
        used = {piece.file for piece in pieces}
        used |= {hook.file for hooks in self._classes.values() for hook in hooks}
        return [file for file in self._files if file in used]

    def _bases(
        self, class_name: str
    ) -> Iterator[tuple[HookClass, ast.expr, list[Reference]]]:
        for hook in self._classes.get(class_name, []):
            for base, found in hook.bases:
                yield hook, base, found

    def _reachable(
        self, names: Iterable[str], pieces: Iterable[Piece], eager_only: bool = False
    ) -> set[Piece]:
        pending = [*pieces, *(p for name in names for p in self._top.get(name, []))]
        reached = set()
        while pending:
            if (piece := pending.pop()) not in reached:
                reached.add(piece)
                # A function that is called at import runs its body then.
                lazy_too = not eager_only or isinstance(piece.node, ast.FunctionDef)
                for reference in piece.references:
                    if self._is_here(reference) and (lazy_too or reference.eager):
                        pending += self._top.get(reference.path[-1], [])
        return reached

    def _is_here(self, reference: Reference) -> bool:
        return not reference.in_package or reference.path[0] == self._module

    def _is_whole(self, references: Iterable[Reference]) -> bool:
        """Whether all that a bundled hook uses is there; an older MLIR lacks some."""
        found = list(references)
        names = [reference.path[-1] for reference in found if self._is_here(reference)]
        found += (r for piece in self._reachable(names, []) for r in piece.references)
        return all(
            reference.path[1] in self._names_by_module.get(reference.path[0], ())
            or (self._is_here(reference) and reference.path[1] in self._top)
            for reference in found
            if reference.in_package
        )

    def _edits(self, piece: Piece) -> list[Edit]:
        return [
            (reference.node, self._target(piece.file, reference))
            for reference in piece.references
            if reference.in_package
        ]

    def _target(self, file: HookFile, reference: Reference) -> str:
        module, name = reference.path
        if module not in self._names_by_module:
            raise error(
                f"no dialect of this run has the module '{module}'",
                file.source.place(reference.node),
                *did_you_mean(module, self._names_by_module),
            )
        if module != self._module:
            return f"{sibling_alias(module)}.{name}"
        known = self._names_by_module[module] | self._top.keys()
        if name not in known:
            raise error(
                f"module '{module}' has no '{name}'",
                file.source.place(reference.node),
                *did_you_mean(name, known),
            )
        if name in reference.locals:  # as in `constant = arith.constant(...)`
            return self.aliases.setdefault(name, f"_global_{name}")
        return name


def _all_references(hook: HookClass) -> list[Reference]:
    found = [reference for _, references in hook.bases for reference in references]
    return found + [r for piece in hook.members for r in piece.references]


def _by_name(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    table: dict[str, list[Piece]] = {}
    for piece in pieces:
        for name in dict.fromkeys(piece.names):
            table.setdefault(name, []).append(piece)
    return {
        name: [piece for piece in found if not piece.file.is_bundled] or found
        for name, found in table.items()
    }


def _refuse_twice(name: str, pieces: list[Piece]) -> None:
    for first, second in zip(pieces, pieces[1:], strict=False):
        if first.file is not second.file or _redefines(first.node, second.node):
            note = Note("the other definition is here", first.place)
            raise error(f"'{name}' is defined twice", second.place, note)


def _redefines(first: ast.stmt, second: ast.stmt) -> bool:
    """Overloads, setters and reassigned variables repeat a name on purpose."""
    return any(
        isinstance(node, ast.FunctionDef | ast.ClassDef) for node in (first, second)
    ) and not any(getattr(node, "decorator_list", None) for node in (first, second))


def _has_setter(pieces: list[Piece]) -> bool:
    return any(isinstance(piece.node, ast.FunctionDef) for piece in pieces)


def _base_members(piece: Piece, class_name: str) -> Iterator[ast.Attribute]:
    """Each `super().member`, or `toy.AddOp.member` in that member of `AddOp`."""
    bases = [
        r.node for r in piece.references if r.in_package and r.path[1] == class_name
    ]
    for part in ast.walk(piece.node):
        match part:
            case ast.Attribute(ast.Call(ast.Name("super"))):
                yield part
            case ast.Attribute(base, member) if base in bases and member in piece.names:
                yield part


def _twin_edits(
    piece: Piece, class_name: str, twins: Collection[str]
) -> Iterator[tuple[ast.Attribute, str]]:
    if isinstance(piece.node, ast.FunctionDef):
        parameters = piece.node.args.posonlyargs + piece.node.args.args
        for call in _base_members(piece, class_name):
            if call.attr in twins and parameters:
                by_super = isinstance(call.value, ast.Call)
                owner = parameters[0].arg if by_super else class_name
                yield call, f"{owner}.{generated_twin(call.attr)}"
