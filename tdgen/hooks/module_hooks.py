"""The hooks of one generated module: what lowering asks of them, and their text."""

from __future__ import annotations

import ast
import textwrap
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from tdgen.diagnostics import Diagnostic
from tdgen.hooks.canonicalizers import rules_by_name
from tdgen.hooks.files import HookClass, HookFile, Piece
from tdgen.hooks.fitting import fitting_classes
from tdgen.hooks.fragments import Fragment, TopLevel
from tdgen.hooks.naming import INDENT, Names
from tdgen.hooks.resolution import Resolver
from tdgen.hooks.source import Edit
from tdgen.hooks.symbols import Symbol, Symbols, classes_of
from tdgen.hooks.top_level import TopLevelMerge, refuse_twice
from tdgen.ods.model import Home
from tdgen.pysource.trees import statements


def generated_twin(member: str) -> str:
    """The name of a generated member that a hook replaces and calls by `super()`."""
    return f"_generated_{member.strip('_')}"


class ModuleHooks:
    """A user's hook takes the place of a bundled one of the same name."""

    def __init__(
        self,
        home: Home,
        user_files: Mapping[HookFile, bool],
        user_classes: Sequence[HookClass],
        symbols: Symbols,
    ) -> None:
        """`user_files` says of each whether it is beside the dialect's own contents."""
        self._user_files = user_files
        self._resolver = Resolver(home, user_files, bool(user_classes), symbols)
        self._names = Names(self._resolver)
        self.misfits: list[Diagnostic] = []  # bundled hooks that stay away
        items = {item.python_name: item for item in classes_of(home)}
        replaced = {
            (h.name, n) for h in user_classes for p in h.members for n in p.names
        }
        self._classes: dict[str, list[HookClass]] = {}
        self._members: dict[str, dict[str, list[Piece]]] = {}
        for hook in fitting_classes(self._resolver, items, self.misfits):
            members = hook.members
            kept = [
                p
                for p in members
                if replaced.isdisjoint((hook.name, n) for n in p.names)
            ]
            self._add(replace(hook, members=kept))
        for hook in user_classes:
            self._add(hook)
        self._of_bases: dict[str, dict[str, ast.stmt]] = {}

    def _add(self, hook: HookClass) -> None:
        self._classes.setdefault(hook.name, []).append(hook)
        members = self._members.setdefault(hook.name, {})
        for piece in hook.members:
            for name in piece.names:
                members.setdefault(name, []).append(piece)
                refuse_twice(name, members[name])

    def has_function(self, name: str) -> bool:
        return self._resolver.function(name) is not None

    def is_repeatable(self, directive: str) -> bool:
        """Whether the function that parses a directive runs bundled code alone."""
        target = self._resolver.function(directive)
        is_bundled = isinstance(target, Symbol) and target.file.is_bundled
        return is_bundled and not self._resolver.is_overridden

    def global_names(self) -> set[str]:
        """The names that hooks have, or may get, at the top level of the module."""
        return self._resolver.global_names

    def reserve(self, name: str) -> None:
        """Keep helpers of hooks off a name that the generated code defines."""
        self._names.reserve(name)

    def takes_keyword(self, function: str, name: str) -> bool:
        """Whether a hook function has this keyword-only parameter."""
        target = self._resolver.function(function)
        return any(
            parameter.arg == name
            for piece in (target.pieces if isinstance(target, Symbol) else ())
            if isinstance(piece.node, ast.FunctionDef)
            for parameter in piece.node.args.kwonlyargs
        )

    def members(self, class_name: str) -> frozenset[str]:
        """What hooks give the class, in its body or through a helper base."""
        names = {*self.own_members(class_name), *self._inherited(class_name)}
        return frozenset(names - {"__slots__"})

    def inherited(self, class_name: str) -> tuple[Fragment, ...]:
        """The constructor and parser that helper bases give, for the reference pages."""
        nodes = self._inherited(class_name)
        return tuple(
            Fragment((name,), textwrap.indent(ast.unparse(nodes[name]), INDENT), "")
            for name in ("__init__", "__new__", "parse")
            if name in nodes
        )

    def _inherited(self, class_name: str) -> dict[str, ast.stmt]:
        if class_name not in self._of_bases:
            self._of_bases[class_name] = self._resolver.inherited(
                self._resolver.resolve(hook.file, reference)
                for hook in self._classes.get(class_name, ())
                for _, found in hook.bases
                for reference in found
            )
        return self._of_bases[class_name]

    def own_members(self, class_name: str) -> Mapping[str, list[Piece]]:
        return self._members.get(class_name, {})

    def is_property(self, class_name: str, member: str) -> bool:
        pieces = self.own_members(class_name).get(member)
        node = pieces[0].node if pieces else self._inherited(class_name).get(member)
        decorators = map(ast.unparse, getattr(node, "decorator_list", ()))
        return any(name.endswith("property") for name in decorators)

    def extends(self, class_name: str, member: str) -> bool:
        """Whether a hook calls this member of the generated class by `super()`."""
        return any(
            call.attr == member
            for piece in self._pieces(class_name)
            for call in _base_members(piece, class_name)
        )

    def keeps_state(self, class_name: str, known: Collection[str]) -> bool:
        """Whether a hook stores something on the instance, under another name."""
        members = self.own_members(class_name)
        for piece in self._pieces(class_name):
            if piece.mentions("cached_property"):
                return "__slots__" not in members
            for name in _stored_attributes(piece):
                setters = (p.node for p in members.get(name, ()))
                if not any(isinstance(node, ast.FunctionDef) for node in setters):
                    if name not in known:
                        return "__slots__" not in members
        return False

    def doc(self, class_name: str) -> str:
        hooks = self._classes.get(class_name, ())
        return "\n\n".join(
            filter(None, (ast.get_docstring(hook.node) for hook in hooks))
        )

    def bases(self, class_name: str) -> list[str]:
        texts = (
            hook.file.source.expression(base, self._names.edits(hook.file, found))
            for hook in self._classes.get(class_name, ())
            for base, found in hook.bases
        )
        return list(dict.fromkeys(texts))

    def fragments(self, class_name: str, twins: Collection[str] = ()) -> list[Fragment]:
        """The hooks' part of the class. `twins` are generated under their twin name."""
        fragments = []
        for hook in self._classes.get(class_name, ()):
            if comment := hook.file.source.comment_above(hook.node):
                text = "\n".join(INDENT + line for line in comment)
                fragments.append(Fragment((), text, hook.file.origin))
            for piece in hook.members:
                calls: list[Edit] = [*_twin_edits(piece, class_name, twins)]
                calls += rules_by_name(piece, self._resolver)
                fragments.append(self._names.fragment(piece, calls))
        return fragments

    def outside_classes(self, used: Collection[str]) -> TopLevel:
        """`used` are those of the global names that the classes mention."""
        classes = [hook for hooks in self._classes.values() for hook in hooks]
        merge = TopLevelMerge(self._resolver, self._names, classes)
        return merge.merge(used, self._user_files)

    def _pieces(self, class_name: str) -> Iterator[Piece]:
        return (p for hook in self._classes.get(class_name, ()) for p in hook.members)


