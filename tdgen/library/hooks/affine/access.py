"""The ops of affine that load, store and prefetch."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, TypeVar

from generated import affine
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike
from tdgen.library.support.layouts import memref_type

from .expressions import Indices, _applied, _listed
from .identifiers import _Scope, _verify_identifiers
from .inputs import _Element, _print_element

_OpT = TypeVar("_OpT", bound=ir.Operation)


def _subscripts(
    buffer: ir.Value,
    indices: Indices,
    map: MapLike | None,
    ip: ir.InsertionPoint | None,
    name: str = "indices",
) -> tuple[ir.AffineMap, list[ir.Value]]:
    """The indices are expressions, or else the operands of `map`."""
    rank = memref_type(buffer, "memref").rank
    if map is None:
        map, operands = _applied(indices, None, ip, name)
    else:
        map, operands = _applied(map, _listed(indices), ip, "map")
    if map.num_results != rank:
        raise ValueError(f"'{buffer.type}' takes {rank} indices, not {map.num_results}")
    return map, operands


def _element_parts(
    memref: ir.ValueLike,
    indices: Indices,
    map: MapLike | None,
    ip: ir.InsertionPoint | None,
    element: ir.Type | None = None,
) -> dict[str, Any]:
    buffer = ir.as_value(memref, "memref")
    map, operands = _subscripts(buffer, indices, map, ip)
    if element not in (None, memref_type(buffer).element_type):
        raise TypeError(f"'{element}' is not the element type of '{buffer.type}'")
    return {"memref": buffer, "indices": operands, "map": map}


def _lane_type(type: ir.Type) -> ir.Type:
    if not isinstance(type, ir.VectorType):
        raise TypeError(f"expected a vector, not '{type}'")
    return type.element_type


def _verify_indexing(op: ir.Operation, map: ir.AffineMap, first: int) -> ir.Type:
    """The buffer is operand `first`. Gives the type of its elements."""
    type, indices = memref_type(op.operands[first]), op.operands[first + 1 :]
    if len(map.results) != len(type.shape):
        raise op.op_error("affine map num results must equal memref rank")
    if map.num_inputs != len(indices):
        raise op.op_error("expects as many subscripts as affine map inputs")
    _verify_identifiers(op, indices, map.num_dims)
    return type.element_type


def _verify_lanes(op: ir.Operation, element: ir.Type, vector: ir.Type) -> None:
    if element is not _lane_type(vector):
        raise op.op_error("requires memref and vector types of the same elemental type")


def _parse_access(
    parser: ir.Parser, cls: type[_OpT], stores: bool, of_vector: bool = False
) -> _OpT:
    stored = []
    if stores:
        stored.append(parser.parse_operand())
        parser.expect(",")
    element, written = _Element(parser), parser.parse_optional_attr_dict()
    parser.expect(":")
    type = parser.parse_type_of(ir.MemRefType)
    moved = type.element_type
    if of_vector:
        parser.expect(",")
        moved = parser.parse_type_of(ir.VectorType)
    operands = parser.resolve_all(stored, moved) + element.resolve(parser, type)
    attributes = ir.syntax.join_attributes(cls, written, map=element.map)
    return cls.create(operands, () if stores else (moved,), attributes)


def _print_access(
    printer: ir.Printer, op: ir.Operation, map: ir.AffineMap, *vector: ir.Type
) -> None:
    operands: Sequence[ir.Value] = op.operands
    if not op.results:
        printer.write(f" {printer.operand_text(operands[0])},")
        operands = operands[1:]
    _print_element(printer, map, operands)
    printer.print_attr_dict(op.attributes, ("map",))
    printer.write(" : ")
    printer.print_types((operands[0].type, *vector))


class AffineLoadOp(affine.AffineLoadOp):
    SHAPE = "memref indices* map -> result"

    def __init__(
        self,
        memref: ir.ValueLike,
        indices: Indices = (),
        map: MapLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The indices are expressions, or else the operands of `map`."""
        parts = _element_parts(memref, indices, map, ip)
        type = memref_type(parts["memref"]).element_type
        self.initialize(loc, ip, result=type, **parts)

    def verify_op(self) -> None:
        if self.result.type is not memref_type(self.memref).element_type:
            raise self.op_error("result type must match element type of memref")
        _verify_indexing(self, self.map, 0)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        return _parse_access(parser, cls, stores=False)

    def print(self, printer: ir.Printer) -> None:
        _print_access(printer, self, self.map)


