"""`isa`, `cast` and `dyn_cast`, and the tests for traits."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from tdgen.cpp import conversions, hierarchy, logic, operators
from tdgen.cpp.context import CallSite, Context
from tdgen.cpp.hook_calls import function_name, hook_function
from tdgen.cpp.integers import integer
from tdgen.cpp.logic import FALSE, TRUE
from tdgen.cpp.lookup import builtin, kind_of_entry, unqualified
from tdgen.cpp.terms import (
    ATOM,
    BOOL,
    HOOKED,
    INT64,
    PARTIAL,
    STRING,
    TYPE,
    UNKNOWN,
    UNSURE,
    CppType,
    Gap,
    Term,
    Untranslatable,
    attribute,
    call,
    literal,
    retyped,
    string,
)
from tdgen.ods.catalog import Entry, own_base
from tdgen.ods.model import Definition, Enum

# Interfaces of MLIR's own, which a dialect may name without including their files.
_BUILTIN_INTERFACES = frozenset(
    """MemRefElementTypeInterface MemRefLayoutAttrInterface VectorElementTypeInterface
    PtrLikeTypeInterface FunctionOpInterface SymbolOpInterface CallOpInterface
    CallableOpInterface LoopLikeOpInterface RegionBranchOpInterface""".split()
)
_LEADING_CAST = re.compile(r"ir\.cpp\.cast\(([\w.]+), ([\w.]+)\)")


class Promised(NamedTuple):
    """The form of a type whose class is known to C++ without a cast."""

    kind: CppType


def type_of(value: Term) -> Term:
    """`getType()`, which for a `TypedValue` has the class that its constraint names."""
    type, kind = attribute(value, "type", builtin("Type")), value.kind.element
    return type._replace(form=Promised(kind)) if kind and kind.name == "type" else type


def signless_integer(width: int) -> Term:
    code = f"ir.i{width}" if width in (1, 8, 16, 32, 64) else f"ir.IntegerType({width})"
    return literal(code, CppType("type", "IntegerType"))


def is_builtin(term: Term, name: str) -> Term:
    """Whether the term is of a class of the builtin dialect."""
    if name in hierarchy.CONSTANT_TYPES:
        return logic.compare(term, "is", literal(hierarchy.CONSTANT_TYPES[name], TYPE))
    if name in hierarchy.ROOTS and term.kind.name == hierarchy.ROOTS[name]:
        return conversions.has_value(term) if term.nullable else TRUE
    if name == "ShapedType":  # A type that only C++ declares may be one too.
        test = call("ir.cpp.is_shaped", BOOL, term, effects=PARTIAL)
        return test._replace(form=logic.Guard(term, "ir.ShapedType"))
    test = logic.is_instance(term, f"ir.{hierarchy.REFINEMENTS.get(name, name)}")
    if name in ("FixedVectorType", "ScalableVectorType"):
        scalable = attribute(term, "is_scalable", BOOL)
        is_fixed = name == "FixedVectorType"
        return logic.conjunction(test, logic.negate(scalable) if is_fixed else scalable)
    if name == "SplatElementsAttr":
        return logic.conjunction(test, attribute(term, "is_splat", BOOL))
    return test


def is_a(term: Term, kind: CppType, context: Context) -> Term:
    """Whether the term is of that class. A null is of none."""
    term = _unmixed(term)
    if term.kind.name == "dialect":
        entry = context.names.find(kind.foreign, context.namespace)
        if entry is None:
            raise Untranslatable
        return logic.compare(term, "==", string(entry.dialect.name))
    if kind.name == term.kind.name == "value" and kind.element:  # a `TypedValue`
        test = conversions.has_value(term)
        value = conversions.present(term, context.given(True, test))
        return logic.conjunction(test, is_a(type_of(value), kind.element, context))
    item = kind.entry.item if kind.entry else None
    if isinstance(item, Enum):
        return _is_enum_attribute(term, kind, item)
    if kind.cls or not (item or kind.foreign):
        if not hierarchy.root_of(kind.cls):
            raise Untranslatable
        return logic.assume(context.facts, is_builtin(term, kind.cls))
    cpp_name = item.cpp_name if item else kind.foreign
    cpp_name = kind.interface.cpp_name if kind.interface else cpp_name
    hook = function_name(cpp_name, context, "isa_")
    is_by_text = isinstance(item, Definition) and not item.mnemonic
    if (not item or is_by_text) and context.names.has_function(hook):
        is_plain = conversions.is_narrowable(term) or not term.nullable
        given = term if is_plain else call("ir.cpp.untyped", term.kind, term)
        test = hook_function(hook, cpp_name, [given._replace(nullable=False)], context)
        return _unless_null(term, retyped(test, BOOL))
    if kind.entry:
        cls = context.names.reference(kind.entry)
        if is_by_text:
            return call("ir.cpp.isa", BOOL, term, literal(cls), effects=HOOKED)
        return logic.is_instance(term, cls)
    if kind.interface or unqualified(cpp_name) in _BUILTIN_INTERFACES:
        test = has_trait(term, cpp_name)
        homes = context.names.homes_of(kind.interface) if kind.interface else None
        if homes is not None:
            # C++ may attach it to the classes of other dialects, as an external model.
            dialect = call("ir.cpp.dialect_name", STRING, term)
            is_home = logic.one_of("==", dialect, map(string, homes))
            unknown = _gap(term, cpp_name, hook)
            if context.in_body:  # A method still serves for the classes that are known.
                unknown = unknown._replace(gaps=())
            doubt = logic.conjunction(logic.negate(is_home), unknown)
            if kind.interface and kind.interface.has_class_of:
                test = logic.conjunction(test, _gap(term, cpp_name, hook))
            return logic.disjunction(test, _unless_null(term, doubt))
        is_symbol = unqualified(cpp_name) == "SymbolOpInterface"
        if not kind.interface or not kind.interface.has_class_of or is_symbol:
            return test
        return logic.conjunction(test, _gap(term, cpp_name, hook))
    if derived := context.names.catalog.derived_from(cpp_name, context.namespace):
        return _is_derived(term, derived, _gap(term, cpp_name, hook), context)
    return _unless_null(term, _gap(term, cpp_name, hook))


def _is_derived(term: Term, derived: list[Entry], gap: Term, context: Context) -> Term:
    """Whether the term is of the C++ class that all of `derived` have as their base."""

    def is_one_of(entries: list[Entry]) -> Term:
        classes = (literal(context.names.reference(entry)) for entry in entries)
        # A dialect that reads its own text may have subclasses that no def declares.
        tests = (
            (
                logic.is_instance(term, cls.code)
                if _is_listed_in_full(entry)
                else call("ir.cpp.isa", BOOL, term, cls, effects=HOOKED)
            )
            for entry, cls in zip(entries, classes, strict=True)
        )
        return logic.junction("or", tests)

    dialect, items = derived[0].dialect, [entry.item for entry in derived]
    # Only C++ knows whether another base of the dialect derives from this one.
    cousins = [
        entry
        for entry in (Entry(dialect, item) for item in dialect.definitions)
        if own_base(entry) and entry.item not in items
        if kind_of_entry(entry).name == kind_of_entry(derived[0]).name
    ]
    if not cousins:
        return is_one_of(derived)
    doubt = logic.conjunction(is_one_of(cousins), gap)
    return logic.disjunction(is_one_of(derived), doubt)


def _is_listed_in_full(entry: Entry) -> bool:
    if kind_of_entry(entry).name == "type":
        return entry.dialect.declares_all_types
    return entry.dialect.declares_all_attributes


def _unless_null(term: Term, test: Term) -> Term:
    return (
        logic.conjunction(conversions.has_value(term), test) if term.nullable else test
    )


def _gap(term: Term, cpp_name: str, hook: str) -> Term:
    parameter = {"type": "type: ir.Type", "attribute": "attribute: ir.Attribute"}.get(
        term.kind.name, "op: ir.Operation" if term.kind.name == "op" else "value"
    )
    return logic.undecided(Gap(f"isa<{cpp_name}>", f"def {hook}({parameter}) -> bool"))


def _is_enum_attribute(term: Term, kind: CppType, enum: Enum) -> Term:
    if kind.name != "attribute":
        raise Untranslatable
    test = is_builtin(term, kind.cls)
    if enum.is_string:
        spellings = (string(case.spelling) for case in enum.cases)
        is_case = logic.one_of("==", attribute(term, "value", BOOL), spellings)
        return logic.conjunction(test, is_case)
    number = attribute(term, "unsigned_value", INT64)
    if enum.is_flags:
        mask = 0
        for case in enum.cases:
            mask |= case.value
        strays = number._replace(code=f"{number.code} & ~{mask}", level=5)
        is_case = logic.compare(strays, "==", integer(0))
    else:
        width = CppType("int", bits=enum.width)
        numbers = (integer(case.value, width) for case in enum.cases)
        is_case = logic.one_of("==", number, numbers)
    type = attribute(term, "type", TYPE)
    has_type = logic.compare(type, "is", signless_integer(enum.width))
    return logic.conjunction(test, has_type, is_case)


def has_trait(term: Term, cpp_name: str) -> Term:
    name = unqualified(cpp_name).removeprefix("OpTrait::")
    return call("ir.cpp.has_trait", BOOL, term, string(name), effects=HOOKED)


def python_class(kind: CppType, context: Context) -> Term:
    if kind.entry and not kind.cls:
        return literal(context.names.reference(kind.entry), CppType("class"))
    if not hierarchy.root_of(kind.cls):
        raise Untranslatable
    name = hierarchy.REFINEMENTS.get(kind.cls, kind.cls)
    return literal(f"ir.{name}", CppType("class"))


def leading_cast(term: Term) -> Term | None:
    """The checked cast with which the term's evaluation starts, as a test."""
    match = _LEADING_CAST.match(term.code)
    if match is None or term.level != ATOM:
        return None
    test = Term(f"ir.cpp.casts({match[1]}, {match[2]})", BOOL, effects=PARTIAL)
    return test._replace(form=logic.Guard(Term(match[1], UNKNOWN), match[2]))


