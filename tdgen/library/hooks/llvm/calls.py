"""Calls of functions, intrinsics and inline assembly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import llvm
from tdgen import ir
from tdgen.library.support.nesting import nearest_of

from .call_syntax import (
    _parse_call_end,
    _parse_callee,
    _print_call_end,
    _print_callee,
    _verify_bundles,
)
from .exported_predicates import is_compatible_outer_type
from .functions import _signature
from .keywords import _parse_case, _parse_convention, _print_keywords
from .types import LLVMFunctionType


class _Calls(ir.CallOpInterface):
    """A call of the symbol `callee`, or else of its first operand."""

    callee_operands: ir.fields.VariadicOperand

    def get_callable_for_callee(self) -> ir.SymbolRefAttr | ir.Value:
        callee = self.attributes.get("callee")
        return callee if isinstance(callee, ir.SymbolRefAttr) else self.operands[0]

    def get_arg_operands(self) -> Sequence[ir.Value]:
        return self.callee_operands["callee" not in self.attributes :]


class CallOp(llvm.CallOp, _Calls):
    SHAPE = "var_callee_type? callee? callee_operands* fastmathFlags? CConv? TailCallKind? memory_effects? convergent? no_unwind? will_return? op_bundle_operands** op_bundle_sizes op_bundle_tags? arg_attrs? res_attrs? no_inline? always_inline? inline_hint? access_groups? alias_scopes? noalias_scopes? tbaa? -> result?"

    def __init__(
        self,
        callee_operands: llvm.LLVMFuncOp | ir.ValuesLike = (),
        *operands: Any,
        **options: Any,
    ) -> None:
        """`CallOp(function, arguments)` takes its symbol and types from the function.

        Otherwise the operands come first, and `callee` and `result_` by keyword.
        """
        function = callee_operands
        if not isinstance(function, llvm.LLVMFuncOp):
            super().__init__(function, *operands, **options)
            return
        type = _signature(function)
        arguments = ir.as_values(operands[0] if operands else (), "arguments")
        if problem := _argument_misfit(type, arguments):
            raise TypeError(f"cannot call @{function.sym_name}: {problem}")
        super().__init__(
            arguments,
            *operands[1:],
            callee=function,
            c_conv=function.c_conv,
            var_callee_type=type if type.var_arg else None,
            result_=type.results[0] if type.results else None,
            **options,
        )

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        implied: dict[str, ir.Attribute | None] = {"CConv": _parse_convention(parser)}
        tail = _parse_case(parser, llvm.TailCallKind, llvm.TailCallKindAttr)
        implied["TailCallKind"] = tail
        operands = _parse_callee(parser, implied)
        return cls.create(*_parse_call_end(parser, cls, implied, operands))

    def print(self, printer: ir.Printer) -> None:
        tail = self.tail_call_kind.tail_call_kind
        _print_keywords(printer, self.c_conv.calling_conv, tail)
        _print_callee(printer, self)
        _print_call_end(printer, self, self.callee_operands)

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_bundles(self)

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        _verify_variadic_type(self)
        if self.callee is not None:
            _verify_signature(self, _callee_type(self, self.callee, symbols))
        elif not self.operands:
            raise self.op_error(
                "must have either a `callee` attribute or at least an operand"
            )
        elif not isinstance(type := self.operands[0].type, llvm.LLVMPointerType):
            raise self.op_error(f"indirect call expects a pointer as callee: '{type}'")


def _callee_type(call: ir.Operation, name: str, symbols: ir.SymbolTables) -> ir.Type:
    callee = symbols.lookup(call, name)
    if callee is None:
        raise call.op_error(
            f"'{name}' does not reference a symbol in the current scope"
        )
    if isinstance(callee, llvm.IFuncOp):
        return callee.i_func_type
    if not isinstance(callee, llvm.LLVMFuncOp):
        raise call.op_error(
            f"'{name}' does not reference a valid LLVM function or IFunc"
        )
    if not callee.is_external and _has_subprogram(callee.location):
        caller = nearest_of(call, ir.FunctionOpInterface)
        is_lost = isinstance(call.location, ir.UnknownLoc)
        if is_lost and caller is not None and _has_subprogram(caller.location):
            raise call.plain_error(
                "inlinable function call in a function with a DISubprogram location "
                "must have a debug location"
            )
    return _signature(callee)


def _has_subprogram(location: ir.Location) -> bool:
    if isinstance(getattr(location, "metadata", None), llvm.DISubprogramAttr):
        return True
    inner = (part for part in location.children() if isinstance(part, ir.Location))
    return any(map(_has_subprogram, inner))


def _argument_misfit(type: LLVMFunctionType, arguments: Sequence[ir.Value]) -> str:
    given, count = len(arguments), len(type.params)
    if given < count or given > count and not type.var_arg:
        wanted = "callee (expecting"
        if type.var_arg:
            wanted = "varargs callee (expecting at least"
        return f"incorrect number of operands ({given}) for {wanted}: {count})"
    for index, argument in enumerate(arguments):
        if index >= count:
            if not is_compatible_outer_type(argument.type):
                return f"operand {index} has no LLVM type: '{argument.type}'"
        elif argument.type is not (param := type.params[index]):
            found = argument.type
            return f"operand type mismatch for operand {index}: '{found}' != '{param}'"
    return ""


def _verify_signature(call: llvm.CallOp, type: ir.Type) -> None:
    if not isinstance(type, LLVMFunctionType):
        raise call.op_error(f"callee does not have a functional type: '{type}'")
    if type.var_arg and call.var_callee_type is None:
        raise call.op_error("missing var_callee_type attribute for vararg call")
    if problem := _argument_misfit(type, call.callee_operands):
        raise call.op_error(problem)
    if call.result_types == type.results:
        return
    if not call.results:
        raise call.op_error("expected function call to produce a value")
    if not type.results:
        raise call.op_error("calling function with void result must not produce values")
    raise call.op_error(
        f"result type mismatch: '{call.result.type}' != '{type.return_type}'"
    )


def _verify_variadic_type(call: llvm.CallOp | llvm.InvokeOp) -> None:
    type = call.var_callee_type
    if not isinstance(type, LLVMFunctionType):
        return
    if not type.var_arg:
        raise call.op_error("expected var_callee_type to be a variadic function type")
    arguments = call.get_arg_operands()
    if len(type.params) > len(arguments):
        raise call.op_error(
            f"expected var_callee_type to have at most {len(arguments)} parameters"
        )
    for param, argument in zip(type.params, arguments, strict=False):
        if param is not argument.type:
            raise call.op_error(
                f"var_callee_type parameter type mismatch: '{param}' != '{argument.type}'"
            )
    if type.results and not call.results:
        raise call.op_error("expected var_callee_type to return void")
    if call.results and call.result.type is not type.return_type:
        raise call.op_error(
            "var_callee_type return type mismatch: "
            f"'{type.return_type}' != '{call.result.type}'"
        )


class CallIntrinsicOp(llvm.CallIntrinsicOp):
    SHAPE = "intrin args* fastmathFlags? op_bundle_operands** op_bundle_sizes op_bundle_tags? arg_attrs? res_attrs? -> results?"

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        name = parser.parse_attribute_of(ir.StringAttr, ir.none)
        operands = parser.parse_operand_list("(", ")")
        return cls.create(*_parse_call_end(parser, cls, {"intrin": name}, operands))

    def print(self, printer: ir.Printer) -> None:
        printer.write(" ")
        printer.print_string(self.intrin)
        printer.write("(")
        printer.print_operands(self.args)
        printer.write(")")
        _print_call_end(printer, self, self.args)

    @ir.self_contained
    def verify_op(self) -> None:
        if not self.intrin.startswith("llvm."):
            raise self.op_error("intrinsic name must start with 'llvm.'")
        _verify_bundles(self)


class AssumeOp(llvm.AssumeOp):
    SHAPE = "cond op_bundle_operands** op_bundle_sizes op_bundle_tags? ->"

    @ir.self_contained
    def verify_op(self) -> None:
        _verify_bundles(self)


class InlineAsmOp(llvm.InlineAsmOp):
    SHAPE = "operands* asm_string constraints has_side_effects? is_align_stack? tail_call_kind? asm_dialect? operand_attrs? -> res?"

    @ir.self_contained
    def verify_op(self) -> None:
        if self.tail_call_kind.tail_call_kind is llvm.TailCallKind.MustTail:
            raise self.op_error(
                "tail call kind 'musttail' is not supported by this operation"
            )

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        if not self.has_side_effects:
            return ()
        return (ir.Effect.WRITE, None), (ir.Effect.READ, None)
