"""What C++ does to any value: truth, null and conversion."""

from __future__ import annotations

import re
from typing import NamedTuple

from tdgen import ir
from tdgen.cpp import floats, hierarchy, integers, logic
from tdgen.cpp.context import Context
from tdgen.cpp.logic import FALSE, TRUE
from tdgen.cpp.terms import (
    APFLOAT,
    APINT,
    BOOL,
    BUILDER,
    HANDLES,
    INT64,
    NAMED_ATTRIBUTES,
    NULL,
    PARTIAL,
    UINT64,
    UNKNOWN,
    VALUE,
    CppType,
    Items,
    Term,
    Untranslatable,
    attribute,
    call,
    combine,
    range_of,
    retyped,
    tuple_of,
    tuple_term,
)

NULLABLE = HANDLES | {"affine_map", "fold_result", "callee", "use"}
NO_ATTRIBUTES = Term("ir.builders.NO_ATTRIBUTES", NAMED_ATTRIBUTES, constant=True)
_RUNTIME_CALL = re.compile(r"ir\.cpp\.(\w+)\(")


class Narrowed(NamedTuple):
    """The form of a `dyn_cast`, which is `value` if `test` holds and else null."""

    test: Term
    value: Term


class Built(NamedTuple):
    """The form of a declared value, which the text may hold in another spelling."""


class Operands(NamedTuple):
    """The form of the uses that an op's accessor stands for."""

    op: Term
    accessor: str
    values: Term  # as a range


class Untyped(NamedTuple):
    """The form of an accessor whose type mypy does not know."""


def has_value(term: Term) -> Term:
    if isinstance(term.form, Narrowed):
        return term.form.test
    if term.code == "None":
        return FALSE
    if term.kind.cls == "align" and term.nullable:  # It takes a zero for none.
        is_set = logic.compare(term, "!=", integers.integer(0))
        return logic.conjunction(logic.is_present(term), is_set)
    if term.nullable or term.effects:
        return logic.is_present(term)
    return TRUE


def present(term: Term, context: Context) -> Term:
    """The term, as something that C++ may dereference."""
    if not term.nullable:
        return term
    kind = term.kind._replace(optional=False)
    if logic.assume(context.facts, has_value(term)) is not TRUE:
        return call("ir.cpp.present", kind, term, effects=PARTIAL)
    if isinstance(term.form, Narrowed) and is_narrowable(term.form.value):
        term = term.form.value
    elif context.in_body and not is_narrowable(term):
        held = getattr(term.form, "value", term)
        is_checked = held.code.startswith("ir.cpp.present(")
        return retyped(held, kind) if is_checked else call("ir.cpp.present", kind, term)
    return term._replace(kind=kind, nullable=False, form=None)


def is_narrowable(term: Term) -> bool:
    """Whether mypy lets the term be used as the class that a test found it to be."""
    return starts_untyped(term.code) or "(" not in term.code


def starts_untyped(code: str) -> bool:
    """Whether it starts with a call whose result mypy takes for anything."""
    return bool((found := _RUNTIME_CALL.match(code)) and _gives_any(found[1]))


def has_untyped(term: Term) -> bool:
    """Whether mypy takes the term, or a call in it, for anything."""
    if isinstance(term.form, Untyped):
        return True
    return any(map(_gives_any, _RUNTIME_CALL.findall(term.code)))


def _gives_any(name: str) -> bool:
    function = getattr(ir.cpp, name, None)
    return "Any" in str(getattr(function, "__annotations__", {}).get("return"))


def truth(term: Term) -> Term:
    name = term.kind.name
    if term.kind.optional or name in NULLABLE or name == "null":
        return has_value(term)
    if name == "bool":
        return term
    if name == "unknown":
        return call("ir.cpp.truth", BOOL, term)
    if isinstance(term.form, floats.KnownFloat):
        return logic.boolean(term.form.value != 0)
    if name in integers.NUMERIC:
        return logic.negate(integers.compare(term, "==", integers.integer(0)))
    raise Untranslatable


def as_range(term: Term, context: Context) -> Term:
    """The term as something that Python can iterate over and measure."""
    term = present(term, context)
    kind = term.kind
    if kind.name == "range":
        return term
    if kind.name == "unknown":
        return retyped(term, range_of(UNKNOWN))
    if kind.name == "region":
        return retyped(term, range_of(CppType("block")))
    if kind.name == "block":
        return attribute(term, "operations", range_of(CppType("op")))
    if kind.cls == "ArrayAttr":
        return retyped(term, range_of(CppType("attribute")))
    if kind.cls == "TupleType":
        return attribute(term, "types", tuple_of(CppType("type")))
    if kind.cls in hierarchy.DENSE_ARRAY_ELEMENTS:
        element = context.kind_of_text(hierarchy.DENSE_ARRAY_ELEMENTS[kind.cls])
        return attribute(term, "values", tuple_of(element))
    if kind.cls in ("DenseIntElementsAttr", "DenseFPElementsAttr"):
        return elements(term, APINT if "Int" in kind.cls else APFLOAT)
    if isinstance(term.form, Operands):
        return tuple_term([term])._replace(form=term.form)
    if kind.name in ("type", "value", "use"):  # Each converts to a range of one.
        return tuple_term([term])
    raise Untranslatable


