"""`vector.contract`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Self

from generated import vector
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike, as_map
from tdgen.library.support.building import valid_or_undone
from tdgen.library.support.reductions import can_combine

from .types import _Dimension, _dimensions, _vector_of, _vector_type

_TRAIT_NAMES = ("indexing_maps", "iterator_types", "kind")
_PRODUCT_OF_RANKS = {
    (2, 2): "mk,kn->mn",
    (2, 1): "mk,k->m",
    (1, 2): "k,kn->n",
    (1, 1): "k,k->",
}


class ContractionOp(vector.ContractionOp):
    SHAPE = "lhs rhs acc indexing_maps iterator_types kind? -> _"

    def __init__(
        self,
        lhs: ir.ValueLike,
        rhs: ir.ValueLike,
        acc: ir.ValueLike,
        indexing_maps: str | Sequence[MapLike] | ir.ArrayAttr | None = None,
        iterator_types: (
            Sequence[vector.IteratorType | str | vector.IteratorTypeAttr]
            | ir.ArrayAttr
            | None
        ) = None,
        *,
        kind: vector.CombiningKind | str | vector.CombiningKindAttr | None = None,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`acc + lhs @ rhs`, unless there are maps or subscripts, as "mk,nk->mn".

        By default, the dimensions that `acc` lacks are the reductions.
        """
        if indexing_maps is None:
            indexing_maps = _matrix_product(lhs, rhs)
        if isinstance(indexing_maps, str):
            indexing_maps = _maps_of_subscripts(indexing_maps)
        maps = _plain_maps(
            [as_map(m, "indexing_maps") if callable(m) else m for m in indexing_maps]
        )
        if maps is None or len(maps) != 3:
            raise TypeError("'indexing_maps' must be three affine maps")
        if iterator_types is None:
            kept = maps[2].dim_positions or ()
            loops = range(maps[2].num_dims)
            iterator_types = ["parallel" if i in kept else "reduction" for i in loops]
        with valid_or_undone(self, loc, ip):
            self.initialize(
                loc,
                ip,
                results=results,
                lhs=lhs,
                rhs=rhs,
                acc=acc,
                indexing_maps=list(map(ir.AffineMapAttr, maps)),
                iterator_types=iterator_types,
                kind=kind,
            )

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (self.acc.type,)

    def get_expected_mask_type(self) -> ir.Type:
        lhs, rhs, _ = self._verified_positions()
        loops = _loop_sizes(self.lhs, lhs) | _loop_sizes(self.rhs, rhs)
        return _vector_of([loops[loop] for loop in sorted(loops)], ir.i1)

    def verify_op(self) -> None:
        element = _vector_type(self.lhs).element_type
        if (
            isinstance(element, ir.IntegerType)
            and element.signedness is not ir.Signedness.SIGNLESS
        ):
            raise self.op_error("only supports signless integer types")
        lhs, rhs, acc = self._verified_positions()
        left, right = _loop_sizes(self.lhs, lhs), _loop_sizes(self.rhs, rhs)
        kinds, shared = self.iterator_types, left.keys() & right.keys()
        summed = {i for i in shared if kinds[i] is vector.IteratorType.reduction}
        if not summed:
            raise self.op_error("expected at least one contracting dimension pair")
        for name, loops in ("contracting", summed), ("batch", shared - summed):
            if any(left[loop][0] != right[loop][0] for loop in loops):
                raise self.op_error(f"invalid {name} dimension map")
        sizes = right | left
        self._verify_result(sizes, acc, is_scalar=len(sizes) == len(summed))
        result = self.result.type
        if isinstance(result, ir.VectorType):
            result = result.element_type
        if not can_combine(self.kind.spelling, result):
            raise self.op_error("unsupported contraction type")
        if len(sizes) != len(kinds):
            used = ", ".join(f"d{loop}" for loop in (*lhs, *rhs, *acc))
            every = ", ".join(f"d{loop}" for loop in range(len(kinds)))
            raise self.op_error(
                f"invalid indexing maps are non-invertible: (({every}) -> ({used}))"
            )

    def _verified_positions(self) -> list[tuple[int, ...]]:
        """For each operand, the loop that runs over each of its dimensions."""
        maps = _plain_maps(self.indexing_maps)
        if maps is None or len(maps) != 3:
            raise self.op_error("expected an indexing map for each vector operand")
        loops, positions = len(self.iterator_types), []
        for index, type in enumerate(self.operand_types):
            map = maps[index]
            rank = type.rank if isinstance(type, ir.VectorType) else 0
            dims = map.dim_positions
            if map.num_symbols:
                fault = "have no symbols"
            elif map.num_dims != loops:
                fault = f"have {loops} number of inputs"
            elif map.num_results != rank:
                fault = f"have {rank} number of outputs"
            elif dims is None or len(set(dims)) != rank:
                fault = "be a projected permutation of its inputs"
            else:
                positions.append(dims)
                continue
            raise self.op_error(f"expected indexing map {index} to {fault}")
        return positions

    def _verify_result(
        self, sizes: dict[int, _Dimension], loops: Sequence[int], is_scalar: bool
    ) -> None:
        acc, result = self.acc.type, self.result.type
        if is_scalar in (isinstance(t, ir.VectorType) for t in (acc, result)):
            raise self.op_error("invalid accumulator/result vector shape")
        if not isinstance(result, ir.VectorType):
            return
        if len(sizes) != len(self.iterator_types):
            raise self.op_error(
                "expected all dimensions to be either a LHS or a RHS dimension"
            )
        flags = result.scalable_dims if result.rank == len(loops) else None
        shape = [sizes[loop][0] for loop in loops]
        expected = ir.VectorType(shape, result.element_type, flags)
        if result is not expected or acc is not expected:
            raise self.op_error(
                f"invalid accumulator/result vector shape, expected: '{expected}'"
            )

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        position = parser.position
        traits = dict(parser.parse_attribute_of(ir.DictionaryAttr).items())
        operands = [parser.parse_operand()]
        while len(operands) < 3 or parser.peek(","):
            parser.expect(",")
            operands.append(parser.parse_operand())
        written = parser.parse_optional_attr_dict()
        parser.expect(":")
        types = parser.parse_type_list()[:2]
        parser.expect_keyword("into")
        types.append(parser.parse_type())
        values = parser.resolve_all(operands[:3], types)
        if len(operands) == 5:
            raise ValueError("takes no masks as operands; put it in a 'vector.mask'")
        if len(operands) > 3:
            raise ValueError("expected zero or exactly 2 vector mask operands")
        if repeated := written.keys() & traits.keys():
            raise ValueError(
                f"attribute '{min(repeated)}' occurs more than once in the attribute list"
            )
        written |= traits
        names = written.get("iterator_types")
        if not isinstance(names, ir.ArrayAttr):
            raise parser.error('expected "iterator_types" array attribute', position)
        kinds = [_parse_iterator(parser, name, position) for name in names]
        written["iterator_types"] = ir.ArrayAttr(kinds)
        return cls.create(values, types[2:], ir.syntax.join_attributes(cls, written))

    def print(self, printer: ir.Printer) -> None:
        if self.acc.type is not self.result.type:
            raise ir.Undecided("an accumulator of another type than the result")
        names = [ir.StringAttr(kind.spelling) for kind in self.iterator_types]
        traits = {name: self.attributes[name] for name in _TRAIT_NAMES}
        shown = ir.DictionaryAttr(traits | {"iterator_types": ir.ArrayAttr(names)})
        ir.syntax.write(printer, " ", shown, " ", self.operands)
        printer.print_attr_dict(self.attributes, _TRAIT_NAMES)
        types = self.operand_types
        ir.syntax.write(printer, " : ", types[:2], " into ", types[2])


