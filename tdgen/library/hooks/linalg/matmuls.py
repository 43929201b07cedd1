"""The contractions that may be given indexing maps, to transpose and to broadcast."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Self

from generated import linalg
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike, as_map

from .forms import _Formed, _maps_of
from .implied import _Attributes, _Named
from .indexing import _dims_in, _maps_in
from .structured import _MEMO, _iterators


def _parse_map_array(parser: ir.Parser) -> ir.ArrayAttr | None:
    """`indexing_maps = ` and an array, which may be an alias."""
    if not parser.accept_keyword("indexing_maps"):
        return None
    parser.expect("=")
    maps = parser.parse_attribute_of(ir.ArrayAttr)
    if not all(isinstance(each, ir.AffineMapAttr) for each in maps):
        raise parser.error("element of indexing_maps array is not an affine_map")
    return maps


def _parse_map_list(parser: ir.Parser) -> ir.ArrayAttr | None:
    """`indexing_maps = [...]`, spelt out."""

    def parse_map() -> ir.Attribute:
        map = parser.parse_attribute()
        if not isinstance(map, ir.AffineMapAttr):
            raise parser.error("expected affine map attribute")
        return map

    if not parser.accept_keyword("indexing_maps"):
        return None
    parser.expect("=")
    parser.expect("[")
    maps = parser.parse_list(parse_map)
    parser.expect("]")
    return ir.ArrayAttr(maps)


def _print_maps(printer: ir.Printer, maps: ir.ArrayAttr) -> None:
    ir.syntax.write(printer, " indexing_maps = ", maps)


class _Matmul(_Formed):
    _ELIDED: ClassVar[tuple[str, ...]] = ("operandSegmentSizes", _MEMO, "indexing_maps")

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        indexing_maps: Sequence[MapLike] | None = None,
        cast: linalg.TypeFn | str | linalg.TypeFnAttr | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        maps = indexing_maps and [as_map(m, "indexing_maps") for m in indexing_maps]
        self._build(ins, outs, loc, ip, indexing_maps=maps, cast=cast)

    @ir.self_contained
    def get_indexing_maps(self) -> ir.ArrayAttr:
        maps = self.attributes.get("indexing_maps")
        return maps if isinstance(maps, ir.ArrayAttr) else _maps_of(self.FORM)

    def _complete(self) -> None:
        self.attributes["indexing_maps"] = self.get_indexing_maps()

    def _own_maps(self) -> list[tuple[ir.AffineMap, ir.AffineMap]]:
        """Each map with its default, unless all are the default."""
        own, default = self.get_indexing_maps(), _maps_of(self.FORM)
        if own is default:
            return []
        return list(zip(_maps_in(own), _maps_in(default), strict=False))

    def print(self, printer: ir.Printer) -> None:
        if (maps := self.get_indexing_maps()) is not _maps_of(self.FORM):
            _print_maps(printer, maps)
        super().print(printer)


class MatmulOp(linalg.MatmulOp, _Matmul):
    SHAPE = "inputs* outputs* indexing_maps? cast? -> result_tensors* | region"

    FORM = "mnk: mk kn mn"

    @staticmethod
    def default_indexing_maps() -> ir.ArrayAttr:
        return _maps_of(MatmulOp.FORM)

    @ir.self_contained_if("get_indexing_maps")
    def verify_op(self) -> None:
        for own, default in self._own_maps()[:2]:
            if not set(own.results) <= set(default.results):
                raise self.op_error("Unexpected dim expression in map result.")
            if own.num_results < 2 and own.dim_positions != (own.num_dims - 1,):
                raise self.op_error("Invalid broadcast requested, should be (d2).")

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        return cls._parse_rest(parser, indexing_maps=_parse_map_array(parser))


class _BatchMatmul(_Matmul):
    @ir.self_contained_if("get_indexing_maps")
    def verify_op(self) -> None:
        pairs = self._own_maps()
        if len(self.get_indexing_maps()) != 3:
            raise self.op_error("Indexing_map attribute must have 3 affine maps.")
        if not pairs:
            return
        # Besides `k` alone, the dimensions that each input may keep when it broadcasts.
        for (own, default), kept in zip(
            pairs, ([(0, 3), (1, 3)], [(0, 3), (3, 2)]), strict=False
        ):
            if not set(own.results) <= set(default.results):
                raise self.op_error(
                    "Unexpected result dim expression (outside the set of default "
                    "result dims)."
                )
            if own.num_results > 3:
                raise self.op_error("no. of result dim expressions exceeds 3.")
            if own.num_results < 3 and own.dim_positions not in [(3,), *kept]:
                raise self.op_error("Invalid broadcast requested.")
            if own.num_results == 3 and own.results[0] is not default.results[0]:
                raise self.op_error("Invalid batch dimension expression.")
        own, default = pairs[2]
        if own.num_results != default.num_results:
            raise self.op_error(
                f"expects {default.num_results} dims, but got ({own.num_results})."
            )
        for result, dim in zip(own.results, default.results, strict=True):
            if dim not in result.walk():
                raise self.op_error("Invalid output map result dimension.")

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        return cls._parse_rest(parser, indexing_maps=_parse_map_list(parser))


class BatchMatmulOp(linalg.BatchMatmulOp, _BatchMatmul):
    SHAPE = "inputs* outputs* indexing_maps? cast? -> result_tensors* | region"

    FORM = "bmnk: bmk bkn bmn"

    @staticmethod
    def default_indexing_maps() -> ir.ArrayAttr:
        return _maps_of(BatchMatmulOp.FORM)


class BatchReduceMatmulOp(linalg.BatchReduceMatmulOp, _BatchMatmul):
    SHAPE = "inputs* outputs* indexing_maps? cast? -> result_tensors* | region"

    FORM = "bmnk: bmk bkn mn"

    @staticmethod
    def default_indexing_maps() -> ir.ArrayAttr:
        return _maps_of(BatchReduceMatmulOp.FORM)

    @classmethod
    def _compute(
        cls, ip: ir.InsertionPoint, attributes: _Attributes, *arguments: ir.Value
    ) -> ir.Value:
        return _Named._compute(ip, {}, *arguments)  # MLIR's body ignores `cast` here.


class ContractOp(linalg.ContractOp, _Named):
    SHAPE = "inputs* outputs* indexing_maps cast? -> result_tensors* | combiner"

    _ELIDED = ("operandSegmentSizes", "indexing_maps")

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        indexing_maps: Sequence[MapLike],
        cast: linalg.TypeFn | str | linalg.TypeFnAttr | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        maps = [as_map(map, "indexing_maps") for map in indexing_maps]
        self._build(ins, outs, loc, ip, indexing_maps=maps, cast=cast)

    @ir.self_contained_if("get_indexing_maps_array")
    def get_iterator_types_array(self) -> Sequence[linalg.IteratorType]:
        maps = self.get_indexing_maps_array()
        if not maps:
            raise ir.Undecided("the loops of a contraction without maps")
        return _iterators(maps[-1].num_dims, _dims_in(maps[-1].results))

    @ir.self_contained_if("get_indexing_maps_array")
    def verify_op(self) -> None:
        maps = self.get_indexing_maps_array()[: min(3, len(self.operands))]
        for map, type in zip(maps, self.operand_types, strict=False):
            if not map.is_projected_permutation:
                raise self.plain_error(
                    "provided affine_map is not a projected permutation"
                )
            if not isinstance(type, ir.ShapedType):
                if map.results:
                    raise self.plain_error(
                        "affine_map specifies shaped access while operand has "
                        "non-shaped type"
                    )
            elif map.num_results != (type.rank if type.has_rank else 0):
                raise self.plain_error(
                    "ranks of shaped operand and results of corresponding affine_map "
                    "differ"
                )
            if map.num_dims != maps[0].num_dims:
                raise self.plain_error(
                    "iteration spaces of provided affine_maps differ"
                )
        reads = Counter(dim for map in maps[:2] for dim in _dims_in(map.results))
        written = _dims_in(result for map in maps[2:] for result in map.results)
        for dim in range(maps[0].num_dims if maps else 0):
            if reads[dim] < 2 and dim not in written:
                fault = "not used to access any operand"
                if reads[dim]:
                    fault = (
                        "is neither a contracting dim nor of parallel iteration type"
                    )
                raise self.plain_error(f"iteration space dim at index {dim} {fault}")
        if reads.keys() <= written:
            raise self.plain_error(
                "'indexing_maps' do not specify a contracting dimension"
            )

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        maps = _parse_map_array(parser)
        if maps is None:
            raise parser.error("expected 'indexing_maps' attribute")
        return cls._parse_rest(parser, indexing_maps=maps)

    def print(self, printer: ir.Printer) -> None:
        _print_maps(printer, self.get_indexing_maps())
        _Named.print(self, printer)
