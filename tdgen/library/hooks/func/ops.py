"""What the func dialect keeps in C++."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generated import func
from tdgen import ir
from tdgen.library.support.calls import (
    Function,
    verify_call_types,
    verify_returned_types,
)


class FuncDialect(func.FuncDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ir.FlatSymbolRefAttr) and isinstance(
            type, ir.FunctionType
        ):
            return func.ConstantOp(type, value, loc=loc)
        return None


class FuncOp(func.FuncOp, Function):
    SHAPE = "sym_name function_type sym_visibility? arg_attrs? res_attrs? no_inline? -> | body"
    DEFAULT_DIALECT = "func"

    def __init__(
        self,
        sym_name: str | ir.StringAttr,
        function_type: (
            ir.FunctionType | ir.TypeAttr | tuple[Sequence[ir.Type], Sequence[ir.Type]]
        ),
        *,
        sym_visibility: str | ir.StringAttr | None = None,
        arg_attrs: Sequence[ir.AttributeLike] | ir.ArrayAttr | None = None,
        res_attrs: Sequence[ir.AttributeLike] | ir.ArrayAttr | None = None,
        no_inline: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The type may also be given as a pair, `(inputs, results)`."""
        if isinstance(function_type, tuple) and len(function_type) == 2:
            function_type = ir.FunctionType(*function_type)
        self.initialize(
            loc,
            ip,
            sym_name=sym_name,
            function_type=function_type,
            sym_visibility=sym_visibility,
            arg_attrs=arg_attrs,
            res_attrs=res_attrs,
            no_inline=no_inline,
        )


class ReturnOp(func.ReturnOp):
    SHAPE = "operands* ->"

    def verify_op(self) -> None:
        verify_returned_types(self, "return")


class CallOp(func.CallOp):
    SHAPE = "callee operands* arg_attrs? res_attrs? no_inline? -> _*"

    def __init__(
        self,
        function_or_results: func.FuncOp | Sequence[ir.Type],
        callee: ir.ValuesLike | ir.SymbolLike = (),
        operands_: ir.ValuesLike = (),
        *,
        arg_attrs: Sequence[Mapping[str, object]] | ir.ArrayAttr | None = None,
        res_attrs: Sequence[Mapping[str, object]] | ir.ArrayAttr | None = None,
        no_inline: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`CallOp(function, operands)`, or `CallOp(result_types, "name", operands)`."""
        function = function_or_results
        parts: tuple[object, object, object]
        if not isinstance(function, func.FuncOp):
            parts = function, callee, operands_
        elif callee != () and operands_ != ():
            raise TypeError("'operands_' was given twice: they follow the function")
        else:
            operands = operands_ if callee == () else callee
            parts = function.function_type.results, function, operands
        self.initialize(
            loc,
            ip,
            results_=parts[0],
            callee=parts[1],
            operands_=parts[2],
            arg_attrs=arg_attrs,
            res_attrs=res_attrs,
            no_inline=no_inline,
        )

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        function = symbols.lookup(self, self.callee)
        if not isinstance(function, func.FuncOp):
            raise self.op_error(f"'{self.callee}' does not reference a valid function")
        verify_call_types(self, function.function_type)

    def get_callee_type(self) -> ir.FunctionType:
        return ir.FunctionType(self.operand_types, self.result_types)


class CallIndirectOp(func.CallIndirectOp):
    SHAPE = "callee callee_operands* arg_attrs? res_attrs? -> results*"

    def get_callable_for_callee(self) -> ir.Value:
        return self.callee

    def infer_result_types(self) -> Sequence[ir.Type]:
        type = self.callee.type
        if not isinstance(type, ir.FunctionType):
            raise TypeError(f"'callee' must have a function type, not '{type}'")
        return type.results

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        """Call a constant function directly."""
        constant = self.callee.defining_op
        if not isinstance(constant, func.ConstantOp):
            return False
        call = func.CallOp(self.result_types, constant.value, self.callee_operands)
        call.attributes = self.attributes | call.attributes
        rewriter.replace_op(self, call)
        return True


class ConstantOp(func.ConstantOp):
    SHAPE = "value -> _"

    def result_names(self) -> Sequence[str | None]:
        return ("f",)

    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.Attribute:
        return self.attributes["value"]

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        function = symbols.lookup(self, self.value)
        if not isinstance(function, func.FuncOp):
            raise self.op_error(f"reference to undefined function '{self.value}'")
        if function.function_type != self.result.type:
            raise self.op_error("reference to function with mismatched type")
