"""Lists of axes in StableHLO and CHLO: their text, their checks, and products."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Self

from tdgen import ir

from .hlo_types import Extent, agree, extents, narrower, ranked
from .shapes import joined, sizes_agree


def sizes_text(sizes: Iterable[int]) -> str:
    return joined("?" if size == ir.DYNAMIC else size for size in sizes)


def parse_sizes(parser: Any, open: str = "[", close: str = "]") -> list[int]:
    sizes: list[int] = parser.parse_list(
        lambda: ir.DYNAMIC if parser.accept("?") else parser.parse_integer(),
        open,
        close,
    )
    return sizes


def parse_fields(parser: Any, cls: Any) -> list[object]:
    """`name = 1, other = [2]>` in any order. What is left out is 0 or empty."""
    lists = {p.python_name: isinstance(p.kind, ir.kinds.Array) for p in cls.PARAMETERS}
    found: dict[str, object] = {}
    while not parser.accept(">"):
        name = parser.parse_optional_keyword(lists)
        if name is None:
            raise parser.error(f"expected one of: {joined(f'`{n}`' for n in lists)}")
        if name in found:
            raise parser.error(f"duplicated `{name}` entry")
        parser.expect("=")
        found[name] = parse_sizes(parser) if lists[name] else parser.parse_integer()
        if not parser.accept(","):
            parser.expect(">")
            break
    return [found.get(name, () if is_list else 0) for name, is_list in lists.items()]


def fields_text(attribute: Any, *, with_empty: bool = False) -> str:
    values = ((p.python_name, p.__get__(attribute)) for p in attribute.PARAMETERS)
    return ", ".join(
        f"{name} = {value if isinstance(value, int) else f'[{joined(value)}]'}"
        for name, value in values
        if value or with_empty
    )


class AxisLists(ir.DeclaredAttribute):
    """An attribute of numbers and lists, whose text names those that are set."""

    @classmethod
    def parse(cls, parser: Any, type: ir.Type | None) -> Self:
        parser.expect("<")
        return cls.from_parameters(*parse_fields(parser, cls))

    def print(self, printer: Any) -> None:
        printer.write(f"<{fields_text(self)}>")


def first_repeat(numbers: Iterable[int]) -> int | None:
    seen = set()
    for number in numbers:
        if number in seen:
            return number
        seen.add(number)
    return None


def verify_disjoint(op: ir.Operation, numbers: object, first: str, second: str) -> None:
    """No axis may be twice in these two lists of the attribute `numbers`."""
    repeat = first_repeat(getattr(numbers, first) + getattr(numbers, second))
    if repeat is not None:
        raise op.plain_error(
            f"has duplicated dimension from {first} and {second}: {repeat}"
        )


def verify_below(
    op: ir.Operation,
    what: str,
    axes: Iterable[int],
    limit: int,
    limit_name: str,
    *,
    inclusive: bool = False,
) -> None:
    for axis in axes:
        if not 0 <= axis < limit + inclusive:
            end = "]" if inclusive else ")"
            raise op.plain_error(
                f"Expects {what} to be in range [0, {limit_name}{end} i.e. "
                f"[0, {limit}{end}. got: {axis}."
            )


def without(items: Sequence[Any], dropped: Iterable[int]) -> list[Any]:
    gone = set(dropped)
    return [item for index, item in enumerate(items) if index not in gone]


def verify_result_shape(op: ir.Operation, axes: Sequence[Extent]) -> None:
    type, shape = op.result_types[0], [size for size, _ in axes]
    if isinstance(type, ir.RankedTensorType) and not sizes_agree(shape, type.shape):
        raise op.plain_error(
            f"inferred shape '[{sizes_text(shape)}]' is incompatible with return "
            f"type of operation '{type}'"
        )


def verify_precisions(op: ir.Operation) -> None:
    config = op.attributes.get("precision_config")
    if isinstance(config, ir.ArrayAttr) and len(config) > 2:
        raise op.plain_error(
            "expects precision config to be empty or have <= 2 elements, "
            f"got {len(config)}"
        )


def product_extents(
    op: ir.Operation, numbers: Any, rhs_dropped: Sequence[int] = ()
) -> list[Extent]:
    """Checks a product of the first two operands, and gives its result's axes."""
    verify_precisions(op)
    lhs, rhs = (extents(ranked(value)) for value in op.operands[:2])
    roles = {
        "batching": (numbers.lhs_batching_dimensions, numbers.rhs_batching_dimensions),
        "contracting": (
            numbers.lhs_contracting_dimensions,
            numbers.rhs_contracting_dimensions,
        ),
    }
    for role, (left, right) in roles.items():
        if len(left) != len(right):
            raise op.plain_error(
                f"lhs and rhs should have the same number of {role} dimensions"
            )
    for side in "lhs", "rhs":
        verify_disjoint(op, numbers, *(f"{side}_{role}_dimensions" for role in roles))
    for index, side, rank in (0, "lhs", len(lhs)), (1, "rhs", len(rhs)):
        for role, pair in roles.items():
            for axis in pair[index]:
                if not 0 <= axis < rank:
                    raise op.plain_error(
                        f"{side}_{role}_dimensions value: {axis} is out of range: "
                        f"[0, {rank})"
                    )
    for role, pair in roles.items():
        if not all(agree(lhs[a][0], rhs[b][0]) for a, b in zip(*pair, strict=True)):
            raise op.plain_error(f"{role} dimension sizes must match for lhs/rhs")
    batching, summed = roles.values()
    try:
        pairs = enumerate(zip(*batching, strict=True))
        batch = [narrower(index, lhs[a], rhs[b]) for index, (a, b) in pairs]
    except ValueError as error:
        raise op.plain_error(str(error)) from None
    return [
        *batch,
        *without(lhs, batching[0] + summed[0]),
        *without(rhs, (*batching[1], *summed[1], *rhs_dropped)),
    ]
