"""Reads `TypeDef` and `AttrDef` records."""

from __future__ import annotations

import re

from tdgen.diagnostics import error
from tdgen.ods.constraints import ConstraintReader
from tdgen.ods.members import definition_builders
from tdgen.ods.model import Constraint, Definition, DefinitionParameter
from tdgen.ods.traits import TraitReader
from tdgen.tablegen import Record, Records

# Without white space, as all C++ that is compared here.
_STOCK_PRINTERS = re.compile(
    r"""( | \$_printer\.printString\(\$_self\) | \$_printer<<'"'<<\$_self<<'"' );?""",
    re.VERBOSE,
)
_STOCK_ENUM_PRINTER = re.compile(r"\$_printer<<\w+\(\$_self\);?")


def read_definitions(
    records: Records, reader: ConstraintReader
) -> tuple[Definition, ...]:
    traits = TraitReader(records, reader)
    return tuple(
        _read_definition(record, kind, reader, traits)
        for root, kind in (("TypeDef", "type"), ("AttrDef", "attribute"))
        if records.has_class(root)
        for record in records.derived_from(root)
    )


def _text(record: Record, field: str) -> str:
    value = record.get(field)
    return value if isinstance(value, str) else ""


def _read_definition(
    record: Record, kind: str, reader: ConstraintReader, traits: TraitReader
) -> Definition:
    dialect = record["dialect"]
    parameters = _read_parameters(record, reader)
    assembly_format = record.get("assemblyFormat")
    has_cpp_syntax = bool(record.get("hasCustomAssemblyFormat"))
    if has_cpp_syntax and assembly_format is not None:
        raise error(
            "cannot specify both 'assemblyFormat' and 'hasCustomAssemblyFormat'",
            record.place,
        )
    if assembly_format is None:
        # Up to MLIR 14 the C++ stands in these fields, or is implied by parameters.
        bodies = record.get("parser"), record.get("printer")
        has_cpp_syntax |= bool(parameters) or bodies != (None, None)
    namespace, class_name = _text(dialect, "cppNamespace"), record["cppClassName"]
    is_enum = record.is_a("EnumAttr") and len(parameters) == 1
    return Definition(
        record=record.name,
        place=record.place,
        dialect=dialect["name"],
        kind=kind,
        cpp_name=f"{namespace}::{class_name}".lstrip(":"),
        mnemonic=_text(record, "mnemonic"),
        summary=_text(record, "summary"),
        description=_text(record, "description"),
        parameters=parameters,
        traits=tuple(traits.read(record.get("traits") or ())),
        enum=parameters[0].cpp_type if is_enum else "",
        assembly_format=assembly_format,
        format_place=record.field_place("assemblyFormat") if assembly_format else None,
        has_cpp_syntax=has_cpp_syntax,
        has_verifier=bool(
            record.get("genVerifyDecl") or record.get("genVerifyInvariantsDecl")
        ),
        has_mnemonic_alias=bool(record.get("genMnemonicAlias")),
        cpp_base=_text(record, "cppBaseClassName").lstrip(":"),
        cpp_members=_text(record, "extraClassDeclaration")
        + _text(record, "extraClassDefinition"),
        builders=definition_builders(record),
        skips_default_builders=bool(record.get("skipDefaultBuilders")),
    )


def _read_parameters(
    record: Record, reader: ConstraintReader
) -> tuple[DefinitionParameter, ...]:
    parameters: dict[str, DefinitionParameter] = {}
    dag = record.get("parameters")
    for index, (value, name) in enumerate(dag.args if dag else ()):
        fault = ""
        if not name:
            fault = f"parameter #{index} has no name"
        elif name in parameters:
            fault = f"two parameters are named '{name}'"
        elif isinstance(value, str):
            parameters[name] = DefinitionParameter(name, value.strip().lstrip(":"))
        elif isinstance(value, Record) and _cpp_type(value):
            parameters[name] = _read_parameter(name, value, reader)
        else:
            fault = f"parameter '{name}' must be a string or a def with a 'cppType'"
        if fault:
            raise error(fault, record.field_place("parameters"))
    return tuple(parameters.values())


def _cpp_type(record: Record) -> str:
    fields = "cppType", "storageType", "cppClassName"
    return next(filter(None, (_text(record, field) for field in fields)), "")


def _read_parameter(
    name: str, record: Record, reader: ConstraintReader
) -> DefinitionParameter:
    parser = printer = ""
    # A def that serves as a parameter has these fields for a purpose of its own.
    if not record.is_a("AttrOrTypeDef"):
        parser = "".join(_text(record, "parser").split())
        printer = "".join(_text(record, "printer").split())
    has_enum_syntax = (
        "(enumKeyword);" in parser
        and "tobeoneof:" in parser
        and bool(_STOCK_ENUM_PRINTER.fullmatch(printer))
    )
    is_stock = has_enum_syntax or (not parser and _STOCK_PRINTERS.fullmatch(printer))
    return DefinitionParameter(
        name=name,
        cpp_type=_cpp_type(record).strip().lstrip(":"),
        summary=_text(record, "summary"),
        default=_text(record, "defaultValue").strip(),
        constraint=_read_constraint(record, reader),
        is_self_type=record.is_a("AttributeSelfTypeParameter"),
        storage_type=_text(record, "cppStorageType").strip().lstrip(":"),
        has_cpp_syntax=not is_stock,
        has_enum_syntax=has_enum_syntax,
        is_enum_attribute=any(
            name.endswith("EnumAttrParameter") for name in record.superclasses
        ),
    )


def _read_constraint(record: Record, reader: ConstraintReader) -> Constraint | None:
    # The C++ type of a def or an enum says all that its predicate would.
    if record.is_a("AttrOrTypeDef") or "enumerants" in record:
        return None
    if record.is_a("TypeConstraint"):
        return reader.type(record)
    if record.is_a("AttrConstraint"):
        return reader.attribute(record)
    return None
