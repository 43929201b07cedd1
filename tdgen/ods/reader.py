"""Reads all that one root file defines."""

from __future__ import annotations

from tdgen.diagnostics import Diagnostic, InputError
from tdgen.ods.constraints import ConstraintReader
from tdgen.ods.definitions import read_definitions
from tdgen.ods.enums import read_enums
from tdgen.ods.fields import cpp_members, cpp_name, declares, flag, required_text, text
from tdgen.ods.model import Dialect, SourceFile, Unit
from tdgen.ods.ops import OpDefReader
from tdgen.ods.passes import read_passes
from tdgen.ods.rules import read_rules
from tdgen.ods.traits import TraitReader, derived
from tdgen.tablegen import Record, Records

_ATTRIBUTE_VERIFIERS = {
    "operation": ("hasOperationAttrVerify", "verifyOperationAttribute"),
    "argument": ("hasRegionArgAttrVerify", "verifyRegionArgAttribute"),
    "result": ("hasRegionResultAttrVerify", "verifyRegionResultAttribute"),
}


def read_unit(records: Records) -> Unit:
    constraints = ConstraintReader()
    traits = TraitReader(records, constraints)
    op_reader = OpDefReader(records, constraints, traits)
    ops = []
    faults: list[Diagnostic] = []
    for record in derived(records, "Op"):
        try:
            ops.append(op_reader.read(record))
        except InputError as fault:
            faults += fault.diagnostics
    if faults:
        raise InputError(*faults)
    return Unit(
        tuple(SourceFile(str(file.path), file.spelling) for file in records.files),
        tuple(map(_read_dialect, derived(records, "Dialect"))),
        tuple(ops),
        read_definitions(records, constraints),
        read_enums(records),
        traits.interfaces(),
        tuple((str(by), str(file)) for by, _, file in records.includes),
        read_rules(records, ops, constraints),
        read_passes(records),
    )


def _read_dialect(record: Record) -> Dialect:
    namespace = cpp_name(text(record, "cppNamespace"))
    closed = not flag(record, "isExtensible")
    strict = record.get("useStrictPropertiesInAssemblyFormat")
    return Dialect(
        required_text(record, "name"),
        record.place,
        cpp_name(namespace, record.name.replace("_", "")),
        namespace,
        summary=text(record, "summary"),
        description=str(record.get("description", "")),
        uses_properties=record.get("usePropertiesForAttributes") != 0,
        strict_properties=bool(strict) if isinstance(strict, int) else None,
        declares_all_types=closed and flag(record, "useDefaultTypePrinterParser"),
        declares_all_attributes=closed
        and flag(record, "useDefaultAttributePrinterParser"),
        has_constant_materializer=flag(record, "hasConstantMaterializer"),
        attribute_verifiers=tuple(
            kind
            for kind, (field, method) in _ATTRIBUTE_VERIFIERS.items()
            if flag(record, field) or declares(record, method)
        ),
        cpp_members=cpp_members(record),
    )
