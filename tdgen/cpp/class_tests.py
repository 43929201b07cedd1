"""Whether a value is of a class or has a trait: `isa` and `hasTrait`."""

from __future__ import annotations

from typing import NamedTuple

from tdgen.cpp import conversions, hierarchy, logic
from tdgen.cpp.context import Context
from tdgen.cpp.hook_calls import function_name, hook_function
from tdgen.cpp.integers import integer
from tdgen.cpp.logic import TRUE
from tdgen.cpp.lookup import builtin, kind_of_entry, unqualified
from tdgen.cpp.terms import (
    BOOL,
    HOOKED,
    INT64,
    PARTIAL,
    STRING,
    TYPE,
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
            unknown = unknown_class(term, cpp_name, hook)
            if context.in_body:  # A method still serves for the classes that are known.
                unknown = unknown._replace(gaps=())
            doubt = logic.conjunction(logic.negate(is_home), unknown)
            if kind.interface and kind.interface.has_class_of:
                test = logic.conjunction(test, unknown_class(term, cpp_name, hook))
            return logic.disjunction(test, _unless_null(term, doubt))
        is_symbol = unqualified(cpp_name) == "SymbolOpInterface"
        if not kind.interface or not kind.interface.has_class_of or is_symbol:
            return test
        return logic.conjunction(test, unknown_class(term, cpp_name, hook))
    if derived := context.names.catalog.derived_from(cpp_name, context.namespace):
        return _is_derived(term, derived, unknown_class(term, cpp_name, hook), context)
    return _unless_null(term, unknown_class(term, cpp_name, hook))


def _unmixed(term: Term) -> Term:
    """An `OpFoldResult` as the attribute or the value that C++ holds."""
    if term.kind.name != "fold_result":
        return term
    held = call("ir.cpp.unmixed", CppType("callee"), term)
    return held._replace(nullable=term.nullable)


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


def unknown_class(term: Term, cpp_name: str, hook: str) -> Term:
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
