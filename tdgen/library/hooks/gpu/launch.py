"""`gpu.launch`, whose region is the kernel."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import gpu
from tdgen import ir

from .attributions import (
    _COUNT,
    _SPACES,
    _attributions,
    _parse_attributions,
    _print_attributions,
    _verify_attributions,
    _workgroup_count,
)
from .directives import parse_async_dependencies

# For each level: where its x, y and z start among the body's arguments, for the ids
# and for the sizes, and among the operands that give the sizes.
_LEVELS = {"clusters": (12, 15, 6), "blocks": (0, 6, 0), "threads": (3, 9, 3)}
_SYMBOLS = ("module", "function")


class LaunchOp(gpu.LaunchOp):
    SHAPE = "asyncDependencies* gridSizeX gridSizeY gridSizeZ blockSizeX blockSizeY blockSizeZ clusterSizeX? clusterSizeY? clusterSizeZ? dynamicSharedMemorySize? module? function? -> asyncToken? | body"

    def _sizes(self) -> list[ir.Value]:
        """Those of the grid, of a block, and of a cluster if there is one."""
        start, has_memory = (
            len(self.async_dependencies),
            self.dynamic_shared_memory_size,
        )
        return list(self.operands)[start : None if has_memory is None else -1]

    def _level(self, start: int) -> Sequence[ir.BlockArgument]:
        return self.body.entry.arguments[start : start + 3]

    def get_block_ids(self) -> Sequence[ir.BlockArgument]:
        return self._level(0)

    def get_thread_ids(self) -> Sequence[ir.BlockArgument]:
        return self._level(3)

    def get_grid_size(self) -> Sequence[ir.BlockArgument]:
        return self._level(6)

    def get_block_size(self) -> Sequence[ir.BlockArgument]:
        return self._level(9)

    def get_cluster_ids(self) -> Sequence[ir.BlockArgument] | None:
        return None if self.cluster_size_x is None else self._level(12)

    def get_cluster_size(self) -> Sequence[ir.BlockArgument] | None:
        return None if self.cluster_size_x is None else self._level(15)

    def get_workgroup_attributions(self) -> Sequence[ir.BlockArgument]:
        return _attributions(self, 2 * len(self._sizes()))["workgroup"]

    def get_private_attributions(self) -> Sequence[ir.BlockArgument]:
        return _attributions(self, 2 * len(self._sizes()))["private"]

    def verify_op(self) -> None:
        if len(self._sizes()) not in (6, 9):
            raise self.op_error("cluster size must be all present")

    def verify_regions(self) -> None:
        if not self.body:
            return
        first = 2 * len(self._sizes())
        if len(self.body.entry.arguments) < first + _workgroup_count(self):
            raise self.op_error("unexpected number of region arguments")
        _verify_attributions(self, first)
        for block in self.body:
            end = block.last_op
            if end and not (end.successors or isinstance(end, gpu.TerminatorOp)):
                raise end.plain_error(
                    "expected 'gpu.terminator' or a terminator with successors",
                    ("in 'gpu.launch' body region", self.location),
                )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        token, waited = parse_async_dependencies(parser)
        if waited and token is None:
            raise parser.error(
                "expected 'async' before dependencies", waited[0].position
            )
        tokens = parser.resolve_all(waited, gpu.AsyncTokenType())
        arguments, sizes = _parse_levels(parser)
        memory = []
        if parser.accept_keyword("dynamic_shared_memory_size"):
            memory.append(parser.resolve(parser.parse_operand(), ir.i32))
        implied: dict[str, ir.Attribute] = {}
        for name in _SYMBOLS:
            if parser.accept_keyword(name):
                parser.expect("(")
                implied[name] = parser.parse_attribute_of(ir.FlatSymbolRefAttr)
                parser.expect(")")
        workgroup, private = (_parse_attributions(parser, space) for space in _SPACES)
        implied[_COUNT] = ir.IntegerAttr(len(workgroup))
        counts = [len(tokens), *(int(i < len(sizes)) for i in range(9)), len(memory)]
        implied["operandSegmentSizes"] = ir.DenseI32ArrayAttr(counts)
        body = parser.parse_region(arguments + workgroup + private)
        written = parser.parse_optional_attr_dict()
        return cls.create(
            tokens + sizes + memory,
            [] if token is None else [token],
            ir.syntax.join_attributes(cls, written, **implied),
            regions=[body],
        )

    def print(self, printer: ir.Printer) -> None:
        if self.async_token is not None:
            printer.write(" async")
        elif self.async_dependencies:
            raise ir.Undecided("dependencies without a token")
        if self.async_dependencies:
            ir.syntax.write(printer, " [", self.async_dependencies, "]")
        sizes = list(map(printer.operand_text, self._sizes()))
        arguments = self.body.entry.arguments[: 2 * len(sizes)]
        if any(argument.type is not ir.index for argument in arguments):
            raise ir.Undecided("an id or a size that is no index")
        names = list(map(printer.operand_text, arguments))
        for level, (ids, own, given) in _LEVELS.items():
            if given < len(sizes):
                bound = (f"{names[own + i]} = {sizes[given + i]}" for i in range(3))
                listed = ", ".join(names[ids : ids + 3])
                printer.write(f" {level}({listed}) in ({', '.join(bound)})")
        if (memory := self.dynamic_shared_memory_size) is not None:
            ir.syntax.write(printer, " dynamic_shared_memory_size ", memory)
        for name in _SYMBOLS:
            if name in self.attributes:
                ir.syntax.write(printer, f" {name}(", self.attributes[name], ")")
        for space, buffers in _attributions(self, 2 * len(sizes)).items():
            _print_attributions(printer, space, buffers)
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False)
        implied = "operandSegmentSizes", _COUNT, *_SYMBOLS
        printer.print_attr_dict(self.attributes, implied)


def _parse_levels(parser: ir.Parser) -> tuple[list[ir.RegionArgument], list[ir.Value]]:
    """`blocks(%x, %y, %z) in (%nx = %a, %ny = %b, %nz = %c)`, for each level."""
    arguments: dict[int, ir.UnresolvedOperand] = {}
    sizes: dict[int, ir.Value] = {}
    for level, (ids, own, given) in _LEVELS.items():
        if level == "clusters" and parser.peek_keyword() != level:
            continue
        parser.expect_keyword(level)
        position = parser.position
        names = parser.parse_operand_list("(", ")")
        if len(names) != 3:
            raise parser.error(f"expected 3 ids of {level}", position)
        parser.expect_keyword("in")
        for axis, name in enumerate(names):
            parser.expect("," if axis else "(")
            arguments[ids + axis], arguments[own + axis] = name, parser.parse_operand()
            parser.expect("=")
            sizes[given + axis] = parser.resolve(parser.parse_operand(), ir.index)
        parser.expect(")")
    named = (arguments[index] for index in range(len(arguments)))
    return (
        [ir.RegionArgument(each.name, each.position, ir.index) for each in named],
        [sizes[index] for index in range(len(sizes))],
    )


class _NamedByDimension(ir.Operation):
    def result_names(self) -> Sequence[str | None]:
        dimension = self.attributes.get("dimension")
        if not isinstance(dimension, gpu.DimensionAttr):
            return ()
        return (f"{self.name.removeprefix('gpu.')}_{dimension.value}",)


class ClusterDimOp(_NamedByDimension, gpu.ClusterDimOp):
    SHAPE = "dimension upper_bound? -> _"


class ClusterDimBlocksOp(_NamedByDimension, gpu.ClusterDimBlocksOp):
    SHAPE = "dimension upper_bound? -> _"


class ClusterIdOp(_NamedByDimension, gpu.ClusterIdOp):
    SHAPE = "dimension upper_bound? -> _"


class ClusterBlockIdOp(_NamedByDimension, gpu.ClusterBlockIdOp):
    SHAPE = "dimension upper_bound? -> _"


class BlockDimOp(_NamedByDimension, gpu.BlockDimOp):
    SHAPE = "dimension upper_bound? -> _"


class BlockIdOp(_NamedByDimension, gpu.BlockIdOp):
    SHAPE = "dimension upper_bound? -> _"


class GridDimOp(_NamedByDimension, gpu.GridDimOp):
    SHAPE = "dimension upper_bound? -> _"


class ThreadIdOp(_NamedByDimension, gpu.ThreadIdOp):
    SHAPE = "dimension upper_bound? -> _"


class GlobalIdOp(_NamedByDimension, gpu.GlobalIdOp):
    SHAPE = "dimension upper_bound? -> _"
