"""The layouts of a convolution, as `[b, 0, 1, f]`, and the text of its window."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any, Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import fields_text, parse_fields
from tdgen.library.support.shapes import is_permutation, joined

# The letters of the axes that are not spatial, in the input, the kernel and the output.
_LETTERS = "bf", "io", "bf"
_WINDOW_KEYS = "stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"


class ConvDimensionNumbersAttr(stablehlo.ConvDimensionNumbersAttr):
    SHAPE = "inputBatchDimension inputFeatureDimension inputSpatialDimensions kernelInputFeatureDimension kernelOutputFeatureDimension kernelSpatialDimensions outputBatchDimension outputFeatureDimension outputSpatialDimensions"

    @classmethod
    def from_layouts(cls, input: str, kernel: str, output: str) -> Self:
        """From JAX's notation, such as `"NHWC", "HWIO", "NHWC"`."""
        spatial = [letter for letter in kernel if letter not in "IO"]
        numbers: list[object] = []
        for layout, pair in (input, "NC"), (kernel, "IO"), (output, "NC"):
            if sorted(layout) != sorted({*pair, *spatial}):
                wanted = "".join([*pair, *spatial])
                raise ValueError(f"'{layout}' must have each of '{wanted}' once")
            numbers += [*map(layout.index, pair), [*map(layout.index, spatial)]]
        return cls.from_parameters(*numbers)

    @property
    def layouts(self) -> list[tuple[int, ...]]:
        """For the input, the kernel and the output: their axes in the order above."""
        values = [parameter.__get__(self) for parameter in self.PARAMETERS]
        return [(values[i], values[i + 1], *values[i + 2]) for i in (0, 3, 6)]

    @classmethod
    def parse(cls, parser: Any, type: ir.Type | None) -> Any:
        parser.expect("<")
        if parser.accept_keyword("raw"):
            return cls.from_parameters(*parse_fields(parser, cls))
        numbers = parse_convolution_dimensions(parser)
        parser.expect(">")
        return numbers

    def print(self, printer: Any) -> None:
        if all(map(is_permutation, self.layouts)):
            printer.write(f"<{_layouts_text(self)}>")
        else:
            printer.write(f"<raw {fields_text(self, with_empty=True)}>")


def _layouts_text(numbers: Any) -> str:
    texts = []
    for letters, axes in zip(_LETTERS, numbers.layouts, strict=True):
        names = dict(zip(axes, [*letters, *range(len(axes) - 2)], strict=True))
        texts.append(joined(names[axis] for axis in range(len(axes))))
    return "[{}]x[{}]->[{}]".format(*texts)


def _parse_layout(parser: ir.Parser, letters: str) -> list[object]:
    """The axes of the two letters, and the list of the spatial ones."""
    places: dict[int | str, int] = {}

    def missing() -> str:
        return joined(letter for letter in letters if letter not in places)

    def parse_name() -> None:
        position, number = parser.position, parser.parse_optional_integer()
        name = parser.parse_keyword() if number is None else number
        if isinstance(name, int):
            if name < 0:
                raise parser.error(f"Unexpected dimension {name}", position)
            if name in places:
                message = f"Duplicate entries for spatial dimension {name}"
                raise parser.error(message, position)
        elif len(name) > 1 or not missing():
            raise parser.error(f"Unexpected keyword {name}", position)
        elif name in places or name not in letters:
            message = f"Unexpected dimension {name}, expecting {missing()}"
            raise parser.error(message, position)
        places[name] = len(places)

    parser.expect("[")
    parser.parse_list(parse_name)
    if missing():
        raise parser.error(f"Expected dimensions {missing()} not specified")
    parser.expect("]")
    spatial = range(max((n + 1 for n in places if isinstance(n, int)), default=0))
    if gaps := joined(islice((n for n in spatial if n not in places), 10)):
        raise parser.error(f"Expected spatial dimensions {gaps} not specified")
    return [places[letters[0]], places[letters[1]], [places[n] for n in spatial]]


def parse_convolution_dimensions(parser: ir.Parser) -> ir.Attribute:
    numbers = _parse_layout(parser, _LETTERS[0])
    parser.expect_keyword("x")
    numbers += _parse_layout(parser, _LETTERS[1])
    parser.expect("->")
    numbers += _parse_layout(parser, _LETTERS[2])
    return stablehlo.ConvDimensionNumbersAttr.from_parameters(*numbers)


def print_convolution_dimensions(
    printer: ir.Printer, op: ir.Operation, numbers: Any
) -> None:
    printer.write(_layouts_text(numbers))


def _parse_integers(parser: ir.Parser) -> list[int]:
    return parser.parse_list(parser.parse_integer, "[", "]")


def _parse_padding(parser: ir.Parser) -> ir.Attribute:
    def parse_pair() -> Sequence[int]:
        if len(pair := _parse_integers(parser)) != 2:
            raise parser.error(
                f"Expected array with 2 elements, got {len(pair)} elements instead"
            )
        return pair

    pairs = parser.parse_list(parse_pair, "[", "]")
    type = ir.RankedTensorType([len(pairs), 2], ir.i64)
    return ir.DenseElementsAttr(type, [number for pair in pairs for number in pair])


def parse_window_attributes(parser: ir.Parser) -> tuple[ir.Attribute | None, ...]:
    found: dict[str, ir.Attribute] = {}
    while key := parser.parse_optional_keyword():
        if key in found or key not in _WINDOW_KEYS:
            raise parser.error(f"Unexpected keyword {key}")
        parser.expect("=")
        if key == "pad":
            found[key] = _parse_padding(parser)
        elif key == "reverse":
            found[key] = ir.DenseBoolArrayAttr(map(bool, _parse_integers(parser)))
        else:
            found[key] = ir.DenseI64ArrayAttr(_parse_integers(parser))
        if not parser.accept(","):
            break
    return tuple(map(found.get, _WINDOW_KEYS))


def print_window_attributes(printer: ir.Printer, op: ir.Operation, *parts: Any) -> None:
    entries = []
    for key, part in zip(_WINDOW_KEYS, parts, strict=True):
        if part is not None:
            items = list(part.values)
            if key == "pad":
                items = [items[start : start + 2] for start in range(0, len(items), 2)]
            entries.append(f"{key} = {items}".lower())
    printer.write(", ".join(entries))