def cast(term: Term, kind: CppType, context: Context) -> Term:
    if term.kind.name not in (
        *hierarchy.ROOTS.values(),
        "fold_result",
        "callee",
        "unknown",
        "null",
    ):
        raise Untranslatable
    _refuse_number(term, kind)
    if kind.name == "unknown":
        kind = kind._replace(name=term.kind.name)
    term = conversions.present(term, context)._replace(form=None)
    if term.kind == kind or (
        kind.cls in hierarchy.ROOTS and term.kind.name == kind.name
    ):
        return retyped(term, kind)
    this = context.this
    if this and this.kind.entry and term.code == this.code:
        own = context.names.catalog.interfaces_of(this.kind.entry.item)
        is_own = kind.interface in (*own, this.kind.entry.item) and context.in_body
        if is_own or kind.entry is this.kind.entry:
            return this
    if kind.name == term.kind.name == "value" and kind.element:
        return retyped(term, kind)  # Its type is cast where it is used.
    if kind.foreign:  # The hooks that take it from here see the value as it is.
        return retyped(term, kind)
    cls = python_class(kind, context).code
    if conversions.is_narrowable(term) and (
        logic.is_known_instance(context.facts, term, cls)
        or (not term.kind.entry and hierarchy.is_subclass(f"ir.{term.kind.cls}", cls))
    ):
        return retyped(term, kind)
    return call("ir.cpp.cast", kind, term, literal(cls), effects=PARTIAL)


