"""Reads ops, and refuses the declarations that mlir-tblgen refuses."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tdgen.diagnostics import InputError, error
from tdgen.ods.constraints import ConstraintReader
from tdgen.ods.effects import further_effects, memory_effects
from tdgen.ods.fields import (
    child,
    children,
    cpp_members,
    cpp_name,
    declares,
    flag,
    required_text,
    text,
)
from tdgen.ods.inference import result_sources, same_type_anchor
from tdgen.ods.members import op_builders
from tdgen.ods.model import (
    Arity,
    AttributeField,
    BlockField,
    InterfaceTrait,
    NativeTrait,
    Op,
    ValueField,
)
from tdgen.ods.properties import read_property
from tdgen.ods.traits import TraitReader, flatten_traits
from tdgen.tablegen import Dag, Record, Records

_INFER_TYPE = InterfaceTrait("mlir::InferTypeOpInterface", verifies=True)
_OPERATORS = {
    "arguments": "ins",
    "results": "outs",
    "regions": "region",
    "successors": "successor",
}
_OLDER_MEMBERS = {
    "parser": "static ParseResult parse(OpAsmParser &parser, OperationState &result)",
    "printer": "void print(OpAsmPrinter &p)",
    "verifier": "LogicalResult verify()",
}


class OpDefReader:
    def __init__(
        self, records: Records, constraints: ConstraintReader, traits: TraitReader
    ) -> None:
        self._constraints = constraints
        self._traits = traits
        self._can_infer = "InferTypeOpInterface" in records.defs

    def read(self, record: Record) -> Op:
        dialect = child(record, "opDialect")
        if dialect is None:
            raise error(f"op '{record.name}' has no dialect", record.place)
        assembly_format = record.get("assemblyFormat")
        has_format = isinstance(assembly_format, str)
        namespace = text(
            record if "cppNamespace" in record else dialect, "cppNamespace"
        )
        listed = children(record, "traits")
        traits = list(flatten_traits(listed))
        op = Op(
            record.name,
            record.place,
            required_text(dialect, "name"),
            required_text(record, "opName"),
            cpp_name(namespace, _class_name(record.name)),
            summary=text(record, "summary"),
            description=str(record.get("description", "")),
            arguments=tuple(self._arguments(record)),
            results=tuple(self._results(record)),
            regions=tuple(self._blocks(record, "regions", "Region")),
            successors=tuple(self._blocks(record, "successors", "Successor")),
            traits=(
                *self._traits.read(listed),
                *further_effects(record, traits, _entries(record, "arguments")),
                *_token_traits(record),
            ),
            assembly_format=str(assembly_format) if has_format else None,
            format_place=record.field_place("assemblyFormat") if has_format else None,
            has_cpp_syntax=flag(record, "hasCustomAssemblyFormat", "parser", "printer"),
            has_verifier=flag(record, "hasVerifier", "verifier")
            or declares(record, "verify"),
            has_region_verifier=flag(record, "hasRegionVerifier")
            or declares(record, "verifyRegions"),
            has_own_bytecode=flag(record, "useCustomPropertiesEncoding"),
            has_folder=flag(record, "hasFolder", "hasConstantFolder"),
            has_canonicalizer=flag(record, "hasCanonicalizer", "hasCanonicalizeMethod"),
            cpp_members=cpp_members(record) + _older_members(record),
            builders=op_builders(record),
            skips_default_builders=flag(record, "skipDefaultBuilders"),
        )
        _check(op)
        if op.has_trait("IsTerminator") and not op.successors and _is_of_2019(record):
            op = replace(op, any_successors=True)
        return self._with_inference(op)

    def _with_inference(self, op: Op) -> Op:
        """MLIR adds the interface, and so its check, where all result types follow."""
        declared = op.has_trait("InferTypeOpInterface")
        if not self._can_infer or declared and not same_type_anchor(op):
            return op
        if not op.results or len(result_sources(op)) < len(op.results):
            return op
        traits = op.traits if declared else (*op.traits, _INFER_TYPE)
        return replace(op, traits=traits, infers_results=True)

    def _arguments(self, op: Record) -> Iterator[ValueField | AttributeField]:
        for position, (name, variable, constraint) in enumerate(
            _entries(op, "arguments")
        ):
            if constraint.is_a("TypeConstraint"):
                yield self._value(name, variable, constraint)
                continue
            if constraint.is_a("DerivedAttr"):
                raise _fault(op, "arguments", "a derived attribute is no argument")
            if constraint.is_a("Attr"):
                read = self._constraints.attribute(constraint)
            elif constraint.is_a("Property"):
                read = read_property(constraint, self._constraints)
            else:
                problem = "is not a type constraint, an attribute or a property"
                raise _fault(op, "arguments", f"argument #{position} {problem}")
            if not name:
                raise _fault(op, "arguments", "attributes must be named")
            yield AttributeField(
                name,
                read,
                optional=flag(constraint, "isOptional"),
                default=text(constraint, "defaultValue"),
                summary=text(variable, "summary") if variable else "",
            )

    def _results(self, op: Record) -> Iterator[ValueField]:
        for position, (name, variable, constraint) in enumerate(
            _entries(op, "results")
        ):
            if not constraint.is_a("TypeConstraint"):
                raise _fault(op, "results", f"result #{position} is not a type")
            if constraint.is_a("VariadicOfVariadic"):
                problem = "'VariadicOfVariadic' results are not supported"
                raise _fault(op, "results", problem)
            yield self._value(name, variable, constraint)

    def _value(
        self, name: str, variable: Record | None, constraint: Record
    ) -> ValueField:
        if constraint.is_a("VariadicOfVariadic"):
            arity = Arity.VARIADIC_OF_VARIADIC
        elif constraint.is_a("Variadic"):
            arity = Arity.VARIADIC
        else:
            arity = Arity.OPTIONAL if constraint.is_a("Optional") else Arity.SINGLE
        return ValueField(
            name,
            self._constraints.type(constraint),
            arity,
            sizes_attribute=text(constraint, "segmentAttrName"),
            summary=text(variable, "summary") if variable else "",
            effects=memory_effects(
                children(variable, "decorators") if variable else ()
            ),
        )

    def _blocks(self, op: Record, field: str, kind: str) -> Iterator[BlockField]:
        entries = _entries(op, field)
        for position, (name, _, constraint) in enumerate(entries):
            what = kind.lower()
            if not constraint.is_a(f"{kind}Constraint"):
                raise _fault(op, field, f"{what} #{position} is not a {kind}")
            variadic = constraint.is_a(f"Variadic{kind}")
            if variadic and position < len(entries) - 1:
                raise _fault(op, field, f"only the last {what} can be variadic")
            yield BlockField(name, self._constraints.plain(constraint), variadic)


def _entries(op: Record, field: str) -> list[tuple[str, Record | None, Record]]:
    """The name, the `Arg<>` or `Res<>` if any, and the constraint of each entry."""
    dag = op.get(field)
    if not isinstance(dag, Dag):
        return []
    if not isinstance(dag.operator, Record) or dag.operator.name != _OPERATORS[field]:
        raise _fault(op, field, f"'{field}' must start with '{_OPERATORS[field]}'")
    entries: list[tuple[str, Record | None, Record]] = []
    for position, (value, name) in enumerate(dag.args):
        variable = None
        if isinstance(value, Record) and value.is_a("OpVariable"):
            variable, value = value, child(value, "constraint")
        if not isinstance(value, Record):
            raise _fault(op, field, f"entry #{position} of '{field}' has no constraint")
        entries.append((name or "", variable, value))
    return entries


def _older_members(op: Record) -> str:
    """Up to MLIR 14, the bodies of these methods were fields."""
    bodies = ((head, text(op, field)) for field, head in _OLDER_MEMBERS.items())
    code = "".join(f"\n{head} {{ {body}\n}}" for head, body in bodies if body)
    return code.replace("$cppClass", _class_name(op.name))


def _token_traits(op: Record) -> Iterator[NativeTrait]:
    """The traits that ODS gives to an op that declares a `Token`."""
    for field, role in (("results", "Producer"), ("arguments", "Consumer")):
        types = (child(c, "baseType") or c for _, _, c in _entries(op, field))
        if any(text(type, "cppType") == "::mlir::TokenType" for type in types):
            yield NativeTrait(f"mlir::OpTrait::Token{role}Trait")


def _fault(op: Record, field: str, message: str) -> InputError:
    return error(f"in op '{op.name}': {message}", op.field_place(field))


def _class_name(record_name: str) -> str:
    prefix, _, rest = record_name.partition("_")
    return rest if prefix and rest else record_name


def _is_of_2019(record: Record) -> bool:
    return "successors" not in record or any(
        isinstance(builder.get(field), str) and builder.get(field)
        for builder in children(record, "builders")
        for field in ("params", "dagParams")
    )


def _check(op: Op) -> None:
    names = [field.name for field in op.fields if field.name]
    for name in names:
        if names.count(name) > 1:
            raise error(f"op '{op.name}' uses the name '{name}' twice", op.place)
    for kind, fields in ("Operand", op.operands), ("Result", op.results):
        by_attribute, equal = f"AttrSized{kind}Segments", f"SameVariadic{kind}Size"
        variable = sum(field.arity is not Arity.SINGLE for field in fields)
        if variable > 1 and not op.has_trait(by_attribute) and not op.has_trait(equal):
            raise error(
                f"op '{op.name}' has several variadic or optional {kind.lower()}s, "
                f"so it needs the trait '{by_attribute}' or '{equal}'",
                op.place,
            )
    attributes = {attribute.name for attribute in op.attributes}
    for operand in op.operands:
        if operand.sizes_attribute and operand.sizes_attribute not in attributes:
            raise error(
                f"op '{op.name}' lacks the attribute '{operand.sizes_attribute}', "
                f"which holds the sizes of '{operand.name}'",
                op.place,
            )
