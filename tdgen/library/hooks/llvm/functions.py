"""`llvm.func` and `llvm.return`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import llvm
from tdgen import ir
from tdgen.library.support.nesting import nearest_of

from .exported_predicates import is_compatible_type
from .keywords import (
    _parse_clause,
    _parse_convention,
    _parse_unnamed_addr,
    _parse_visibility,
    _print_keywords,
    _verify_comdat,
    parse_llvm_linkage,
)
from .types import LLVMFunctionType

_IN_SYNTAX = frozenset(
    [
        "sym_name",
        "function_type",
        "arg_attrs",
        "res_attrs",
        "linkage",
        "CConv",
        "visibility_",
        "comdat",
        "unnamed_addr",
        "vscale_range",
    ]
)


class LLVMFuncOp(llvm.LLVMFuncOp):
    SHAPE = "sym_name sym_visibility? function_type linkage? dso_local? CConv? comdat? convergent? personality? garbageCollector? passthrough? arg_attrs? res_attrs? function_entry_count? memory_effects? visibility_? arm_streaming? arm_locally_streaming? arm_streaming_compatible? arm_new_za? arm_in_za? arm_out_za? arm_inout_za? arm_preserves_za? section? unnamed_addr? alignment? vscale_range? frame_pointer? target_cpu? tune_cpu? reciprocal_estimates? prefer_vector_width? target_features? no_infs_fp_math? no_nans_fp_math? no_signed_zeros_fp_math? denormal_fp_math? denormal_fp_math_f32? fp_contract? instrument_function_entry? instrument_function_exit? no_inline? always_inline? inline_hint? no_unwind? will_return? optimize_none? vec_type_hint? work_group_size_hint? reqd_work_group_size? intel_reqd_sub_group_size? uwtable_kind? -> | body"

    def __init__(
        self,
        sym_name: str | ir.StringAttr,
        function_type: (
            ir.Type | ir.TypeAttr | tuple[Sequence[ir.Type], Sequence[ir.Type]]
        ),
        *,
        linkage: llvm.Linkage | llvm.LinkageAttr | str = "external",
        **options: Any,
    ) -> None:
        """The type may also be a builtin one, or a pair `(inputs, results)`."""
        type = function_type
        if isinstance(type, tuple):
            type = ir.FunctionType(*type)
        if isinstance(type, ir.FunctionType):
            if problem := _signature_problem(type.inputs, type.results):
                raise TypeError(f"'function_type' must have {problem}")
            type = LLVMFunctionType(next(iter(type.results), None), type.inputs)
        if not isinstance(linkage, llvm.LinkageAttr):
            linkage = llvm.LinkageAttr(linkage)
        super().__init__(sym_name, type, linkage=linkage, **options)

    def get_argument_types(self) -> Sequence[ir.Type]:
        return _signature(self).params

    def get_result_types(self) -> Sequence[ir.Type]:
        return _signature(self).results

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        implied: dict[str, ir.Attribute | None] = {
            "linkage": parse_llvm_linkage(parser),
            "visibility_": _parse_visibility(parser),
            "unnamed_addr": _parse_unnamed_addr(parser),
            "CConv": _parse_convention(parser),
        }
        position = parser.position
        implied["sym_name"] = ir.StringAttr(parser.parse_symbol_name())
        signature = ir.parse_function_signature(parser, allow_variadic=True)
        if problem := _signature_problem(signature.inputs, signature.results):
            message = f"failed to construct function type: expected {problem}"
            raise parser.error(message, position)
        result = signature.results[0] if signature.results else None
        type = LLVMFunctionType(result, signature.inputs, signature.is_variadic)
        implied["function_type"] = ir.TypeAttr(type)
        implied["vscale_range"] = _parse_vscale_range(parser)
        implied["comdat"] = _parse_clause(parser, "comdat", ir.SymbolRefAttr)
        written = parser.parse_optional_attr_dict_with_keyword()
        body = parser.parse_optional_region(signature.arguments)
        implied.update(signature.attributes)
        return cls.create(
            attributes=ir.syntax.join_attributes(cls, written, **implied),
            regions=[ir.Region() if body is None else body],
        )

    def print(self, printer: ir.Printer) -> None:
        type = _signature(self)
        if not all(map(is_compatible_type, (type.return_type, *type.params))):
            raise ir.Undecided("a signature with types that LLVM lacks")
        _print_keywords(
            printer,
            self.linkage.linkage,
            self.visibility_,
            self.unnamed_addr,
            self.c_conv.calling_conv,
        )
        printer.print_symbol_name(self.sym_name)
        ir.print_function_signature(printer, self, type.var_arg)
        if (bounds := self.vscale_range) is not None:
            low, high = bounds.min_range.value, bounds.max_range.value
            printer.write(f" vscale_range({low}, {high})")
        if "comdat" in self.attributes:
            printer.write(f" comdat({self.attributes['comdat']})")
        printer.print_attr_dict_with_keyword(self.attributes, _IN_SYNTAX)
        if not self.is_external:
            printer.write(" ")
            printer.print_region(self.body, entry_arguments=False)

    def verify_op(self) -> None:
        linkage = self.linkage.linkage.spelling
        if linkage == "common":
            raise self.op_error("functions cannot have 'common' linkage")
        _verify_comdat(self)
        if self.is_external:
            if linkage not in ("external", "extern_weak"):
                raise self.op_error(
                    "external functions must have 'external' or 'extern_weak' linkage"
                )
            return
        if self.no_inline and self.always_inline:
            raise self.plain_error(
                "no_inline and always_inline attributes are incompatible"
            )
        if self.optimize_none and not self.no_inline:
            raise self.op_error("with optimize_none must also be no_inline")
        kinds = {llvm.LandingpadOp, llvm.ResumeOp, llvm.BlockTagOp}
        found = [op for op in self.walk() if op.__class__ in kinds]
        _verify_exception_types(self, found)
        _verify_block_tags(found)

    def verify_regions(self) -> None:
        for argument in () if self.is_external else self.arguments:
            if not is_compatible_type(argument.type):
                raise self.op_error(
                    f"entry block argument #{argument.index} is not of LLVM type"
                )


def _signature(function: ir.Operation) -> LLVMFunctionType:
    stored: ir.TypeAttr = ir.cpp.cast(function.attributes["function_type"], ir.TypeAttr)
    type: LLVMFunctionType = ir.cpp.cast(stored.value, LLVMFunctionType)
    return type


def _signature_problem(inputs: Sequence[ir.Type], results: Sequence[ir.Type]) -> str:
    if len(results) > 1:
        return "zero or one function result"
    if not all(map(is_compatible_type, inputs)):
        return "LLVM type for function arguments"
    if not all(map(is_compatible_type, results)):
        return f"LLVM type for function results'{results[0]}'"
    return ""


def _parse_vscale_range(parser: ir.Parser) -> ir.Attribute | None:
    if not parser.accept_keyword("vscale_range"):
        return None
    bounds = []
    for opener in "(,":
        parser.expect(opener)
        number = ir.kinds.Integer(64).parse(parser)
        bounds.append(ir.IntegerAttr(ir.cpp.signed(number, 32), ir.i32))
    parser.expect(")")
    return llvm.VScaleRangeAttr(*bounds)


def _verify_exception_types(function: ir.Operation, ops: list[ir.Operation]) -> None:
    """The ops are not verified yet, so they may lack their value."""
    seen: set[ir.Type] = set()
    for op in ops:
        if isinstance(op, llvm.LandingpadOp):
            seen.update(op.result_types[:1])
            role = "result"
        else:
            seen.update(op.operand_types[:1] if isinstance(op, llvm.ResumeOp) else ())
            role = "input"
        if len(seen) > 1:
            raise function.plain_error(
                f"'{op.name}' should have a consistent {role} type inside a function"
            )


def _verify_block_tags(ops: list[ir.Operation]) -> None:
    seen = set()
    for op in ops:
        tag = op.attributes.get("tag")
        if isinstance(op, llvm.BlockTagOp) and isinstance(tag, llvm.BlockTagAttr):
            if tag in seen:
                raise op.plain_error(
                    f"duplicate block tag '{tag.id}' in the same function: "
                )
            seen.add(tag)


def _enclosing_function(op: ir.Operation) -> llvm.LLVMFuncOp | None:
    return nearest_of(op, llvm.LLVMFuncOp)


class ReturnOp(llvm.ReturnOp):
    SHAPE = "arg? ->"

    def verify_op(self) -> None:
        function = _enclosing_function(self)
        if function is None:
            return
        expected = _signature(function).results
        if self.operand_types != expected:
            if len(self.operands) == len(expected):
                problem = "mismatching result types"
            else:
                problem = "expected 1 operand" if expected else "expected no operands"
            note = "when returning from function", function.location
            raise self.op_error(problem, note)
