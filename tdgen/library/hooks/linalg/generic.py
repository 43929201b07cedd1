"""`linalg.generic`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

from generated import linalg
from tdgen import ir
from tdgen.library.support.affine_maps import MapLike, as_map

from .indexing import _dims_in, _maps_in, _pointwise_maps, _shape
from .operands import _Operands, _print_operands
from .structured import _Body, _iterators, _Structured

_LEADING = ("doc", "indexing_maps", "iterator_types", "library_call")


class GenericOp(linalg.GenericOp, _Structured):
    SHAPE = "inputs* outputs* indexing_maps iterator_types doc? library_call? -> result_tensors* | region"

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        indexing_maps: Sequence[MapLike] | None = None,
        iterator_types: Sequence[linalg.IteratorType | str] | None = None,
        body: _Body | None = None,
        doc: str | None = None,
        library_call: str | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` takes a scalar for each operand, and returns one for each of `outs`.

        Without maps the op is pointwise. Without `iterator_types`, the loops that no
        output uses are reductions.
        """
        inputs, outputs = ir.as_values(ins, "ins"), ir.as_values(outs, "outs")
        if indexing_maps is None:
            ranks = [len(_shape(value.type)) for value in (*inputs, *outputs)]
            maps = _maps_in(_pointwise_maps(max(ranks, default=0), *map(bool, ranks)))
        else:
            maps = tuple(as_map(each, "indexing_maps") for each in indexing_maps)
        if iterator_types is None:
            written = _dims_in(r for each in maps[len(inputs) :] for r in each.results)
            iterator_types = _iterators(maps[0].num_dims if maps else 0, written)
        self._start(
            loc,
            ip,
            outputs,
            inputs=inputs,
            outputs=outputs,
            indexing_maps=maps,
            iterator_types=iterator_types,
            doc=doc,
            library_call=library_call,
        )
        self._finish_with(body, self.body.arguments)

    @ir.self_contained
    def get_iterator_types_array(self) -> Sequence[linalg.IteratorType]:
        return _kinds_in(self.attributes["iterator_types"])

    def argument_names(self, region: ir.Region) -> Mapping[ir.Value, str]:
        return self._name_arguments("out")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        position = parser.position
        written = parser.parse_attribute_of(ir.DictionaryAttr)
        try:
            leading = _leading_attributes(cls, written)
        except ValueError as error:
            raise parser.error(str(error)) from None
        if leading is None:
            raise parser.error('expected "iterator_types" array attribute', position)
        text = _Operands(parser, cls)
        if parser.accept_keyword("attrs"):
            parser.expect("=")
            text.parse_more_attributes(parser, cls)
        region, types = parser.parse_region(), parser.parse_optional_arrow_types()
        attributes = text.with_segments(cls, leading)
        return cls.create(text.values, types, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        attributes = self.attributes
        leading = _as_written(*map(attributes.get, _LEADING))
        printer.write(f" {printer.attribute_text(leading)}")
        _print_operands(printer, self)
        if len(attributes) > len(leading) + 1:
            printer.write(" attrs = ")
            printer.print_attr_dict(attributes, self.LAYOUT.inherent_names)
        printer.write(" ")
        printer.print_region(self.regions[0])
        printer.print_optional_arrow_types(self.result_types)


@lru_cache(maxsize=256)
def _kinds_in(array: ir.ArrayAttr) -> tuple[linalg.IteratorType, ...]:
    return tuple(
        each.value for each in array if isinstance(each, linalg.IteratorTypeAttr)
    )


@lru_cache(maxsize=256)
def _as_written(*values: Any) -> ir.DictionaryAttr:
    """The dictionary that the text starts with, from the attributes in `_LEADING`."""
    pairs = zip(_LEADING, values, strict=True)
    leading = {name: value for name, value in pairs if value is not None}
    kinds = _kinds_in(leading["iterator_types"])
    leading["iterator_types"] = ir.ArrayAttr([ir.StringAttr(k.name) for k in kinds])
    return ir.DictionaryAttr(leading)


@lru_cache(maxsize=256)
def _leading_attributes(
    cls: type[ir.Operation], written: ir.DictionaryAttr
) -> Mapping[str, ir.Attribute] | None:
    names, kinds = written.get("iterator_types"), []
    if not isinstance(names, ir.ArrayAttr):
        return None
    for each in names:
        name = each.value if isinstance(each, ir.StringAttr) else str(each)
        if name not in linalg.IteratorType.__members__:
            raise ValueError(f"unexpected iterator_type ({name})")
        kinds.append(linalg.IteratorTypeAttr(name))
    leading = {**written, "iterator_types": ir.ArrayAttr(kinds)}
    return ir.syntax.merge_properties(cls, None, leading)
