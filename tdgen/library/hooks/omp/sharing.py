"""The checks of the clauses that share data, and of the declarations that they name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generated import omp
from tdgen import ir
from tdgen.library.support.atomic_constructs import pointee_of

from .exported import isa_omp_pointer_like_type
from .regions import _BINDING, _bound_values


def _listed(op: ir.Operation, name: str) -> Sequence[Any]:
    return ir.syntax.raw(op, name) or ()


def _has_repeats(values: Sequence[ir.Value]) -> bool:
    return len(set(values)) < len(values)


def verify_block_arg_open_mpop_interface(op: ir.Operation) -> None:
    owner = op.parent if op.name == "omp.section" and op.parent else op
    count = sum(len(_bound_values(owner, clause)) for clause in _BINDING)
    if len(op.regions[0].entry.arguments if op.regions[0] else ()) < count:
        raise op.op_error(f"expected at least {count} entry block argument(s)")


def _verify_allocators(op: Any) -> None:
    if len(op.allocate_vars) != len(op.allocator_vars):
        raise op.plain_error(
            "expected equal sizes for allocate and allocator variables"
        )


def _verify_dependences(op: Any) -> None:
    if len(_listed(op, "depend_kinds")) != len(op.depend_vars):
        raise op.op_error(
            "expected as many depend values as depend variables"
            if op.depend_vars
            else "unexpected depend values"
        )


def _verify_privatizers(op: Any) -> None:
    values, names = op.private_vars, _listed(op, "private_syms")
    if len(values) != len(names):
        raise op.plain_error(
            "inconsistent number of private variables and privatizer op symbols, "
            f"private vars: {len(values)} vs. privatizer op symbols: {len(names)}"
        )
    for value, name in zip(values, names, strict=True):
        if not isinstance(found := ir.lookup_symbol(op, name), omp.PrivateClauseOp):
            raise op.plain_error(
                f"failed to lookup privatizer op with symbol: '{name}'"
            )
        if (type := _argument_type(found)) not in (None, value.type):
            raise op.plain_error(
                f"type mismatch between a {found.data_sharing_type} variable and its "
                f"privatizer op, var type: '{value.type}' vs. privatizer op type: '{type}'"
            )


def _verify_reductions(op: ir.Operation, clause: str = "reduction") -> None:
    values, names = _bound_values(op, clause), ir.syntax.raw(op, f"{clause}_syms")
    if not values:
        if names is not None:
            raise op.op_error("unexpected reduction symbol references")
        return
    if len(names or ()) != len(values):
        raise op.op_error(
            "expected as many reduction symbol references as reduction variables"
        )
    if (byref := getattr(op, f"{clause}_byref")) is not None and len(byref) != len(
        values
    ):
        raise op.plain_error(
            "expected as many reduction variable by reference attributes as reduction variables"
        )
    seen = set()
    for value, name in zip(values, names, strict=True):
        if value in seen:
            raise op.op_error("accumulator variable used more than once")
        seen.add(value)
        if not isinstance(found := ir.lookup_symbol(op, name), omp.DeclareReductionOp):
            raise op.op_error(
                f"expected symbol reference {name} to point to a reduction declaration"
            )
        for type in _arguments(found.atomic_reduction_region)[:1]:
            if type is not value.type:
                raise op.op_error(
                    f"expected accumulator ('{value.type}') to be the same type as reduction declaration ('{type}')"
                )


def _arguments(region: ir.Region) -> list[ir.Type]:
    return list(region.entry.argument_types) if region else []


def _argument_type(op: ir.Operation) -> ir.Type | None:
    return ir.syntax.first(ir.syntax.flat(map(_arguments, op.regions)))


class PrivateClauseOp(omp.PrivateClauseOp):
    SHAPE = (
        "sym_name type data_sharing_type -> | init_region copy_region dealloc_region"
    )

    def verify_regions(self) -> None:
        expected = _argument_type(self)
        for type in ir.syntax.flat(map(_arguments, self.regions)):
            if type is not expected:
                raise self.plain_error(
                    f"Region argument type mismatch: got '{type}' expected '{expected}'."
                )
        self._verify_region("init", expected)
        if str(self.data_sharing_type) == "private":
            if self.copy_region:
                raise self.plain_error(
                    "`private` clauses do not require a `copy` region."
                )
        elif not self.copy_region:
            raise self.plain_error(
                "`firstprivate` clauses require at least a `copy` region."
            )
        self._verify_region("copy", expected)
        self._verify_region("dealloc", None)

    def _verify_region(self, name: str, yielded: ir.Type | None) -> None:
        region, count = getattr(self, f"{name}_region"), 1 if name == "dealloc" else 2
        if region and (found := len(_arguments(region))) != count:
            raise self.plain_error(
                f"`{name}`: expected {count} region arguments, got: {found}"
            )
        for end in (block.last_op for block in region if not block.successors):
            if not isinstance(end, omp.YieldOp):
                raise end.plain_error(
                    "expected exit block terminator to be an `omp.yield` op."
                )
            if list(end.operand_types) != ir.syntax.listed(yielded):
                given = ", ".join(f"'{type}'" for type in end.operand_types) or "None"
                raise end.plain_error(
                    "Did not expect any values to be yielded."
                    if yielded is None
                    else f"Invalid yielded value. Expected type: '{yielded}', got: {given}"
                )


class DeclareReductionOp(omp.DeclareReductionOp):
    SHAPE = "sym_name type byref_element_type? -> | allocRegion initializerRegion reductionRegion atomicReductionRegion cleanupRegion dataPtrPtrRegion"

    def _expect(self, holds: object, what: str) -> None:
        if not holds:
            raise self.op_error(f"expects {what}")

    def _verify_yields(self, name: str) -> None:
        ends = (block.last_op for block in getattr(self, f"{name}_region"))
        types = (
            list(end.operand_types) for end in ends if isinstance(end, omp.YieldOp)
        )
        self._expect(
            all(each == [self.type] for each in types),
            f"{name} region to yield a value of the reduction type",
        )

    def verify_regions(self) -> None:
        expect, type, its = self._expect, self.type, "the reduction type"
        self._verify_yields("alloc")
        expect(self.initializer_region, "non-empty initializer region")
        types, to = _arguments(self.initializer_region), "to the initializer region"
        expect(len(types) in (1, 2), f"one or two arguments {to}")
        if self.alloc_region:
            expect(
                len(types) == 2, f"two arguments {to} when an allocation region is used"
            )
        else:
            expect(
                len(types) == 1, f"one argument {to} when no allocation region is used"
            )
        expect(set(types) == {type}, f"initializer region argument to match {its}")
        self._verify_yields("initializer")
        expect(self.reduction_region, "non-empty reduction region")
        expect(
            _arguments(self.reduction_region) == [type] * 2,
            f"reduction region with two arguments of {its}",
        )
        self._verify_yields("reduction")
        if self.atomic_reduction_region:
            types, lead = (
                _arguments(self.atomic_reduction_region),
                "atomic reduction region",
            )
            expect(
                len(types) == 2 and types[0] is types[1],
                f"{lead} with two arguments of the same type",
            )
            holds = isa_omp_pointer_like_type(types[0]) and pointee_of(types[0]) in (
                None,
                type,
            )
            expect(holds, f"{lead} arguments to be accumulators containing {its}")
        if self.cleanup_region:
            expect(
                _arguments(self.cleanup_region) == [type],
                f"cleanup region with one argument of {its}",
            )