class AffineStoreOp(affine.AffineStoreOp):
    SHAPE = "value memref indices* map ->"

    def __init__(
        self,
        value: ir.ValueLike,
        memref: ir.ValueLike,
        indices: Indices = (),
        map: MapLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The indices are expressions, or else the operands of `map`."""
        value = ir.as_value(value, "value")
        parts = _element_parts(memref, indices, map, ip, value.type)
        self.initialize(loc, ip, value=value, **parts)

    def verify_op(self) -> None:
        if self.value.type is not memref_type(self.memref).element_type:
            raise self.op_error(
                "value to store must have the same type as memref element type"
            )
        _verify_indexing(self, self.map, 1)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        return _parse_access(parser, cls, stores=True)

    def print(self, printer: ir.Printer) -> None:
        _print_access(printer, self, self.map)


class AffineVectorLoadOp(affine.AffineVectorLoadOp):
    SHAPE = "memref indices* map -> result"

    def __init__(
        self,
        result: ir.Type,
        memref: ir.ValueLike,
        indices: Indices = (),
        map: MapLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The indices are expressions, or else the operands of `map`."""
        parts = _element_parts(memref, indices, map, ip, _lane_type(result))
        self.initialize(loc, ip, result=result, **parts)

    def verify_op(self) -> None:
        _verify_lanes(self, _verify_indexing(self, self.map, 0), self.result.type)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        return _parse_access(parser, cls, stores=False, of_vector=True)

    def print(self, printer: ir.Printer) -> None:
        _print_access(printer, self, self.map, self.result.type)


class AffineVectorStoreOp(affine.AffineVectorStoreOp):
    SHAPE = "value memref indices* map ->"

    def __init__(
        self,
        value: ir.ValueLike,
        memref: ir.ValueLike,
        indices: Indices = (),
        map: MapLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The indices are expressions, or else the operands of `map`."""
        value = ir.as_value(value, "value")
        parts = _element_parts(memref, indices, map, ip, _lane_type(value.type))
        self.initialize(loc, ip, value=value, **parts)

    def verify_op(self) -> None:
        _verify_lanes(self, _verify_indexing(self, self.map, 1), self.value.type)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        return _parse_access(parser, cls, stores=True, of_vector=True)

    def print(self, printer: ir.Printer) -> None:
        _print_access(printer, self, self.map, self.value.type)


class AffinePrefetchOp(affine.AffinePrefetchOp):
    SHAPE = "memref indices* isWrite localityHint isDataCache map ->"

    def __init__(
        self,
        memref: ir.ValueLike,
        indices: Indices,
        is_write: bool | ir.BoolAttr = False,
        locality_hint: int | ir.IntegerAttr = 3,
        is_data_cache: bool | ir.BoolAttr = True,
        map: MapLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The indices are expressions, or else the operands of `map`."""
        self.initialize(
            loc,
            ip,
            is_write=is_write,
            locality_hint=locality_hint,
            is_data_cache=is_data_cache,
            **_element_parts(memref, indices, map, ip),
        )

    def verify_op(self) -> None:
        if self.map.num_results != memref_type(self.memref).rank:
            raise self.op_error(
                "affine.prefetch affine map num results must equal memref rank"
            )
        if self.map.num_inputs != len(self.indices):
            raise self.op_error("too few operands")
        if not all(map(_Scope(self.parent_block).has_dim, self.indices)):
            raise self.op_error("index must be a valid dimension or symbol identifier")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        element = _Element(parser)
        parser.expect(",")
        access = parser.parse_keyword()
        parser.expect(",")
        parser.expect_keyword("locality")
        parser.expect("<")
        hint = parser.parse_attribute_of(ir.IntegerAttr, ir.i32)
        parser.expect(">")
        parser.expect(",")
        cache, written = parser.parse_keyword(), parser.parse_optional_attr_dict()
        parser.expect(":")
        operands = element.resolve(parser, parser.parse_type_of(ir.MemRefType))
        if access not in ("read", "write"):
            raise ValueError("rw specifier has to be 'read' or 'write'")
        if cache not in ("data", "instr"):
            raise ValueError("cache type has to be 'data' or 'instr'")
        attributes = ir.syntax.join_attributes(
            cls,
            written,
            map=element.map,
            localityHint=hint,
            isWrite=ir.BoolAttr(access == "write"),
            isDataCache=ir.BoolAttr(cache == "data"),
        )
        return cls.create(operands, (), attributes)

    def print(self, printer: ir.Printer) -> None:
        _print_element(printer, self.map, self.operands)
        printer.write(
            f", {'write' if self.is_write else 'read'}, locality<{self.locality_hint}>"
            f", {'data' if self.is_data_cache else 'instr'}"
        )
        printer.print_attr_dict(self.attributes, self.LAYOUT.inherent_names)
        ir.syntax.write(printer, " : ", self.memref.type)
