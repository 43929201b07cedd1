"""The solver of smt, its checks and its quantifiers."""

from __future__ import annotations

from generated import smt
from tdgen import ir
from tdgen.library.support.regions import last_op

from .exported import is_any_non_func_smt_value_type


class SolverOp(smt.SolverOp):
    SHAPE = "inputs* -> results* | bodyRegion"

    def verify_regions(self) -> None:
        if last_op(self.body_region).operand_types != self.result_types:
            raise self.op_error("types of yielded values must match return values")
        if self.body_region.entry.argument_types != self.operand_types:
            raise self.op_error(
                "block argument types must match the types of the 'inputs'"
            )


class CheckOp(smt.CheckOp):
    SHAPE = "-> results* | satRegion unknownRegion unsatRegion"

    def verify_regions(self) -> None:
        for name, region in zip(("sat", "unknown", "unsat"), self.regions, strict=True):
            if last_op(region).operand_types != self.result_types:
                raise self.op_error(
                    f"types of yielded values in '{name}' region must match return "
                    "values"
                )


class _Quantifier(ir.Operation):
    def verify_op(self) -> None:
        if len(self.regions) > 1 and "noPattern" in self.attributes:
            raise self.op_error(
                "patterns and the no_pattern attribute must not be specified at the "
                "same time"
            )

    def verify_regions(self) -> None:
        body, *patterns = self.regions
        variables = body.entry.argument_types
        names = ir.syntax.raw(self, "boundVarNames")
        if names is not None and len(names) != len(variables):
            raise self.op_error(
                "number of bound variable names must match number of block arguments"
            )
        if not all(map(is_any_non_func_smt_value_type, variables)):
            raise self.op_error("bound variables must by any non-function SMT value")
        yielded = last_op(body).operand_types
        if len(yielded) != 1:
            raise self.op_error("must have exactly one yielded value")
        if yielded[0] is not smt.BoolType():
            raise self.op_error("yielded value must be of '!smt.bool' type")
        for index, pattern in enumerate(patterns):
            self._verify_pattern(pattern, f"'patterns' region #{index}")

    def _verify_pattern(self, pattern: ir.Region, name: str) -> None:
        if pattern.entry.argument_types != self.regions[0].entry.argument_types:
            raise self.op_error(
                f"block argument number and types of the 'body' and {name} must match"
            )
        if not last_op(pattern).operands:
            raise self.op_error(f"{name} must have at least one yielded value")
        for op in (op for top in pattern.entry for op in top.walk(post_order=True)):
            if op.DIALECT is not self.DIALECT:
                raise self.op_error(
                    f"the {name} may only contain SMT dialect operations",
                    ("first non-SMT operation here", op.location),
                )
            if isinstance(op, _Quantifier):
                raise self.op_error(
                    f"the {name} must not contain any variable binding operations",
                    ("first violating operation here", op.location),
                )


class ForallOp(smt.ForallOp, _Quantifier):
    SHAPE = "weight? noPattern? boundVarNames? -> result | body patterns*"


class ExistsOp(smt.ExistsOp, _Quantifier):
    SHAPE = "weight? noPattern? boundVarNames? -> result | body patterns*"