def elements(dense: Term, element: CppType) -> Term:
    """All elements of a dense attribute, as C++ values of that kind."""
    if element.name in ("apint", "attribute"):
        function = "ir.cpp.element_" + ("apints" if element == APINT else "attributes")
    elif element.name == "int":
        function = "ir.cpp.element_integers"
        shape = integers.integer(element.bits), logic.boolean(element.signed)
        return call(function, tuple_of(element), dense, *shape, effects=PARTIAL)
    elif element.name == "bool":
        function = "ir.cpp.element_bools"
    elif element.name == "float":
        width = integers.integer(element.bits)
        return call(
            "ir.cpp.element_floats", tuple_of(element), dense, width, effects=PARTIAL
        )
    elif element.name == "string":
        function = "ir.cpp.element_values"
    else:
        raise Untranslatable
    return call(function, tuple_of(element), dense, effects=PARTIAL)


def as_tuple(term: Term, context: Context) -> Term:
    term = as_range(term, context)
    if term.kind.cls == "tuple":
        return term
    return call("tuple", tuple_of(term.kind.element or UNKNOWN), term)


def types_of(values: Term) -> Term:
    for field in "operands", "results":
        owner, _, last = values.code.rpartition(".")
        if last == field and owner.isidentifier():
            code = f"tuple({owner}.{field[:-1]}_types)"
            return combine(code, tuple_of(CppType("type")), (values,))
    return call("ir.cpp.types", tuple_of(CppType("type")), values)


class KnownInteger(NamedTuple):
    """The form of an `APInt` whose value is known at generation."""

    value: int
    width: int


def apint_value(term: Term, signed: bool) -> Term:
    kind = INT64 if signed else UINT64
    if isinstance(term.form, KnownInteger):
        exact = integers.integer(term.form.value, kind._replace(bits=term.form.width))
        return integers.convert(exact, kind)
    return attribute(term, "signed_value" if signed else "unsigned_value", kind)


def as_text(term: Term, context: Context) -> Term:
    if match := re.fullmatch(r'ir\.StringAttr\(("\w*")\)', term.code):
        return Term(match[1], CppType("string"), constant=True)
    if term.kind.cls == "StringAttr":
        return attribute(present(term, context), "value", CppType("string"))
    if (
        term.kind.cls == "SymbolRefAttr"
    ):  # In 2019 each was flat, and its getter gave text.
        flat = call(
            "ir.cpp.cast",
            UNKNOWN,
            term,
            Term("ir.FlatSymbolRefAttr", UNKNOWN),
            effects=PARTIAL,
        )
        return attribute(flat, "value", CppType("string"))
    if term.kind.name not in ("string", "unknown"):
        raise Untranslatable
    return term


def convert(term: Term, kind: CppType, context: Context) -> Term:
    """The term as an initializer of a variable, parameter or result of that kind."""
    source = term.kind
    if kind.name == "unknown":
        return term
    if kind.name in ("named_attributes", "pair") and not kind.optional:
        return (_as_pair if kind.name == "pair" else _as_mapping)(term, kind, context)
    if source.name == "null":
        if kind.name == "range" and not kind.optional:  # `llvm::None` was a range too.
            return zero(kind, context)
        if not (kind.optional or kind.name in NULLABLE):
            raise Untranslatable
        return retyped(term, kind)
    if isinstance(term.form, Items) and kind.optional and not term.form.terms:
        return zero(kind, context)
    if isinstance(term.form, Items) and kind.name != "range":
        if len(term.form.terms) > 1:
            raise Untranslatable
        items = term.form.terms
        return convert(items[0], kind, context) if items else zero(kind, context)
    if kind.optional:
        if source.optional:
            if integers.limits(source) != integers.limits(kind):
                raise Untranslatable
            return term
        inner = convert(term, kind._replace(optional=False), context)
        if kind.cls == "align":
            return retyped(inner, kind)._replace(nullable=True)
        return retyped(inner, inner.kind._replace(optional=True))
    if kind.name == "bool":
        return truth(term)
    if kind.name in ("int", "enum"):
        return integers.convert(present(term, context), kind)
    if kind.name == "float" and source.name in integers.NUMERIC:
        number = present(term, context)
        is_kept = kind == APFLOAT and source.name == "float"
        return retyped(number, kind) if is_kept else floats.convert(number, kind)
    if kind.name == "string":
        return retyped(as_text(term, context), kind)
    if (source.name, kind.name) == ("op", "value"):
        return _only_result(present(term, context))
    if kind.name == "range":
        element = (kind.element or UNKNOWN).name
        if source.name == element in ("block", "op") or (source.name, element) == (
            "op",
            "value",
        ):
            term = tuple_term([term])
        return _convert_range(as_range(term, context), kind, context)
    if (source.name, kind.name) == ("shape_builder", "type"):
        return retyped(term, CppType("type", source.cls))
    if (source.name, kind.name) == ("type", "shape_builder"):
        return retyped(present(term, context), kind)
    if kind.name == "builder" and source.name in ("context", "op"):
        return BUILDER
    if (source.name, kind.name) == ("attribute", "fold_result"):
        return call("ir.cpp.mixed", kind, present(term, context))
    if kind.name in ("fold_result", "callee") and source.name in ("attribute", "value"):
        return term
    if source.name == kind.name:
        is_more_specific = source.entry or kind.cls in hierarchy.lineage(source.cls)
        keeps_kind = is_more_specific and not kind.foreign and not source.optional
        return term if keeps_kind or kind == VALUE else retyped(term, kind)
    if source.name == "unknown" and kind.name != "apint":
        return term._replace(kind=kind, nullable=kind.name in HANDLES)
    raise Untranslatable


