"""Reads predicates and constraints."""

from __future__ import annotations

from tdgen.diagnostics import error
from tdgen.ods.enums import enum_cpp_name, is_enum
from tdgen.ods.fields import child, children, cpp_name, required_text, text
from tdgen.ods.model import (
    ALWAYS,
    AllOf,
    AnyOf,
    AttrConstraint,
    Constraint,
    Leaf,
    Not,
    Predicate,
    TypeConstraint,
    cpp_text,
)
from tdgen.ods.spelling import instance_name
from tdgen.tablegen import Record

MAX_PREDICATE_DEPTH = 100
MAX_PREDICATE_PARTS = 100_000


class ConstraintReader:
    """Reads each record once, since most ops share their constraints."""

    def __init__(self) -> None:
        self._predicates: dict[str, Predicate] = {}
        self._sizes: dict[str, tuple[int, int]] = {}
        self._types: dict[str, TypeConstraint] = {}
        self._attributes: dict[str, AttrConstraint] = {}

    def predicate(self, record: Record | None) -> Predicate:
        if record is None:
            return ALWAYS
        if record.name not in self._predicates:
            self._measure(record, 1)
            self._predicates[record.name] = self._read_predicate(record)
        return self._predicates[record.name]

    def _measure(self, record: Record, depth: int) -> tuple[int, int]:
        """The height of a predicate, and its number of parts once it is written out."""
        if record.name not in self._sizes and depth <= MAX_PREDICATE_DEPTH:
            parts = [self._measure(c, depth + 1) for c in children(record, "children")]
            height = 1 + max((height for height, _ in parts), default=0)
            self._sizes[record.name] = height, 1 + sum(size for _, size in parts)
        height, size = self._sizes.get(record.name, (depth, 1))
        if height > MAX_PREDICATE_DEPTH or size > MAX_PREDICATE_PARTS:
            raise error(
                f"a predicate may nest {MAX_PREDICATE_DEPTH} deep and have "
                f"{MAX_PREDICATE_PARTS:,} parts; this one is larger",
                record.place,
            )
        return height, size

    def plain(self, record: Record) -> Constraint:
        """The constraint of a region or a successor."""
        predicate = self.predicate(child(record, "predicate"))
        return Constraint(instance_name(record), summary_of(record), predicate)

    def type(self, record: Record) -> TypeConstraint:
        if record.name not in self._types:
            self._types[record.name] = self._read_type(record)
        return self._types[record.name]

    def attribute(self, record: Record) -> AttrConstraint:
        if record.name not in self._attributes:
            self._attributes[record.name] = self._read_attribute(record)
        return self._attributes[record.name]

    def _read_predicate(self, record: Record) -> Predicate:
        if record.is_a("CPred"):
            return Leaf(_without_parentheses(required_text(record, "predExpr")))
        kind = child(record, "kind")
        parts = tuple(map(self.predicate, children(record, "children")))
        match kind.name if kind else "", parts:
            case "PredCombinerAnd", _:
                return parts[0] if len(parts) == 1 else AllOf(parts)
            case "PredCombinerOr", _:
                return parts[0] if len(parts) == 1 else AnyOf(parts)
            case "PredCombinerNot", (only,):
                return Not(only)
            case "PredCombinerSubstLeaves", (only,):
                pattern = required_text(record, "pattern")
                return _substitute(only, pattern, required_text(record, "replacement"))
            case "PredCombinerConcat", (only,):
                prefix = required_text(record, "prefix")
                return Leaf(prefix + cpp_text(only) + required_text(record, "suffix"))
        raise error(
            f"'{record.name}' is neither a CPred nor a combination of predicates",
            record.place,
        )

    def _read_type(self, record: Record) -> TypeConstraint:
        predicate = self.predicate(child(record, "predicate"))
        summary = summary_of(record)
        base = child(record, "baseType")
        if base and (record.is_a("Variadic") or record.is_a("Optional")):
            element = self.type(base)
            if record.is_a("Variadic"):
                summary = summary.removeprefix("variadic of ")
            if (predicate, summary) == (element.predicate, element.summary):
                return element
            builder_call = element.builder_call
        else:
            builder_call = text(record, "builderCall")
        cpp_type = cpp_name(text(record, "cppType", "cppClassName")) or "mlir::Type"
        return TypeConstraint(
            instance_name(record), summary, predicate, cpp_type, builder_call
        )

    def _read_attribute(self, record: Record) -> AttrConstraint:
        predicate = self.predicate(child(record, "predicate"))
        summary = summary_of(record)
        base = record
        if wrapped := child(record, "baseAttr"):
            inner = self.attribute(wrapped)
            if (predicate, summary) == (inner.predicate, inner.summary):
                return inner
            while wrapped:
                base, wrapped = wrapped, child(wrapped, "baseAttr")
        value_type, element = child(record, "valueType"), child(base, "elementAttr")
        enum = child(base, "enum") or base
        return AttrConstraint(
            instance_name(record),
            summary,
            predicate,
            storage_type=cpp_name(text(record, "storageType")) or "mlir::Attribute",
            return_type=cpp_name(text(base, "returnType")),
            convert_from_storage=text(base, "convertFromStorage"),
            const_builder_call=text(base, "constBuilderCall"),
            value_type=self.type(value_type) if value_type else None,
            element=self.attribute(element) if element else None,
            alternatives=tuple(
                map(self.attribute, children(base, "allowedAttributes"))
            ),
            enum=enum_cpp_name(enum) if is_enum(enum) else "",
            ancestry=("" if base.anonymous else base.name, *base.superclasses),
        )


def summary_of(record: Record) -> str:
    """The words for a constraint in errors. In 2019 they were its `description`."""
    summary = record.get("summary" if "summary" in record else "description")
    return summary if isinstance(summary, str) else record.name


def _without_parentheses(code: str) -> str:
    """Undo the parentheses that `CPred` puts around its code."""
    wrapped = code.startswith("(") and code.endswith(")")
    depth = 0
    for character in code[1:-1] if wrapped else "":
        depth += (character == "(") - (character == ")")
        if depth < 0:
            return code
    return code[1:-1] if wrapped else code


def _substitute(predicate: Predicate, pattern: str, replacement: str) -> Predicate:
    match predicate:
        case Leaf(code):
            return Leaf(code.replace(pattern, replacement)) if pattern else predicate
        case Not(negated):
            return Not(_substitute(negated, pattern, replacement))
        case AllOf(parts) | AnyOf(parts):
            replaced = tuple(_substitute(part, pattern, replacement) for part in parts)
            return type(predicate)(replaced)
