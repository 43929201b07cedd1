"""The syntax of meshes and shardings."""

from __future__ import annotations

import re
from collections.abc import Iterable
from math import prod
from typing import Self

from generated import sdy
from tdgen import ir


def _listed(items: Iterable[object], open: str, close: str) -> str:
    return f"{open}{', '.join(map(str, items))}{close}"


class _Spelt:
    """An attribute whose text, without its dialect and mnemonic, is `spelling()`."""

    def spelling(self) -> str:
        raise NotImplementedError

    def print(self, printer: ir.AttributePrinter) -> None:
        printer.write(self.spelling())


class MeshAttr(sdy.MeshAttr, _Spelt):
    SHAPE = "names sizes device_ids"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        def axis() -> tuple[str, int]:
            name = parser.parse_string()
            parser.expect("=")
            return name, parser.parse_integer()

        parser.expect("<")
        axes, ids = parser.parse_list(axis, "[", "]"), []
        if parser.accept(","):
            parser.expect_keyword("device_ids")
            parser.expect("=")
            ids = parser.parse_list(parser.parse_integer, "[", "]")
        parser.expect(">")
        sizes = [size for _, size in axes]
        if axes and len(ids) == prod(sizes) and ids == list(range(len(ids))):
            ids = []  # That order is the default.
        return cls.from_parameters([name for name, _ in axes], sizes, ids)

    def spelling(self) -> str:
        axes = (f"{ir.StringAttr(name)}={size}" for name, size in self.axes().items())
        ids = _listed(self.device_ids, ", device_ids=[", "]") if self.device_ids else ""
        return f"<{_listed(axes, '[', ']')}{ids}>"

    def axes(self) -> dict[str, int]:
        return dict(zip(self.names, self.sizes, strict=True))

    def verify(self) -> None:
        ids, total = list(self.device_ids), prod(self.sizes)
        if len(self.names) != len(self.sizes):
            raise ValueError("each axis needs a name and a size")
        if (size := min(self.sizes, default=1)) < 1:
            raise ValueError(f"axis size must be at least 1, got: {size}")
        if ids and min(ids) < 0:
            raise ValueError(f"device id must be non-negative, got: {min(ids)}")
        if len(self.axes()) < len(self.names):
            name = max(self.names, key=self.names.count)
            raise ValueError(f'duplicate axis name: "{name}"')
        if not self.names and len(ids) > 1:
            raise ValueError("axes is empty and device_ids has more than one element")
        if not self.names or not ids:
            return
        if total != len(ids):
            raise ValueError(
                "total product of axis sizes must match total number of device ids, "
                f"got: {total} != {len(ids)}"
            )
        if sorted(ids) != list(range(total)):
            got = _listed(sorted(ids), "", "")
            raise ValueError(
                f"sorted device ids must be iota(product(axes)), got: {got}"
            )
        if sorted(ids) == ids:
            raise ValueError(
                "if the ordered device ids are the same as iota(product(axes)), "
                "no need to specify them for simplicity"
            )


class AxisRefAttr(sdy.AxisRefAttr, _Spelt):
    SHAPE = "name part"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        name, part = parser.parse_string(), []
        if parser.accept(":"):
            parser.expect("(")
            part.append(parser.parse_integer())
            parser.expect(")")
            part.append(parser.parse_integer())
        return cls.from_parameters(name, part)

    def spelling(self) -> str:
        part = ":({}){}".format(*self.part) if self.part else ""
        return f"{ir.StringAttr(self.name)}{part}"

    def verify(self) -> None:
        if len(self.part) not in (0, 2):
            raise ValueError("a part of an axis is the size before it and its own size")


class DimensionShardingAttr(sdy.DimensionShardingAttr, _Spelt):
    SHAPE = "axes is_closed priority"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        def axis() -> sdy.AxisRefAttr | None:
            if not parser.accept("?"):
                return sdy.AxisRefAttr.parse(parser, None)
            if not parser.peek("}"):
                raise parser.error("expected '}'")
            return None

        items = parser.parse_list(axis, "{", "}")
        start, word = parser.position, parser.parse_optional_keyword()
        if word and not re.fullmatch(r"p(0|[1-9]\d{0,17})", word):
            message = f"expecting priority in format 'p<number>', got: {word}"
            raise parser.error(message, start)
        axes = [item for item in items if item is not None]
        return cls.from_parameters(axes, axes == items, int(word[1:]) if word else None)

    def spelling(self) -> str:
        items = [axis.spelling() for axis in self.axes] + ["?"] * (not self.is_closed)
        priority = "" if self.priority is None else f"p{self.priority}"
        return _listed(items, "{", "}") + priority


class TensorShardingAttr(sdy.TensorShardingAttr, _Spelt):
    SHAPE = "mesh dimensions replicated unreduced reduction"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        parser.expect("<")
        mesh: ir.Attribute
        if parser.accept_keyword("mesh"):
            mesh = sdy.MeshAttr.parse(parser, None)
        else:
            mesh = ir.FlatSymbolRefAttr(parser.parse_symbol_name())
        parser.expect(",")
        dimensions = parser.parse_list(
            lambda: sdy.DimensionShardingAttr.parse(parser, None), "[", "]"
        )
        lists: dict[str, list[sdy.AxisRefAttr]] = {"replicated": [], "unreduced": []}
        reduction = ""
        while parser.accept(","):
            key = next((k for k in lists if parser.accept_keyword(k)), None)
            if key is None or lists[key]:
                raise parser.error("expected valid named axis list after comma")
            parser.expect("=")
            if key == "unreduced" and not parser.accept_keyword("sum"):
                reduction = next(filter(parser.accept_keyword, ("max", "min")), "")
            parser.expect("{")
            lists[key] = parser.parse_list(lambda: sdy.AxisRefAttr.parse(parser, None))
            parser.expect("}")
        parser.expect(">")
        return cls.from_parameters(mesh, dimensions, *lists.values(), reduction)

    def spelling(self) -> str:
        mesh = self.mesh
        parts = [
            f"mesh{mesh.spelling()}" if isinstance(mesh, sdy.MeshAttr) else mesh,
            _listed((each.spelling() for each in self.dimensions), "[", "]"),
        ]
        for start, axes in (
            ("replicated=", self.replicated),
            (f"unreduced={self.reduction}", self.unreduced),
        ):
            if axes:
                parts.append(start + _listed((a.spelling() for a in axes), "{", "}"))
        return _listed(parts, "<", ">")


class TensorShardingPerValueAttr(sdy.TensorShardingPerValueAttr, _Spelt):
    SHAPE = "shardings"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        parser.expect("<")
        made = cls.parse_list(parser)
        parser.expect(">")
        return made

    @classmethod
    def parse_list(cls, parser: ir.AttributeParser) -> Self:
        return cls.from_parameters(
            parser.parse_list(
                lambda: sdy.TensorShardingAttr.parse(parser, None), "[", "]"
            )
        )

    def spelling(self) -> str:
        return _listed((each.spelling() for each in self.shardings), "<[", "]>")


class ManualAxesAttr(sdy.ManualAxesAttr, _Spelt):
    SHAPE = "names"

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        return cls.from_parameters(parser.parse_list(parser.parse_string, "{", "}"))

    def spelling(self) -> str:
        return _listed(map(ir.StringAttr, self.names), "{", "}")