def _parse_iterator(
    parser: ir.Parser, name: ir.Attribute, position: int
) -> ir.Attribute:
    text = name.value if isinstance(name, ir.StringAttr) else str(name)
    if text not in ("parallel", "reduction"):
        raise parser.error(f"unexpected iterator_type ({text})", position)
    return vector.IteratorTypeAttr(text)


def _loop_sizes(value: ir.Value, loops: Sequence[int]) -> dict[int, _Dimension]:
    return dict(zip(loops, _dimensions(_vector_type(value)), strict=True))


def _plain_maps(items: Sequence[object] | ir.ArrayAttr) -> list[ir.AffineMap] | None:
    """None if an item is no map."""
    values = [i.value if isinstance(i, ir.AffineMapAttr) else i for i in items]
    maps = [value for value in values if isinstance(value, ir.AffineMap)]
    return maps if len(maps) == len(values) else None


def _matrix_product(lhs: ir.ValueLike, rhs: ir.ValueLike) -> str:
    left = _vector_type(ir.as_value(lhs, "lhs"), "lhs")
    right = _vector_type(ir.as_value(rhs, "rhs"), "rhs")
    if (left.rank, right.rank) not in _PRODUCT_OF_RANKS:
        raise ValueError(f"'indexing_maps' must be given for '{left}' and '{right}'")
    return _PRODUCT_OF_RANKS[left.rank, right.rank]


def _maps_of_subscripts(text: str) -> list[ir.AffineMap]:
    found = re.fullmatch(r"([a-zA-Z]+),([a-zA-Z]+)->([a-zA-Z]*)", text.replace(" ", ""))
    if found is None:
        raise ValueError(f"'indexing_maps' must be like 'mk,kn->mn', not {text!r}")
    # The result's loops come first, as MLIR's lowerings expect of a matrix product.
    loops = list(dict.fromkeys(found[3] + found[1] + found[2]))
    return [
        ir.AffineMap(
            len(loops), 0, [ir.AffineExpr.dim(loops.index(c)) for c in letters]
        )
        for letters in found.groups()
    ]
