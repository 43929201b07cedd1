"""The ops that say what a pattern makes of its match."""

from __future__ import annotations

from generated import pdl
from tdgen import ir
from tdgen.library.support.created_ops import RangeMaker, registered_class

from .matching import _verify_bound


class RewriteOp(pdl.RewriteOp):
    SHAPE = "root? name? externalArgs* -> | bodyRegion"

    DEFAULT_DIALECT = "pdl"

    def verify_regions(self) -> None:
        if self.name_ is not None:
            if self.body_region:
                raise self.op_error(
                    "expected rewrite region to be empty when rewrite is external"
                )
        elif not self.body_region:
            raise self.op_error(
                "expected rewrite region to be non-empty if external name is not "
                "specified"
            )
        elif self.external_args:
            raise self.op_error(
                "expected no external arguments when the rewrite is specified inline"
            )


class ApplyNativeRewriteOp(pdl.ApplyNativeRewriteOp):
    SHAPE = "name args* -> results*"

    def verify_op(self) -> None:
        if not (self.operands or self.results):
            raise self.op_error("expected at least one argument or result")


class RangeOp(pdl.RangeOp, RangeMaker):
    SHAPE = "arguments* -> result"


class ReplaceOp(pdl.ReplaceOp):
    SHAPE = "opValue replOperation? replValues* ->"

    def verify_op(self) -> None:
        if self.repl_operation is not None and self.repl_values:
            raise self.op_error(
                "expected no replacement values to be provided when the replacement "
                "operation is present"
            )


class OperationOp(pdl.OperationOp):
    SHAPE = (
        "opName? operandValues* attributeValues* attributeValueNames typeValues* -> op"
    )

    def verify_op(self) -> None:
        is_created = isinstance(self.parent, pdl.RewriteOp)
        if is_created and self.op_name is None:
            raise self.op_error(
                "must have an operation name when nested within a `pdl.rewrite`"
            )
        names, values = len(self.attribute_value_names), len(self.attribute_values)
        if names != values:
            raise self.op_error(
                "expected the same number of attribute values and attribute names, "
                f"got {names} names and {values} values"
            )
        if is_created and (why := self._why_types_are_open()):
            raise self.op_error(
                "must have inferable or constrained result types when nested within "
                "`pdl.rewrite`",
                (why, self.location),
            )
        _verify_bound(self)

    def has_type_inference(self) -> bool:
        cls = registered_class(self, self.op_name or "")
        return cls is not None and cls.has_trait("InferTypeOpInterface")

    def might_have_type_inference(self) -> bool:
        if self.op_name is None:
            return False
        return self.has_type_inference() or not registered_class(self, self.op_name)

    def _why_types_are_open(self) -> str | None:
        name = self.op_name or ""
        dialect = ir.known_dialect(name.partition(".")[0])
        cls = dialect.operations.get(name) if dialect else None
        if cls is None or cls.has_trait("InferTypeOpInterface") or self._replaces():
            return None
        why = None
        if not self.type_values and _has_fixed_result(cls):
            why = (
                "operation is created in a non-inferrable context, but "
                f"'{name}' does not implement InferTypeOpInterface"
            )
        for index, type in enumerate(self.type_values):
            if why is None and not self._is_known(type):
                why = f"result type #{index} was not constrained"
        return None if why is None or self.might_have_type_inference() else why

    def _replaces(self) -> bool:
        """Whether it takes the place, and so the types, of an op that is there."""
        for user in self.op.users:
            if isinstance(user, pdl.ReplaceOp) and user.repl_operation is self.op:
                old = user.op_value.defining_op
                if old is None or old.parent_block is not self.parent_block:
                    return True
                if old.is_before_in_block(self):
                    return True
        return False

    def _is_known(self, type: ir.Value) -> bool:
        source = type.defining_op
        if not isinstance(source, (pdl.TypeOp, pdl.TypesOp)):
            return isinstance(source, pdl.ApplyNativeRewriteOp)
        if "constantType" in source.attributes or "constantTypes" in source.attributes:
            return True
        return ir.surveyed(_is_matched, source)


def _is_matched(type: ir.Operation) -> bool:
    return any(
        isinstance(user, (pdl.OperandOp, pdl.OperandsOp, pdl.OperationOp))
        and not isinstance(user.parent, pdl.RewriteOp)
        for user in type.result.users
    )


def _has_fixed_result(cls: type[ir.Operation]) -> bool:
    return any(isinstance(field, ir.fields.Result) for field in vars(cls).values())
