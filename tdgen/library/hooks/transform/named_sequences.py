"""Named sequences, and the ops that run them."""

from __future__ import annotations

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from generated import transform
from tdgen import ir
from tdgen.library.support.calls import verify_operand_types
from tdgen.library.support.nesting import nearest_with

from .handles import (
    _consumed_in,
    _first_of_other_kind,
    _is_transform,
    _kind,
)


class TransformDialect(transform.TransformDialect):
    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        fault = None
        if name == "transform.with_named_sequence":
            if op.has_trait("SymbolTable"):
                _verify_no_recursion(op)
            else:
                fault = (
                    "attribute can only be attached to operations with symbol tables"
                )
        elif name == "transform.target_tag":
            if not isinstance(value, ir.StringAttr):
                fault = "attribute must be a string"
        elif name.removeprefix("transform.") not in _FLAGS:
            raise op.plain_error(f'unknown attribute: "{name}"')
        elif not isinstance(value, ir.UnitAttr):
            fault = "must be a unit attribute"
        if fault:
            raise op.plain_error(f'"{name}" {fault}')


_FLAGS = ("consumed", "readonly", "silence_tracking_failures")


def _verify_no_recursion(table: ir.Operation) -> None:
    symbols = ir.SymbolTables()
    graph: TopologicalSorter[ir.Operation] = TopologicalSorter()
    for op in table.walk():
        if not isinstance(op, (ir.CallOpInterface, ir.CallableOpInterface)):
            continue
        callee: ir.Operation | None = op
        if isinstance(op, ir.CallOpInterface):
            to = op.get_callable_for_callee()
            callee = (
                to.defining_op if isinstance(to, ir.Value) else symbols.lookup(op, to)
            )
        if callee and (caller := nearest_with(op, "CallableOpInterface")):
            graph.add(caller, callee)
    try:
        graph.prepare()
    except CycleError as cycle:
        first, *others, _ = cycle.args[1]
        notes = (("operation on recursion stack", op.location) for op in others)
        raise first.plain_error(
            "recursion not allowed in named sequences", *notes
        ) from None


def _has_mark(function: ir.FunctionOpInterface, index: int, mark: str) -> bool:
    return f"transform.{mark}" in function.get_argument_attributes(index)


def _verify_marks(function: ir.FunctionOpInterface, is_called: bool) -> None:
    """Checks what the arguments say about being consumed."""
    consumed = ir.surveyed(_consumed_in, function)
    arguments = () if function.is_external else function.arguments
    for index in range(len(function.get_argument_types())):
        is_readonly = _has_mark(function, index, "readonly")
        if is_readonly == _has_mark(function, index, "consumed"):
            if is_readonly:
                raise function.plain_error(
                    f"argument #{index} cannot be both readonly and consumed"
                )
            if is_called or function.is_external:
                raise function.plain_error(
                    "must provide consumed/readonly status for arguments of external "
                    "or called ops"
                )
        elif is_readonly and consumed.intersection(arguments[index : index + 1]):
            raise function.plain_error(
                f"argument #{index} is consumed in the body but is not marked as such"
            )


def _verify_yield(block: ir.Block, op: ir.Operation, types: Sequence[ir.Type]) -> None:
    end = block.last_op
    if end is None:
        raise op.plain_error("expected a non-empty body block")
    if not isinstance(end, transform.YieldOp):
        note = "terminator", end.location
        raise op.plain_error("expected 'transform.yield' as terminator", note)
    if len(end.operands) != len(types):
        raise end.plain_error(
            "expected terminator to have as many operands as the parent op has results"
        )
    for index, type in enumerate(end.operand_types):
        if type is not types[index]:
            raise end.plain_error(
                f"the type of the terminator operand #{index} must match the type of "
                f"the corresponding parent op result ('{type}' vs '{types[index]}')"
            )


def _resolve(
    op: ir.Operation, role: str, name: ir.SymbolRefAttr, symbols: ir.SymbolTables
) -> ir.FunctionOpInterface:
    found = symbols.lookup(op, name)
    if not (isinstance(found, ir.FunctionOpInterface) and _is_transform(found)):
        raise op.plain_error(f"unresolved {role} symbol {name}")
    return found


class NamedSequenceOp(transform.NamedSequenceOp):
    SHAPE = "sym_name function_type sym_visibility? arg_attrs? res_attrs? -> | body"

    def verify_op(self) -> None:
        table, mark = nearest_with(self, "SymbolTable"), "transform.with_named_sequence"
        if table is not None and mark not in table.attributes:
            raise self.plain_error(
                f"expects the parent symbol table to have the '{mark}' attribute",
                ("symbol table operation", table.location),
            )
        if outer := nearest_with(self, "TransformOpInterface"):
            raise self.plain_error(
                "cannot be defined inside another transform op",
                ("ancestor transform op", outer.location),
            )
        if not self.is_external:
            _verify_yield(self.entry_block, self, self.function_type.results)
        _verify_marks(self, is_called=False)


