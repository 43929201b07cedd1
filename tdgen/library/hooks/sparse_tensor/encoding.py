"""The attribute that says how a tensor is stored, and its slices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from generated import sparse_tensor
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike, as_map

from .levels import (
    LevelType,
    _block_sizes,
    _coo_segments,
    _inverse,
    _level_fault,
    _parse_level_type,
    _verify_order,
)
from .map_syntax import _MapReader

_KEYS = {
    "posWidth": "pos_width",
    "crdWidth": "crd_width",
    "explicitVal": "explicit_val",
    "implicitVal": "implicit_val",
}


class SparseTensorDimSliceAttr(sparse_tensor.SparseTensorDimSliceAttr):
    """A part that is dynamic is -1."""

    SHAPE = "offset size stride"

    def verify(self) -> None:
        if self.offset < -1:
            raise ValueError("expect non-negative value or ? for slice offset")
        for name, value in ("size", self.size), ("stride", self.stride):
            if value <= 0 and value != -1:
                raise ValueError(f"expect positive value or ? for slice {name}")

    @classmethod
    def parse(cls, parser: Any, type: ir.Type | None) -> Self:
        parts = []
        for mark in "(,,":
            parser.expect(mark)
            number = parser.parse_optional_integer()
            if number is None:
                parser.expect("?")
            elif number < 0:
                raise parser.error(
                    "expect positive value or ? for slice offset/size/stride"
                )
            parts.append(-1 if number is None else number)
        parser.expect(")")
        return cls(*parts)

    def print(self, printer: Any) -> None:
        parts = self.offset, self.size, self.stride
        printer.write(f"({', '.join('?' if n == -1 else str(n) for n in parts)})")


def _as_level(level: LevelType | str) -> LevelType:
    if isinstance(level, str):
        parser = ir.AttributeParser(level)
        try:
            found = _parse_level_type(parser)
        except ir.ParseError as error:
            raise ValueError(error.message) from None
        if not parser.at_end:
            raise ValueError(f"'{level}' is not one level type")
        return found
    if fault := _level_fault(level):
        raise ValueError(fault)
    return level


def _parts_of_number(value: Any) -> Sequence[float] | None:
    if isinstance(value, ir.IntegerAttr | ir.FloatAttr):
        return (value.value,)
    if isinstance(value, ir.OpaqueAttr) and value.dialect == "complex":
        raise ir.Undecided("a complex number, without the complex dialect")
    if isinstance(value, ir.DialectAttribute) and value.DIALECT.NAME == "complex":
        number: Any = value
        return [getattr(part, "value", part) for part in (number.real, number.imag)]
    return None


class SparseTensorEncodingAttr(sparse_tensor.SparseTensorEncodingAttr):
    SHAPE = (
        "lvlTypes dimToLvl lvlToDim posWidth crdWidth explicitVal implicitVal dimSlices"
    )

    def __new__(
        cls,
        lvl_types: Sequence[LevelType | str],
        dim_to_lvl: MapLike | None = None,
        lvl_to_dim: ir.AffineMap | None = None,
        pos_width: int = 0,
        crd_width: int = 0,
        explicit_val: ir.Attribute | None = None,
        implicit_val: ir.Attribute | None = None,
        dim_slices: Sequence[sparse_tensor.SparseTensorDimSliceAttr] = (),
    ) -> Self:
        """A level may be its text, as in `["dense", "compressed(nonunique)"]`."""
        levels = [_as_level(level) for level in lvl_types]
        map = ir.AffineMap.identity(len(levels))
        if dim_to_lvl is not None:
            map = as_map(dim_to_lvl, "dim_to_lvl")
        inverse = _inverse(map) if lvl_to_dim is None else lvl_to_dim
        rest = pos_width, crd_width, explicit_val, implicit_val, dim_slices
        return cls.from_parameters(levels, map, inverse, *rest)

    def alias(self) -> str | None:
        return "sparse"

    def _map(self) -> ir.AffineMap:
        return self.dim_to_lvl or ir.AffineMap.identity(len(self.lvl_types))

    def get_dim_rank(self) -> int:
        return self._map().num_dims

    def get_lvl_rank(self) -> int:
        return len(self.lvl_types)

    def get_lvl_type(self, level: int) -> Any:
        return self.lvl_types[level]

    def get_batch_lvl_rank(self) -> int:
        return sum(level.format == "batch" for level in self.lvl_types)

    def get_pos_elem_type(self) -> ir.Type:
        return ir.IntegerType(self.pos_width) if self.pos_width else ir.index

    def get_crd_elem_type(self) -> ir.Type:
        return ir.IntegerType(self.crd_width) if self.crd_width else ir.index

    def is_slice(self) -> bool:
        return bool(self.dim_slices)

    def get_ao_scoo_start(self) -> int:
        """The level from which coordinates share one buffer, or else the rank."""
        for segment in _coo_segments(self.lvl_types)[:1]:
            if not self.lvl_types[segment[1]].soa:
                return segment.start
        return len(self.lvl_types)

    def get_lvl_shape(self, shape: Sequence[int]) -> list[int]:
        """The size of each level, for a tensor of that shape."""
        last = [
            ir.AffineExpr.dim(dim) if size == ir.DYNAMIC else size - 1
            for dim, size in enumerate(shape)
        ]
        sizes = []
        for result in self._map().results:
            end = result.replace(last)
            if end.kind == "mod" and end.rhs.is_constant:
                sizes.append(end.rhs.value)
            else:
                sizes.append(end.value + 1 if end.is_constant else ir.DYNAMIC)
        return sizes

    def verify(self) -> None:
        for name, width in ("position", self.pos_width), ("coordinate", self.crd_width):
            if width not in (0, 8, 16, 32, 64):
                raise ValueError(f"unexpected {name} bitwidth: {width}")
        levels, map = self.lvl_types, self._map()
        _verify_order(levels)
        if not levels:
            raise ValueError("expected a non-empty array for lvlTypes")
        if levels[-1].format == "structured" and map.num_dims != map.num_results:
            _verify_structured_blocks(map, levels[-1].m)
        dims, rank = map.num_dims, len(levels)
        if map.num_results != rank:
            raise ValueError(
                "level-rank mismatch between dimToLvl and lvlTypes: "
                f"{map.num_results} != {rank}"
            )
        inverse = _inverse(map)
        if inverse is None and not map.num_symbols:
            raise ValueError("failed to infer lvlToDim from dimToLvl")
        if self.lvl_to_dim not in (None, inverse):
            raise ValueError("expected lvlToDim to be an inverse of dimToLvl")
        if dims > rank:
            raise ValueError(f"unexpected dimToLvl mapping from {dims} to {rank}")
        if len(self.dim_slices) not in (0, dims):
            raise ValueError(
                "dimension-rank mismatch between dimSlices and dimToLvl: "
                f"{len(self.dim_slices)} != {dims}"
            )
        if self.dim_slices and dims != rank:
            raise ValueError(
                "dimSlices expected dimension-rank to match level-rank: "
                f"{dims} != {rank}"
            )

    def verify_encoding(self, shape: Sequence[int], element_type: ir.Type) -> None:
        if not shape:
            raise ValueError("expected non-scalar sparse tensor")
        if self.get_dim_rank() != len(shape):
            raise ValueError(
                "dimension-rank mismatch between encoding and tensor shape: "
                f"{self.get_dim_rank()} != {len(shape)}"
            )
        for name in "explicit", "implicit":
            value = getattr(self, f"{name}_val")
            if (type := getattr(value, "type", element_type)) is not element_type:
                raise ValueError(
                    f"{name} value type mismatch between encoding and tensor element "
                    f"type: '{type}' != '{element_type}'"
                )
        if any(_parts_of_number(self.implicit_val) or ()):
            raise ValueError("implicit value must be zero")

    @classmethod
    def parse(cls, parser: Any, type: ir.Type | None) -> Self:
        start, given = parser.position, dict[str, Any](lvl_types=())
        parser.expect("<")
        parser.expect("{")
        while key := parser.parse_optional_keyword():
            if key != "map" and key not in _KEYS:
                raise parser.error(f"unexpected key: {key}", start)
            parser.expect("=")
            if key == "map":
                given |= _MapReader(parser).parameters()
            else:
                given[_KEYS[key]] = _parse_entry(parser, key)
            if not parser.accept(","):
                break
        parser.expect("}")
        parser.expect(">")
        return cls(**given)

    def print(self, printer: Any) -> None:
        map = self._map()
        symbols = ", ".join(f"s{index}" for index in range(map.num_symbols))
        printer.write(f"<{{ map = {symbols and f'[{symbols}]'}(")
        for dim in range(map.num_dims):
            printer.write(f", d{dim}" if dim else "d0")
            if self.dim_slices:
                printer.write(" : ")
                printer.print_attribute(self.dim_slices[dim])
        pairs = zip(map.results, self.lvl_types, strict=True)
        printer.write(f") -> ({', '.join(f'{e} : {level}' for e, level in pairs)})")
        for key, name in _KEYS.items():
            if isinstance(value := getattr(self, name), ir.Attribute):
                printer.write(f", {key} = ")
                printer.print_attribute(value)
            elif value:
                printer.write(f", {key} = {value}")
        printer.write(" }>")


def _parse_entry(parser: ir.AttributeParser, key: str) -> int | ir.Attribute:
    position, value = parser.position, parser.parse_attribute()
    if key.endswith("Val"):
        if _parts_of_number(value) is None:
            raise parser.error(f"expected a numeric value for {key}", position)
        return value
    if not isinstance(value, ir.IntegerAttr):
        what = "position" if key == "posWidth" else "index"
        raise parser.error(f"expected an integral {what} bitwidth", position)
    return value.value % 2**32


def _verify_structured_blocks(map: ir.AffineMap, size: int) -> None:
    sizes = set(_block_sizes(map))
    if not sizes:
        raise ValueError("expected 1xm block structure for n_out_of_m level")
    if len(sizes) > 1:
        raise ValueError("expected only one blocked level with the same coefficients")
    if size not in sizes:
        raise ValueError(
            "expected coeffiencts of Affine expressions to be equal to m of "
            "n_out_of_m level"
        )
