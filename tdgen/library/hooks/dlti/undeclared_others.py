"""The attributes, for a run that has the dialect from an include without their defs."""

from __future__ import annotations

from typing import Self

from generated import dlti
from tdgen import ir

from .entries import _Entries, _Entry, isa_data_layout_entry_interface


def _entry_list() -> ir.Parameter[tuple[ir.Attribute, ...]]:
    name = "DataLayoutEntryInterface"
    kind = ir.kinds.Satisfying(ir.Attribute, name, isa_data_layout_entry_interface)
    return ir.Parameter("entries", ir.kinds.Array(kind))


class DataLayoutEntryAttr(_Entry):
    CPP_NAME = "mlir::DataLayoutEntryAttr"
    DIALECT = dlti.DLTIDialect
    MNEMONIC = "dl_entry"
    TRAITS = ("DataLayoutEntryInterface",)
    key = ir.Parameter("key", ir.kinds.Anything())
    value = ir.Parameter("value", ir.kinds.Instance(ir.Attribute))


class DataLayoutSpecAttr(_Entries):
    CPP_NAME = "mlir::DataLayoutSpecAttr"
    DIALECT = dlti.DLTIDialect
    MNEMONIC = "dl_spec"
    TRAITS = ("DLTIQueryInterface", "DataLayoutSpecInterface")
    entries = _entry_list()


class MapAttr(_Entries):
    CPP_NAME = "mlir::MapAttr"
    DIALECT = dlti.DLTIDialect
    MNEMONIC = "map"
    TRAITS = ("DLTIQueryInterface",)
    entries = _entry_list()


class TargetSystemSpecAttr(_Entries):
    CPP_NAME = "mlir::TargetSystemSpecAttr"
    DIALECT = dlti.DLTIDialect
    MNEMONIC = "target_system_spec"
    TRAITS = ("DLTIQueryInterface", "TargetSystemSpecInterface")
    IS_OF_DEVICES = True
    entries = _entry_list()


class TargetDeviceSpecAttr(_Entries):
    CPP_NAME = "mlir::TargetDeviceSpecAttr"
    DIALECT = dlti.DLTIDialect
    MNEMONIC = "target_device_spec"
    TRAITS = ("DLTIQueryInterface", "TargetDeviceSpecInterface")
    IS_OF_DEVICES = True
    entries = _entry_list()


class FunctionPointerAlignmentAttr(ir.DeclaredAttribute):
    CPP_NAME = "mlir::FunctionPointerAlignmentAttr"
    DIALECT = dlti.DLTIDialect
    MNEMONIC = "function_pointer_alignment"
    alignment = ir.Parameter("alignment", ir.kinds.Unsigned(64))
    function_dependent = ir.Parameter("function_dependent", ir.kinds.Bool())
    SYNTAX = (
        "<",
        alignment,
        ",",
        " function_dependent",
        " = ",
        function_dependent,
        ">",
    )

    def __new__(cls, alignment: int, function_dependent: bool) -> Self:
        return cls.from_parameters(alignment, function_dependent)
