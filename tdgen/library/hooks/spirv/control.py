"""The checks of functions, calls, branches and structured control flow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import spirv
from tdgen import ir
from tdgen.library.support.successors import Switch

from .memory import _is_physical
from .types import ArrayType, PointerType


class FuncOp(spirv.FuncOp):
    SHAPE = "function_type arg_attrs? res_attrs? sym_name function_control linkage_attributes? -> | body"

    def verify_type(self) -> None:
        if len(self.function_type.results) > 1:
            raise self.op_error("cannot have more than one result")
        for index, type in enumerate(self.function_type.inputs):
            if not isinstance(type, PointerType):
                continue
            held, lead, suffix = type.pointee_type, "with", ""
            if isinstance(held, PointerType):
                lead, suffix = "with a pointer points to a", "Pointer"
            else:
                held = held.element_type if isinstance(held, ArrayType) else type
            if _is_physical(held):
                given = self.get_argument_attributes(index).get("spirv.decoration")
                kinds = f"Aliased{suffix}", f"Restrict{suffix}"
                if given not in [spirv.DecorationAttr(kind) for kind in kinds]:
                    raise self.op_error(
                        f"{lead} physical buffer pointer must be decorated either "
                        f"'{kinds[0]}' or '{kinds[1]}'"
                    )

    def verify_body(self) -> None:
        ir.FunctionOpInterface.verify_body(self)
        results = self.function_type.results
        for op in self.walk(post_order=True):
            if isinstance(op, spirv.ReturnOp) and results:
                raise op.op_error("cannot be used in functions returning value")
            if isinstance(op, spirv.ReturnValueOp) and op.operands:
                if len(results) != 1:
                    raise op.op_error(
                        f"returns 1 value but enclosing function requires {len(results)} results"
                    )
                if (type := op.operands[0].type) is not results[0]:
                    raise op.op_error(
                        f" return value's type ('{type}') mismatch with function's result type ('{results[0]}')"
                    )


class ReturnOp(spirv.ReturnOp):
    SHAPE = "->"

    def verify_op(self) -> None:
        """Its function checks it."""


class ReturnValueOp(spirv.ReturnValueOp):
    SHAPE = "value ->"

    def verify_op(self) -> None:
        """Its function checks it."""


class UnreachableOp(spirv.UnreachableOp):
    SHAPE = "->"

    def verify_op(self) -> None:
        block: Any = self.parent_block
        if block.parent.entry is block:
            raise self.op_error("cannot be used in reachable block")


class FunctionCallOp(spirv.FunctionCallOp):
    SHAPE = "callee arguments* arg_attrs? res_attrs? -> return_value?"

    def verify_op(self) -> None:
        """All that there is to check needs the callee."""

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        callee = symbols.lookup(self, self.callee)
        if not isinstance(callee, spirv.FuncOp):
            raise self.op_error(
                f"callee function '{self.callee}' not found in nearest symbol table"
            )
        type = callee.function_type
        for kind, counted, expected, given in (
            ("operand", "operands", type.inputs, self.operand_types),
            ("result", "results has", type.results, self.result_types),
        ):
            if len(expected) != len(given):
                raise self.op_error(
                    f"has incorrect number of {counted} for callee: expected "
                    f"{len(expected)}, but provided {len(given)}"
                )
            for index, (want, found) in enumerate(zip(expected, given, strict=True)):
                if want is not found:
                    what, where = "operand type ", f" for operand number {index}"
                    what, where = (what, where) if kind == "operand" else ("", "")
                    raise self.op_error(
                        f"{kind} type mismatch: expected {what}'{want}', but provided '{found}'{where}"
                    )


class BranchOp(spirv.BranchOp):
    SHAPE = "targetOperands* -> | target"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.target_operands


class BranchConditionalOp(spirv.BranchConditionalOp):
    SHAPE = "condition trueTargetOperands* falseTargetOperands* branch_weights? -> | trueTarget falseTarget"

    def get_successor_operands(self, index: int) -> Sequence[ir.Value]:
        return self.false_target_operands if index else self.true_target_operands

    def verify_op(self) -> None:
        if (weights := self.branch_weights) is not None:
            if len(weights) != 2:
                raise self.op_error("must have exactly two branch weights")
            if not any(weights):
                raise self.op_error("branch weights cannot both be zero")


class SwitchOp(spirv.SwitchOp, Switch):
    SHAPE = "selector defaultOperands* targetOperands** literals? case_operand_segments -> | defaultTarget targets*"

    def verify_op(self) -> None:
        literals, count = self.literals, len(self.targets)
        if literals is not None and literals.element_type is not self.selector.type:
            raise self.op_error(
                f"'selector' type ('{self.selector.type}') should match literals type ('{literals.element_type}')"
            )
        if (found := 0 if literals is None else literals.num_elements) != count:
            raise self.op_error(
                f"number of literals ({found}) should match number of targets ({count})"
            )


def _verify_merge(op: ir.Operation) -> list[ir.Block]:
    """Gives the blocks before the one in which control merges."""
    *blocks, last = op.regions[0]
    if [each.name for each in last] != ["spirv.mlir.merge"]:
        raise op.op_error(
            "last block must be the merge block with only one 'spirv.mlir.merge' op"
        )
    if any(isinstance(block.last_op, spirv.MergeOp) for block in blocks):
        raise op.op_error(
            "should not have 'spirv.mlir.merge' op outside the merge block"
        )
    return blocks


class SelectionOp(spirv.SelectionOp):
    SHAPE = "selection_control -> results* | body"

    def verify_regions(self) -> None:
        if self.body and not _verify_merge(self):
            raise self.op_error("must have a selection header block")


class LoopOp(spirv.LoopOp):
    SHAPE = "loop_control -> results* | body"

    def verify_regions(self) -> None:
        if not self.body:
            return
        blocks, back = _verify_merge(self), "to the loop header block"
        if not blocks:
            raise self.op_error(f"must have an entry block branching {back}")
        if len(blocks) == 1:
            raise self.op_error(
                "must have a loop header block branched from the entry block"
            )
        entry, header, *rest = blocks
        if [op.name for op in entry] != [
            "spirv.Branch"
        ] or header not in entry.successors:
            raise self.op_error(
                "entry block must only have one 'spirv.Branch' op to the second block"
            )
        if not rest:
            raise self.op_error(f"requires a loop continue block branching {back}")
        if header not in rest.pop().successors:
            raise self.op_error(
                f"second to last block must be the loop continue block that branches {back}"
            )
        if any(header in block.successors for block in rest):
            raise self.op_error(
                f"can only have the entry and loop continue block branching {back}"
            )
