"""How one level of a sparse tensor is stored, and how dimensions map to levels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tdgen import ir
from tdgen.library.support.shapes import inverse_permutation

__all__ = ["LevelType"]

_WITH_POSITIONS = ("compressed", "loose_compressed")
_WITH_PROPERTIES = (*_WITH_POSITIONS, "singleton")
_FORMATS = ("dense", "batch", "structured", *_WITH_PROPERTIES)
_PROPERTIES = ("nonunique", "nonordered", "soa")


class LevelType(NamedTuple):
    """Such as `compressed(nonunique)`. Only `structured[n, m]` has sizes."""

    format: str
    nonunique: bool = False
    nonordered: bool = False
    soa: bool = False
    n: int = 0
    m: int = 0

    def __str__(self) -> str:
        sizes = f"[{self.n}, {self.m}]" if self.format == "structured" else ""
        properties = ", ".join(name for name in _PROPERTIES if getattr(self, name))
        return self.format + sizes + (properties and f"({properties})")


def _parse_level_type(parser: ir.AttributeParser) -> LevelType:
    def parse_size() -> int:
        size = parser.parse_optional_integer()
        if size is None:
            raise parser.error("expected valid integer for structured size")
        if size < 0:
            raise parser.error("expected structured size to be >= 0")
        return size

    def parse_property() -> str:
        word = parser.parse_optional_keyword()
        if word is None:
            raise parser.error(
                "expected valid level property (e.g. nonordered, nonunique or high)"
            )
        if word not in _PROPERTIES:
            raise parser.error(f"unknown level property: {word}")
        return word

    position, format = parser.position, parser.parse_optional_keyword()
    if format is None:
        raise parser.error(
            "expected valid level format (e.g. dense, compressed or singleton)"
        )
    sizes = [0, 0]
    if format == "structured":
        sizes, context = [], " in structured n out of m"
        if parser.peek("["):
            sizes = parser.parse_list(parse_size, "[", "]", context)
    words = []
    if len(sizes) == 2 and parser.peek("("):
        words = parser.parse_list(parse_property, "(", ")", " in level property list")
    if len(sizes) != 2:
        raise parser.error("expected exactly 2 structured sizes", position)
    nonunique, nonordered, soa = (name in words for name in _PROPERTIES)
    level = LevelType(format, nonunique, nonordered, soa, *sizes)
    if fault := _level_fault(level):
        raise parser.error(fault, position)
    return level


def _level_fault(level: LevelType) -> str | None:
    if level.n > level.m:
        return "expected n <= m in n_out_of_m"
    if level.m > 255:
        return "expected structured size to be < 256"
    if level.format not in _FORMATS:
        return f"unknown level format: {level.format}"
    if any(level[1:4]) and level.format not in _WITH_PROPERTIES:
        return "invalid level type: level format doesn't support the properties"
    return None


def _coo_segments(levels: Sequence[LevelType]) -> list[range]:
    """Each compressed level that singleton levels follow, together with those."""
    segments = []
    for start, level in enumerate(levels):
        if level.format in _WITH_POSITIONS:
            stop = start + 1
            while stop < len(levels) and levels[stop].format == "singleton":
                stop += 1
            if stop > start + 1:
                segments.append(range(start, stop))
    return segments


def _verify_order(levels: Sequence[LevelType]) -> None:
    formats = [level.format for level in levels]
    for index, level in enumerate(levels):
        if level.format != "singleton":
            continue
        if not index or formats[index - 1] not in _WITH_PROPERTIES:
            raise ValueError(
                "expected compressed or loose_compressed level before singleton level"
            )
        if formats[index - 1] == "singleton" and levels[index - 1].soa != level.soa:
            raise ValueError(
                "expected all singleton lvlTypes stored in the same memory layout "
                "(SoA vs AoS)."
            )
    if "batch" in formats[formats.count("batch") :]:
        raise ValueError("Batch lvlType can only be leading levels.")
    if any(level.soa and level.format != "singleton" for level in levels):
        raise ValueError("SoA is only applicable to singleton lvlTypes.")
    if "structured" in formats[:-1]:
        raise ValueError("expected n_out_of_m to be the last level type")
    if "structured" in formats and set(formats[:-1]) - {"dense"}:
        raise ValueError("expected all dense lvlTypes before a n_out_of_m level")


def _block_sizes(map: ir.AffineMap) -> list[int]:
    """The sizes of the blocks, if the map cuts dimensions into blocks and no more."""
    divisors: dict[int, int] = {}
    sizes = []
    for result in map.results:
        dim, size = result, 0
        if result.is_binary:
            dim, size = result.lhs, result.rhs.value if result.rhs.is_constant else 0
        if not dim.is_dim or (result.is_binary and size <= 0):
            return []
        if result.kind == "mod" and divisors.get(dim.value) == size:
            sizes.append(size)
        elif result.kind in ("d", "floordiv") and dim.value not in divisors:
            divisors[dim.value] = size
        else:
            return []
    return sizes


def _inverse(map: ir.AffineMap) -> ir.AffineMap | None:
    """The map from levels to dimensions. Like MLIR, it lists the blocked ones last."""
    if map.num_symbols:
        return None
    if map.is_permutation:
        order = map.dim_positions or ()
        return ir.AffineMap.permutation(inverse_permutation(order))
    blocks = sum(result.kind == "floordiv" for result in map.results)
    if not 0 < blocks == len(_block_sizes(map)):
        return None
    whole, blocked = [], {}
    for index, result in enumerate(map.results):
        level = ir.AffineExpr.dim(index)
        if result.is_dim:
            whole.append(level)
        elif result.kind == "floordiv":
            blocked[result.lhs.value] = level * result.rhs
        else:
            blocked[result.lhs.value] += level
    return ir.AffineMap(
        map.num_results, 0, [*whole, *(blocked[dim] for dim in sorted(blocked))]
    )