class IncludeOp(transform.IncludeOp):
    SHAPE = (
        "target failure_propagation_mode operands* arg_attrs? res_attrs? -> results*"
    )

    def get_consumed_handles(self) -> Sequence[ir.Value]:
        callee = ir.lookup_symbol(self, ir.syntax.stored(self, "target"))
        if not isinstance(callee, transform.NamedSequenceOp):
            return ()
        return [
            v for i, v in enumerate(self.operands) if _has_mark(callee, i, "consumed")
        ]

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        callee = symbols.lookup(self, ir.syntax.stored(self, "target"))
        if not isinstance(callee, transform.NamedSequenceOp):
            raise self.op_error("does not reference a named transform sequence")
        inputs, results = callee.function_type.inputs, callee.function_type.results
        if len(inputs) != len(self.operands):
            raise self.plain_error("incorrect number of operands for callee")
        verify_operand_types(self, inputs)
        if len(results) != len(self.results):
            raise self.plain_error("incorrect number of results for callee")
        if (index := _first_of_other_kind(self.result_types, results)) is not None:
            raise self.op_error(
                f"type of result #{index} must implement the same transform dialect "
                "interface as the corresponding callee result"
            )
        _verify_marks(callee, is_called=True)


class CollectMatchingOp(transform.CollectMatchingOp):
    SHAPE = "root matcher -> results*"

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        matcher = _resolve(self, "matcher", ir.syntax.stored(self, "matcher"), symbols)
        yielded = matcher.get_result_types()
        if list(map(_kind, matcher.get_argument_types())) != ["op"]:
            fault = "expected the matcher to take one operation handle argument"
        elif not _has_mark(matcher, 0, "readonly"):
            fault = "expected the matcher argument to be marked readonly"
        elif len(yielded) != len(self.results):
            fault = (
                "expected the matcher to yield as many values as op has results "
                f"({len(self.results)}), got {len(yielded)}"
            )
        elif (at := _first_of_other_kind(yielded, self.result_types)) is not None:
            fault = (
                f"mismatching type interfaces for matcher result and op result #{at}"
            )
        else:
            return
        raise self.plain_error(fault)


class ForeachMatchOp(transform.ForeachMatchOp):
    SHAPE = "root forwarded_inputs* restrict_root? flatten_results? matchers actions -> updated forwarded_outputs*"

    def verify_op(self) -> None:
        if len(self.matchers) != len(self.actions):
            raise self.op_error("expected the same number of matchers and actions")
        if not self.matchers:
            raise self.op_error("expected at least one match/action pair")

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        names = (ir.syntax.stored(self, each) for each in ("matchers", "actions"))
        for matcher_name, action_name in zip(*names, strict=False):
            matcher = _resolve(self, "matcher", matcher_name, symbols)
            action = _resolve(self, "action", action_name, symbols)
            _verify_marks(matcher, is_called=True)
            _verify_marks(action, is_called=True)
            self._verify_inputs(matcher, matcher_name)
            given, taken = matcher.get_result_types(), action.get_argument_types()
            if len(given) != len(taken):
                raise self.plain_error(
                    "mismatching number of matcher results and action arguments "
                    f"between {matcher_name} ({len(given)}) and {action_name} "
                    f"({len(taken)})"
                )
            if (index := _first_of_other_kind(given, taken)) is not None:
                raise self.plain_error(
                    "mismatching type interfaces for matcher result and action "
                    f"argument #{index}of matcher {matcher_name} and action "
                    f"{action_name}"
                )
            self._verify_outputs(action, action_name)

    def _verify_inputs(self, matcher: ir.FunctionOpInterface, name: object) -> None:
        taken, note = matcher.get_argument_types(), (
            "symbol declaration",
            matcher.location,
        )
        if len(self.operands) != len(taken):
            raise self.plain_error(
                f"the number of operands ({len(self.operands)}) doesn't match the "
                f"number of matcher arguments ({len(taken)}) for {name}",
                note,
            )
        for index, type in enumerate(self.operand_types):
            if _has_mark(matcher, index, "consumed"):
                raise self.op_error(
                    f"does not expect matcher symbol to consume its operand #{index}",
                    note,
                )
            if _kind(type) != _kind(taken[index]):
                raise self.plain_error(
                    "mismatching type interfaces for operand and matcher argument "
                    f"#{index} of matcher {name}",
                    note,
                )

    def _verify_outputs(self, action: ir.FunctionOpInterface, name: object) -> None:
        given, extra = action.get_result_types(), self.result_types[1:]
        note = "symbol declaration", action.location
        if len(given) != len(extra):
            raise self.plain_error(
                f"the number of action results ({len(given)}) for {name} doesn't "
                f"match the number of extra op results ({len(extra)})",
                note,
            )
        if (index := _first_of_other_kind(given, extra)) is not None:
            raise self.plain_error(
                f"mismatching type interfaces for action result #{index} of action "
                f"{name} and op result",
                note,
            )