def _only_result(op: Term) -> Term:
    item = op.kind.entry.item if op.kind.entry else None
    if [result.arity.value for result in getattr(item, "results", ())] != ["single"]:
        raise Untranslatable
    return attribute(op, "result", VALUE)


def _as_pair(term: Term, kind: CppType, context: Context) -> Term:
    if not isinstance(term.form, Items) or len(term.form.terms) != 2:
        if term.kind != kind:
            raise Untranslatable
        return term
    kinds = kind.element or UNKNOWN, kind.second or UNKNOWN
    parts = (
        convert(t, k, context) for t, k in zip(term.form.terms, kinds, strict=True)
    )
    return retyped(tuple_term([present(part, context) for part in parts]), kind)


def _as_mapping(term: Term, kind: CppType, context: Context) -> Term:
    if term.kind.name == "null" or term.code == "()":
        return NO_ATTRIBUTES
    if term.kind == kind:
        return term
    items = term.form.terms if isinstance(term.form, Items) else ()
    pairs = (term,) if term.kind.cls == "named" else items
    if not pairs or any(pair.kind.cls != "named" for pair in pairs):
        raise Untranslatable
    return call("dict", kind, tuple_term(pairs))


def _convert_range(term: Term, kind: CppType, context: Context) -> Term:
    element = kind.element or UNKNOWN
    if kind.bits and kind.bits != (
        len(term.form.terms) if isinstance(term.form, Items) else term.kind.bits
    ):
        raise Untranslatable  # C++ would fill up the array.
    if term.code == "(0, 0)" and element.name == "value":  # no start, and no length
        return tuple_term((), element)
    if isinstance(term.form, Operands) and element.name in ("value", "type"):
        term = term.form.values
    elif (term.kind.element or UNKNOWN).name == "use" and element.name == "value":
        return call("ir.cpp.used_values", tuple_of(VALUE), term, effects=PARTIAL)
    if isinstance(term.form, Items):
        items = [convert(item, element, context) for item in term.form.terms]
        if context.in_body and not element.optional:
            items = [_despite_null(item, context) for item in items]
        return tuple_term(items, element)
    source = term.kind.element or UNKNOWN
    if (source.name, element.name) == ("value", "type"):
        return types_of(term)
    if source.name == "unknown":
        return retyped(term, term.kind._replace(element=element))
    if element.name == "fold_result" and source.name == "value":
        return term
    if element.name not in (source.name, "unknown"):
        raise Untranslatable
    if element.name in ("int", "float") and source.bits:
        (least, most), (low, high) = integers.limits(element), integers.limits(source)
        if element.bits and not least <= low <= high <= most:  # Each item would change.
            raise Untranslatable
    return term


def _despite_null(item: Term, context: Context) -> Term:
    """A C++ list may hold a null, though its annotation in Python says nothing of it."""
    if not item.nullable or logic.assume(context.facts, has_value(item)) is TRUE:
        return item
    return call("ir.cpp.untyped", item.kind, item)._replace(nullable=True)


def zero(kind: CppType, context: Context) -> Term:
    """What a constructor without arguments gives."""
    if kind.optional or kind.name in NULLABLE:
        return retyped(NULL, kind)._replace(form=Narrowed(FALSE, NULL))
    if kind.name == "range" and not kind.bits:
        return tuple_term((), kind.element)
    if kind.name == "named_attributes":
        return NO_ATTRIBUTES
    if kind.name == "enum" and kind.entry:
        return enum_member(integers.integer(0), kind, context)
    if kind.name == "string":
        return Term('""', kind, constant=True)
    if kind.name in integers.NUMERIC:
        return convert(integers.integer(0), kind, context)
    raise Untranslatable


def enum_member(number: Term, kind: CppType, context: Context) -> Term:
    """The case with that value, if it is known, or else the number."""
    value = integers.value_of(number)
    for case in getattr(kind.entry.item, "cases", ()) if kind.entry else ():
        if kind.entry and case.value == value:
            return context.names.case_term(kind.entry, case)
    number = integers.convert(number, kind)
    if not (kind.entry and context.in_body):
        return number
    # What a method gives its caller must be a member, not just equal to one.
    enum = Term(context.names.reference(kind.entry), UNKNOWN)
    return call("ir.cpp.member", kind, enum, number, effects=PARTIAL)
