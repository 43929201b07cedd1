"""The transforms that run other transforms, patterns or passes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generated import transform
from tdgen import ir
from tdgen.library.support.nesting import nearest_of
from tdgen.library.support.regions import RunsOneRegion, last_op

from .handles import (
    _consumed,
    _is_transform,
    _PassesHandlesIn,
    _verify_children,
)
from .named_sequences import _verify_yield

_CONVERSIONS = "transform.apply_conversion_patterns."
_LLVM_CONVERTER = f"{_CONVERSIONS}memref.memref_to_llvm_type_converter"
_NEED_LLVM_CONVERTER = (
    "dialect_to_llvm func.func_to_llvm gpu.gpu_subgroup_reduce_to_nvvm gpu.gpu_to_nvvm "
    "gpu.gpu_to_rocdl gpu.gpu_wmma_to_nvvm nvgpu.nvgpu_to_nvvm vector.vector_to_llvm"
)


def _entering(
    op: ir.Operation, regions: Sequence[ir.Region]
) -> list[ir.RegionSuccessor]:
    """A top-level op gets its arguments from the interpreter."""
    return [
        ir.RegionSuccessor(region, region.entry.arguments if op.operands else ())
        for region in regions
    ]


def _verify_one_consumer(value: ir.Value, op: ir.Operation, subject: str) -> None:
    uses = [
        use
        for use in reversed(value.uses)
        if not _is_transform(use.owner) or value in _consumed(use.owner)
    ]
    if len(uses) > 1:
        notes = [(f"used here as operand #{u.index}", u.owner.location) for u in uses]
        message = f"{subject} has more than one potential consumer"
        raise op.plain_error(message, *notes[:2])


class SequenceOp(transform.SequenceOp, _PassesHandlesIn):
    SHAPE = "failure_propagation_mode root? extra_bindings* -> results* | body"

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        if point is None:
            return _entering(self, self.regions)
        return (ir.RegionSuccessor(None, self.results),)

    def verify_op(self) -> None:
        if self.root is None and self.operands:
            raise self.op_error("does not expect extra operands when used as top-level")
        body = self.regions[0].entry
        for argument in body.arguments:
            subject = f"'{self.name}' op block argument #{argument.index}"
            _verify_one_consumer(argument, self, subject)
        for child in body:
            if child is not body.last_op:
                _verify_children(self, [child], "TransformOpInterface")
            for result in child.results:
                _verify_one_consumer(result, child, f"result #{result.index}")
        end = body.terminator
        if end is None:
            raise self.op_error("expects to have a terminator in the body")
        if end.operand_types != self.result_types:
            raise self.op_error(
                "expects the types of the terminator operands to match the types of "
                "the result",
                ("terminator", end.location),
            )


class ForeachOp(transform.ForeachOp, _PassesHandlesIn):
    SHAPE = "targets* with_zip_shortest? -> results* | body"

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        again = _entering(self, self.regions)
        return again if point is None else [*again, ir.RegionSuccessor(None)]

    def verify_op(self) -> None:
        body = self.regions[0]
        if fault := _mismatch(self.operand_types, body.entry.argument_types):
            raise self.op_error(
                "expects the same number of targets as the body has block arguments"
                if fault == "number"
                else "expects co-indexed targets and the body's block arguments to "
                "have the same op/value/param type"
            )
        types = self.result_types, last_op(body).operand_types
        if fault := _mismatch(*types):
            raise self.op_error(
                "expects the same number of results as the yield terminator has "
                "operands"
                if fault == "number"
                else "expects co-indexed results and yield operands to have the same "
                "op/value/param type"
            )


def _mismatch(first: Sequence[ir.Type], second: Sequence[ir.Type]) -> str | None:
    if any(a is not b for a, b in zip(first, second, strict=False)):
        return "type"
    return None if len(first) == len(second) else "number"


class AlternativesOp(transform.AlternativesOp):
    SHAPE = "scope? -> results* | alternatives*"

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return () if successor.region is None else self.operands

    def get_successor_regions(
        self, point: ir.Operation | None
    ) -> Sequence[ir.RegionSuccessor]:
        if point is None:
            return _entering(self, self.regions)
        done = next(r.index for r in self.regions if point.parent_block in r.blocks)
        later = _entering(self, self.regions[done + 1 :])
        return [*later, ir.RegionSuccessor(None, self.results)]

    def verify_op(self) -> None:
        for end in map(last_op, self.regions):
            if end.operand_types != self.result_types:
                raise self.op_error(
                    "expects terminator operands to have the same type as results of "
                    "the operation",
                    ("terminator", end.location),
                )


class TuneAlternativesOp(transform.TuneAlternativesOp, RunsOneRegion):
    SHAPE = (
        "name selected_region_attr? selected_region_param? -> results* | alternatives*"
    )

    def get_entry_successor_operands(
        self, successor: ir.RegionSuccessor
    ) -> Sequence[ir.Value]:
        return ()

    def verify_op(self) -> None:
        for region in self.regions:
            _verify_yield(region.entry, self, self.result_types)
        chosen, count = ir.syntax.raw(self, "selected_region_attr"), len(self.regions)
        if chosen is not None and not 0 <= chosen.signed_value < count:
            raise self.op_error(
                "'selected_region' attribute specifies region at index "
                f"{chosen.signed_value} while op has only {count} regions"
            )


class KnobOp(transform.KnobOp):
    SHAPE = "name options selected? -> result"

    def verify_op(self) -> None:
        options, chosen = self.attributes["options"], self.attributes.get("selected")
        if isinstance(options, ir.ArrayAttr) and chosen not in (None, *options):
            raise self.op_error(
                "provided `selected` attribute is not an element of `options` array "
                "of attributes"
            )


class WithPDLPatternsOp(transform.WithPDLPatternsOp, _PassesHandlesIn):
    SHAPE = "root? -> | body"

    def verify_op(self) -> None:
        others = [op for op in self.regions[0].entry if op.name != "pdl.pattern"]
        for index, op in enumerate(others):
            if not op.has_trait("PossibleTopLevelTransformOpTrait"):
                raise self.op_error(
                    "expects only pattern and top-level transform ops in its body",
                    ("offending op", op.location),
                )
            if index:
                raise self.op_error(
                    "expects only one non-pattern op in its body",
                    ("first non-pattern op", others[0].location),
                    ("second non-pattern op", op.location),
                )
        if outer := nearest_of(self, transform.WithPDLPatternsOp):
            raise self.op_error(
                "cannot be nested", ("parent operation", outer.location)
            )
        if not others:
            raise self.op_error("expects at least one non-pattern op")


def _children(region: ir.Region) -> Iterator[ir.Operation]:
    return (op for block in region for op in block)


class ApplyPatternsOp(transform.ApplyPatternsOp):
    SHAPE = "target apply_cse? max_iterations? max_num_rewrites? -> | patterns"

    def verify_op(self) -> None:
        children = _children(self.regions[0])
        _verify_children(self, children, "PatternDescriptorOpInterface")


class CastAndCallOp(transform.CastAndCallOp):
    SHAPE = "insertion_point insert_after? inputs? outputs? function_name? function? -> result | conversions"

    def verify_op(self) -> None:
        children = _children(self.regions[0])
        _verify_children(self, children, "TypeConverterBuilderOpInterface")
        if self.function is None and self.function_name is None:
            raise self.op_error("expected a function handle or name to call")
        if self.function is not None and self.function_name is not None:
            raise self.op_error("function handle and name are mutually exclusive")


class ApplyConversionPatternsOp(transform.ApplyConversionPatternsOp):
    SHAPE = "target legal_ops? illegal_ops? legal_dialects? illegal_dialects? partial_conversion? preserve_handles? -> | patterns default_type_converter_region*"

    def verify_op(self) -> None:
        if len(self.regions) > 2:
            raise self.op_error("expected 1 or 2 regions")
        patterns, *default = (list(_children(region)) for region in self.regions)
        interface = "ConversionPatternDescriptorOpInterface"
        _verify_children(self, patterns, interface, "pattern ")
        if not default:
            return
        if len(default[0]) != 1:
            raise self.op_error(
                "expected exactly one op in default type converter region"
            )
        converter = default[0][0]
        if not ir.cpp.has_trait(converter, "TypeConverterBuilderOpInterface"):
            raise self.op_error(
                "expected default converter child op to implement "
                "TypeConverterBuilderOpInterface",
                ("op without interface", converter.location),
            )
        for op in patterns:
            _verify_converter(op, converter)


def _verify_converter(patterns: ir.Operation, converter: ir.Operation) -> None:
    assert isinstance(patterns, transform.ConversionPatternDescriptorOpInterface)
    if patterns.name.removeprefix(_CONVERSIONS) not in _NEED_LLVM_CONVERTER.split():
        if not patterns.verify_type_converter(converter):
            raise patterns.op_error("does not take this type converter")
    elif converter.name.startswith("transform.type_conversion.tensor."):
        raise patterns.op_error("expected LLVMTypeConverter")
    elif converter.name != _LLVM_CONVERTER:
        raise ir.Undecided(f"whether '{converter.name}' converts to LLVM's types")


class ApplyRegisteredPassOp(transform.ApplyRegisteredPassOp):
    SHAPE = "target pass_name options? dynamic_options* -> result"

    def verify_op(self) -> None:
        options = ir.syntax.raw(self, "options")
        pending = [] if options is None else list(options.values())[::-1]
        count, used = len(self.dynamic_options), set()
        while pending:
            value = pending.pop()
            if isinstance(value, ir.ArrayAttr):
                pending += list(value)[::-1]
            elif isinstance(value, transform.ParamOperandAttr):
                index = value.index.value
                if not 0 <= index < count:
                    raise self.op_error(
                        f"dynamic option index {index} is out of bounds for the number "
                        f"of dynamic options: {count}"
                    )
                if index in used:
                    raise self.op_error(
                        f"dynamic option index {index} is already used in options"
                    )
                used.add(index)
        if len(used) != count:
            raise self.op_error(
                "a param operand does not have a corresponding param_operand attr in "
                "the options dict"
            )
