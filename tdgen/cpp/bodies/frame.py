"""The variables of the function that is being translated, and all that it runs."""

from __future__ import annotations

import builtins
import itertools
import re
from collections.abc import Iterable

from tdgen.cpp import class_tests, conversions, hierarchy, logic
from tdgen.cpp.bodies import usage
from tdgen.cpp.context import Context
from tdgen.cpp.syntax import tree
from tdgen.cpp.terms import (
    ATOM,
    CHANGES,
    COMPARISON,
    NOT,
    CppType,
    Gap,
    Term,
    Untranslatable,
)
from tdgen.ods.names import identifier, snake_case, unique
from tdgen.pysource import statements as py

_RESERVED = frozenset(
    "self cls ir math".split()
    + [name for name in vars(builtins) if name not in ("type", "input", "id", "map")]
)
_ANNOTATIONS = {
    "bool": "bool",
    "int": "int",
    "float": "float",
    "string": "str",
    "void": "None",
    "fold_result": "int | ir.Value | ir.Attribute",
    "callee": "ir.SymbolRefAttr | ir.Value",
    "use": "ir.Use",
    "named_attributes": "Mapping[str, ir.Attribute]",
    "affine_map": "ir.AffineMap",
    "region": "ir.Region",
    "block": "ir.Block",
    **{kind: f"ir.{cls}" for cls, kind in hierarchy.ROOTS.items()},
}
_TYPED = re.compile(
    r"(tuple|list|len|all|any|isinstance|ir\.[A-Z]\w+|ir\.cpp\.(cast|\w*signed))\("
)
_CONTAINERS = {"tuple": "tuple[{}, ...]", "list": "list[{}]", "": "Sequence[{}]"}


def annotation(kind: CppType, context: Context, nullable: bool = False) -> str:
    if kind.name == "range" and kind.element:
        item = annotation(kind.element, context, kind.element.optional)
        text = _CONTAINERS[kind.cls].format(item)
    elif kind.name == "pair" and kind.element and kind.second:
        parts = (
            annotation(k, context, k.optional) for k in (kind.element, kind.second)
        )
        text = f"tuple[{', '.join(parts)}]"
    elif (kind.entry or kind.cls) and kind.name in (*hierarchy.ROOTS.values(), "enum"):
        text = class_tests.python_class(kind, context).code
    elif kind.name in _ANNOTATIONS:
        text = _ANNOTATIONS[kind.name]
    else:
        raise Untranslatable(f"the type {kind.foreign or kind.name}")
    return f"{text} | None" if nullable else text


def is_untyped(term: Term) -> bool:
    """Whether mypy may know nothing of its type."""
    if (
        term.level in (NOT, COMPARISON)
        or _TYPED.match(term.code)
        and term.level == ATOM
    ):
        return False
    return conversions.has_untyped(term)


def may_be_null(kind: CppType) -> bool:
    return kind.optional or kind.name in conversions.NULLABLE


def forget(context: Context, names: Iterable[str] | None = None) -> Context:
    """Without what is known of those C++ variables, or else of all that can change."""
    if names is None:  # Only the class and presence of a variable outlast a call.
        stale = re.compile(r"[.(\[]| in ")
    else:
        codes = (context.variables[n].code for n in names if n in context.variables)
        stale = re.compile("|".join([r"(?!)", *(rf"\b{c}\b" for c in codes if c)]))
    facts = (
        f for f in context.facts if not stale.search(f if isinstance(f, str) else f[0])
    )
    return context._replace(facts=frozenset(facts))


class Frame:
    def __init__(self, body: tree.Block, result: CppType) -> None:
        self.result = result
        self.promised: Term | None = None  # the result of what the function overrides
        self.exit = py.Return()  # what ends it, if C++ returns nothing
        self.is_verifier = False
        self.assigned = usage.assigned(body)
        self.returned: list[Term] = []
        self.gaps: list[Gap] = []
        self.effects = 0
        self.changes = 0  # how many of the statements so far change the IR or a list
        self.own_lists: set[str] = set()  # No caller sees these change.
        self.tests: dict[str, Term] = {}  # of each `if`, by its code
        self._kinds: dict[str, str] = {}

    def code(self, term: Term) -> str:
        """The code of a term that the function runs."""
        if not term.code:
            raise Untranslatable
        self.gaps += (gap for gap in term.gaps if gap not in self.gaps)
        is_private = re.split(r"[.\[]", term.code)[0] in self.own_lists
        self.effects |= term.effects & ~(CHANGES * is_private)
        self.changes += bool(term.effects & CHANGES)
        return term.code

    def test(self, term: Term) -> str:
        """The code of a term that an `if` tests."""
        self.tests[term.code] = term
        return self.code(term)

    def add(self, name: str, slot: Term, context: Context) -> tuple[Term, Context]:
        """A new variable. Python has no blocks, so only counters share a name."""
        plain = identifier(snake_case(name)).lstrip("_") or "unused"
        plain = unique(identifier(plain), _RESERVED)
        code = next(
            code
            for code in itertools.chain(
                [plain], (f"{plain}{n}" for n in itertools.count(2))
            )
            if code not in context.taken and not context.names.has_function(code)
            if code not in self._kinds or self._kinds[code] == slot.kind.name == "int"
        )
        self._kinds[code] = slot.kind.name
        variable = slot._replace(code=code)
        context = context.bind(name, variable)._replace(taken=context.taken | {code})
        return variable, forget(context, [name])


def learn(context: Context, variable: Term, value: Term) -> Context:
    """A variable that may be null is not, right after it got such a value."""
    if variable.nullable and not value.nullable:
        return context.given(True, logic.is_present(variable))
    return context