def _unmixed(term: Term) -> Term:
    """An `OpFoldResult` as the attribute or the value that C++ holds."""
    if term.kind.name != "fold_result":
        return term
    held = call("ir.cpp.unmixed", CppType("callee"), term)
    return held._replace(nullable=term.nullable)


def _refuse_number(term: Term, kind: CppType) -> None:
    if term.kind.name == "fold_result" and kind.name != "value":
        raise Untranslatable("the attribute of an OpFoldResult")


def dynamic_cast(term: Term, kind: CppType, context: Context) -> Term:
    _refuse_number(term, kind)
    if kind.name == "unknown":
        kind = kind._replace(name=term.kind.name)
    test = is_a(term, kind, context)
    value = term._replace(kind=kind, nullable=False, form=None)
    if test is TRUE:
        return value
    result = call("ir.cpp.only_if", kind, test, term)
    plain = test.code.removeprefix(f"isinstance({term.code}, ")
    if context.in_body and re.fullmatch(r"[\w.]+\)", plain):
        result = call("ir.cpp.dyn_cast", kind, term, literal(plain[:-1]))
    return result._replace(nullable=True, form=conversions.Narrowed(test, value))


def as_promised(term: Term, kind: CppType, context: Context) -> Term:
    """The term with the cast that Python needs where C++ knows its class."""
    is_class = kind.name == "type" and not kind.foreign and kind.cls != "Type"
    if isinstance(term.form, Promised) and is_class:
        return cast(term, kind._replace(optional=False), context)
    return term


