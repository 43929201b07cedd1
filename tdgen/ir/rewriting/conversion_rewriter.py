"""The rewriter of a conversion, which keeps the IR well typed with casts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

from ..builtin import UnrealizedConversionCastOp
from ..data import Location, Type
from ..graph import (
    Block,
    Operation,
    Region,
    Value,
    ValueLike,
    ValuesLike,
    as_value,
    as_values,
    raw,
)
from .rewriter import Rewriter
from .type_converter import TypeConverter

_LISTS = (list, tuple)


class ConversionRewriter(Rewriter):
    """A pattern's op has its old operands; `converted` gives the new ones."""

    def __init__(self, types: TypeConverter) -> None:
        super().__init__()
        self.types = types
        # Every cast made so far. Most are unused by the end.
        self.casts: dict[Operation, None] = {}
        self._cast_of: dict[Value, Operation] = {}

    @overload
    def converted(self, given: Value) -> Value: ...
    @overload
    def converted(self, given: Sequence[Value]) -> list[Value]: ...
    def converted(self, given: Value | Sequence[Value]) -> Value | list[Value]:
        """The value that stands for an old one, or all that stand for several."""
        if isinstance(given, Value):
            self.types.convert(given.type)
            return self._expand(given)[0]
        return [new for old in as_values(given) for new in self._expand(old)]

    def _expand(self, value: Value) -> Sequence[Value]:
        types = self.types.expand(value.type)
        if types == (value.type,):
            return (value,)
        source = value.defining_op
        if source in self.casts and source and source.operand_types == types:
            return source.operands
        if not types:
            return ()
        cast = self._cast_of.get(value)
        if cast is None or raw.is_erased(cast):
            cast = self._cast_of[value] = self._cast([value], types, value.location)
        return cast.results

    def replace_op(
        self, op: Operation, values: ValuesLike | Sequence[ValuesLike]
    ) -> None:
        """Like `Rewriter.replace_op`. The types may differ, and a result may become many.

        Give a list for each result, or all values in a row as the types expand.
        """
        groups = self._grouped(results := op.results, values)
        if groups is None:
            raise ValueError(
                f"the values given do not fit the {len(results)} results of "
                f"'{op.name}'"
            )
        if isinstance(values, Operation) and values.parent_block is None:
            values.move_before(op)
        for result in results:
            self._stand_in(result, groups[result.index], op)
        op.erase()

    def replace_all_uses(self, old: ValueLike, new: ValueLike) -> None:
        self._stand_in(as_value(old, "old"), [as_value(new, "new")], None)

    def erase_op(self, op: Operation) -> None:
        """Erase an op. Its users may be left for now, if they go later."""
        self.replace_op(op, [[] for _ in op.results])

    def convert_arguments(self, where: Block | Region) -> None:
        """Give the arguments of a block, or of all in a region, their new types."""
        for block in [where] if isinstance(where, Block) else where:
            old = list(block.arguments)
            if self.types.convert_all(block.argument_types) == block.argument_types:
                continue
            for value in old:
                types = self.types.expand(value.type)
                new = [block.add_argument(type, value.location) for type in types]
                self._stand_in(value, new, None)
            raw.erase_arguments(block, old)

    def _replace_arguments(self, block: Block, given: ValuesLike) -> None:
        groups = self._grouped(block.arguments, given)
        if groups is None:
            super()._replace_arguments(block, given)
            return
        for argument, group in zip(block.arguments, groups, strict=True):
            self._stand_in(argument, group, None)

    def _grouped(self, old: Sequence[Value], given: Any) -> list[list[Value]] | None:
        """The new values for each old one; None if their number is wrong."""
        if isinstance(given, _LISTS) and any([isinstance(x, _LISTS) for x in given]):
            return [*map(as_values, given)] if len(given) == len(old) else None
        values, groups, start = as_values(given, "values"), [], 0
        if len(values) == 1 == len(old):
            return [values]
        for value in old:
            size = len(self.types.expand(value.type))
            groups.append(values[start : start + size])
            start += size
        if start == len(values):
            return groups
        return [[value] for value in values] if len(values) == len(old) else None

    def _stand_in(
        self, old: Value, new: Sequence[Value], before: Operation | None
    ) -> None:
        """Have the users of `old` use `new`, through a cast if the types differ."""
        if len(new) == 1 and new[0].type is old.type:
            old.replace_all_uses_with(new[0])
        elif old.has_uses:
            if len(new) == 1:
                cast = self._cast(new, [old.type], old.location)
            else:
                cast = self._cast(new, [old.type], old.location, before or old.owner)
            old.replace_all_uses_with(cast.results[0])

    def _cast(
        self,
        values: Sequence[Value],
        types: Sequence[Type],
        location: Location,
        after: Operation | Block | None = None,
    ) -> Operation:
        """A cast right after an op or at the start of a block; else after its value."""
        cast = UnrealizedConversionCastOp.create(values, types, location=location)
        self.casts[cast] = None
        after = after or values[0].owner
        if isinstance(after, Operation):
            cast.move_after(after)
        elif after.first_op is None:
            after.append(cast)
        else:
            cast.move_before(after.first_op)
        return cast
