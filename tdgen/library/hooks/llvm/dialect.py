"""The `llvm.` attributes of other ops, and of the arguments and results of functions."""

from generated import llvm
from tdgen import ir

from .exported_predicates import (
    is_compatible_type,
    isa_llvm_pointer_type,
    llvm_mnemonic,
)
from .layout_strings import _check_layout_string

# The class of each attribute's value, and the kind of type that it may be attached to.
_PARAMETER_RULES = {
    f"llvm.{name}": (cls, kind)
    for cls, kind, names in [
        (ir.UnitAttr, "pointer", "noalias readonly readnone writeonly nest nocapture"),
        (ir.UnitAttr, "pointer", "nofree nonnull"),
        (ir.UnitAttr, "integer", "signext zeroext"),
        (ir.UnitAttr, "", "noundef inreg returned"),
        (ir.TypeAttr, "pointer", "sret byval byref elementtype inalloca preallocated"),
        (ir.IntegerAttr, "pointer", "align dereferenceable dereferenceable_or_null"),
        (ir.IntegerAttr, "", "alignstack"),
    ]
    for name in names.split()
}
_NOUNS = {ir.UnitAttr: "a unit", ir.TypeAttr: "a type", ir.IntegerAttr: "an integer"}
_ONLY_ON_ARGUMENTS = [
    "allocalign",
    "allocptr",
    "byval",
    "byref",
    "inalloca",
    "nest",
    "nocapture",
    "nofree",
    "preallocated",
    "readnone",
    "readonly",
    "returned",
    "alignstack",
    "sret",
    "writeonly",
]


class LLVMDialect(llvm.LLVMDialect):
    ALLOWS_UNKNOWN_OPS = True

    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name != "llvm.data_layout":
            return
        if not isinstance(value, ir.StringAttr):
            raise op.op_error(f"expected '{name}' to be a string attributes")
        try:
            _check_layout_string(value.value)
        except ValueError as error:
            raise op.op_error(f"invalid data layout descriptor: {error}") from None

    @classmethod
    def verify_argument_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        if isinstance(op, ir.FunctionOpInterface):
            _verify_parameter(op, op.get_argument_types()[index], name, value)

    @classmethod
    def verify_result_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        if not isinstance(op, ir.FunctionOpInterface):
            return
        type = op.get_result_types()[index]
        if llvm_mnemonic(type) == "void":
            raise op.plain_error(
                "cannot attach result attributes to functions with a void return"
            )
        if name.removeprefix("llvm.") in _ONLY_ON_ARGUMENTS:
            raise op.plain_error(f'"{name}" is not a valid result attribute')
        _verify_parameter(op, type, name, value)


def _verify_parameter(
    op: ir.Operation, type: ir.Type, name: str, value: ir.Attribute
) -> None:
    if name not in _PARAMETER_RULES:
        return
    cls, kind = _PARAMETER_RULES[name]
    if not isinstance(value, cls):
        raise op.plain_error(f'"{name}" should be {_NOUNS[cls]} attribute')
    # Any other type is yet to be lowered, to who knows what.
    if kind and is_compatible_type(type):
        is_pointer = isa_llvm_pointer_type(type)
        if not (is_pointer if kind == "pointer" else isinstance(type, ir.IntegerType)):
            raise op.plain_error(f'"{name}" attribute attached to non-{kind} LLVM type')