def passed(term: Term, slot: Term, context: Context) -> Term:
    """The term as a value for a typed parameter, variable or result."""
    kind = slot.kind
    term = as_promised(term, kind, context)
    if kind.cls == "list" and term.kind.cls != "list":
        raise Untranslatable
    term = conversions.convert(term, kind, context)
    return term if slot.nullable else conversions.present(term, context)


def _isa(term: Term, site: CallSite) -> Term:
    kinds = [site.context.kind_of(node) for node in site.template]
    return logic.junction("or", (is_a(term, kind, site.context) for kind in kinds))


def _cast_if_present(term: Term, site: CallSite) -> Term:
    test = conversions.has_value(term) if term.nullable else TRUE
    kind = site.template_kind()
    result = cast(term, kind, site.context.given(True, test))
    return operators.choose(
        test, result, conversions.zero(kind, site.context), site.context
    )


def _has_trait(term: Term, site: CallSite) -> Term:
    if site.template[0].template:
        raise Untranslatable
    return has_trait(term, site.template[0].path)


def _has_promise(term: Term, site: CallSite) -> Term:
    """A dialect promises in its C++ what its `.td` does not declare."""
    kind = site.template_kind()
    test = is_a(term, kind, site.context)
    hook = function_name(kind.foreign, site.context, "isa_")
    if site.context.names.has_function(hook) or test.effects & UNSURE or test is FALSE:
        return test
    return logic.disjunction(test, _gap(term, kind.foreign, hook))


def _isa_or_alias(term: Term, site: CallSite) -> Term:
    may_be_alias = logic.is_instance(term, "ir.DialectType", "ir.OpaqueType")
    hook = "def type_isa(type: ir.Type, *classes: type) -> bool"
    unknown = logic.undecided(Gap("type_isa<>() of an alias", hook))
    return logic.disjunction(_isa(term, site), logic.conjunction(may_be_alias, unknown))


def _dyn_cast(term: Term, site: CallSite) -> Term:
    return dynamic_cast(term, site.template_kind(), site.context)


# Each is a function of LLVM today, and was a member of types and attributes once.
RULES: dict[str, Callable[[Term, CallSite], Term]] = {
    "isa<T...>(); isa_and_nonnull<T...>(); isa_and_present<T...>()": _isa,
    "cast<T>()": lambda term, site: cast(term, site.template_kind(), site.context),
    "cast_or_null<T>(); cast_if_present<T>()": _cast_if_present,
    "dyn_cast<T>(); dyn_cast_or_null<T>(); dyn_cast_if_present<T>()": _dyn_cast,
    "hasTrait<T>()": _has_trait,
    "hasPromiseOrImplementsInterface<T>()": _has_promise,
}
NAMES = frozenset(re.findall(r"(\w+)<", " ".join(RULES)))

# CIRCT's casts, which also see through the types that its dialects use as aliases.
ALIAS_RULES = {"type_isa<T...>()": _isa_or_alias, "type_cast<T>()": RULES["cast<T>()"]}
PREDICATE_RULES = {"IsaPred<T...>()": _isa, "CastTo<T>()": RULES["cast<T>()"]}