def _stored_attributes(piece: Piece) -> Iterator[str]:
    """The names that a member assigns on `self`."""
    for node in statements(piece.node):
        targets = [*getattr(node, "targets", ()), getattr(node, "target", None)]
        for part in (
            part for target in filter(None, targets) for part in ast.walk(target)
        ):
            match part:
                case ast.Attribute(ast.Name(id="self"), name, ast.Store()):
                    yield name


def _base_members(piece: Piece, class_name: str) -> Iterator[ast.Attribute]:
    """Each `super().member`, or `toy.AddOp.member` in that member of `AddOp`."""
    bases = [r.node for r in piece.references if r.owner and r.name == class_name]
    for part in piece.attributes if bases or piece.mentions("super") else ():
        match part:
            case ast.Attribute(ast.Call(ast.Name("super"))):
                yield part
            case ast.Attribute(base, member) if base in bases and member in piece.names:
                yield part


def _twin_edits(
    piece: Piece, class_name: str, twins: Collection[str]
) -> Iterator[tuple[ast.Attribute, str]]:
    if twins and isinstance(piece.node, ast.FunctionDef):
        parameters = piece.node.args.posonlyargs + piece.node.args.args
        for call in _base_members(piece, class_name):
            if call.attr in twins and parameters:
                by_super = isinstance(call.value, ast.Call)
                owner = parameters[0].arg if by_super else class_name
                yield call, f"{owner}.{generated_twin(call.attr)}"
