"""The attributes that bufferization puts on other ops and on arguments."""

from __future__ import annotations

from generated import bufferization
from tdgen import ir


class BufferizationDialect(bufferization.BufferizationDialect):
    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name != "bufferization.manual_deallocation":
            raise op.plain_error(
                f"attribute '{ir.StringAttr(name)}' not supported as an op attribute "
                "by the bufferization dialect"
            )
        effects = op.memory_effects()
        if effects is None and op.has_trait("MemoryEffectOpInterface"):
            raise ir.Undecided(f"the memory effects of '{op.name}'")
        wanted = ir.Effect.ALLOCATE, ir.Effect.FREE
        if not any(effect in wanted for effect, _ in effects or ()):
            raise op.op_error(
                f"attribute '{name}' can be used only on ops that have an allocation "
                "and/or free side effect"
            )

    @classmethod
    def verify_argument_attribute(
        cls, op: ir.Operation, index: int, name: str, value: ir.Attribute
    ) -> None:
        if name == "bufferization.writable":
            kind, fits = "boolean", isinstance(value, ir.BoolAttr)
        elif name == "bufferization.access":
            kind, fits = "string", isinstance(value, ir.StringAttr)
        elif name == "bufferization.buffer_layout":
            kind = "memref layout"
            fits = ir.cpp.has_trait(value, "MemRefLayoutAttrInterface")
        else:
            # MLIR names this attribute, whichever is at fault.
            raise op.plain_error(
                "attribute 'bufferization.buffer_layout' not supported as a region arg "
                "attribute by the bufferization dialect"
            )
        if not fits:
            raise op.plain_error(f"'{name}' is expected to be a {kind} attribute")
        accesses = "none", "read", "write", "read-write"
        if isinstance(value, ir.StringAttr) and value.value not in accesses:
            raise op.plain_error(f"invalid value for '{name}'")
        if not isinstance(op, ir.FunctionOpInterface):
            raise op.plain_error(
                f"expected '{name}' to be used on function-like operations"
            )
        if kind == "boolean" and op.is_external:
            raise op.plain_error(f"'{name}' is invalid on external functions")
