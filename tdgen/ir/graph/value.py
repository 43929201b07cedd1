"""SSA values and their uses."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..data import Location, Type
from ..errors import AccessError

if TYPE_CHECKING:
    from .block import Block
    from .operation import Operation, ValueLike, ValuesLike

# The parser stores (source, offset), which costs less than a location does.
LazyLocation = Location | tuple[Any, int]


def resolve_location(stored: LazyLocation) -> Location:
    location: Location = (
        stored[0].location(stored[1]) if isinstance(stored, tuple) else stored
    )
    return location


class Use:
    """Operand number `index` of the op `owner`."""

    __slots__ = ("owner", "index")

    def __init__(self, owner: Operation, index: int) -> None:
        self.owner = owner
        self.index = index

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Use):
            return NotImplemented
        return self.owner is other.owner and self.index == other.index

    def __hash__(self) -> int:
        return hash((self.owner, self.index))

    def __repr__(self) -> str:
        return f"<operand #{self.index} of '{self.owner.name}'>"


class Value:
    """The result of an op, or an argument of a block."""

    # Most values have one use, which `_user` and `_slot` hold without allocating.
    __slots__ = ("type", "owner", "index", "_user", "_slot", "_more")

    type: Type
    owner: Operation | Block
    index: int
    _user: Operation | None
    _slot: int
    _more: dict[tuple[Operation, int], None] | None

    @property
    def defining_op(self) -> Operation | None:
        """The op that this is a result of; None for a block argument."""
        return None

    @property
    def parent_block(self) -> Block | None:
        """The block in which the value is defined."""
        raise NotImplementedError

    @property
    def location(self) -> Location:
        raise NotImplementedError

    @property
    def has_uses(self) -> bool:
        return self._user is not None or bool(self._more)

    @property
    def use_count(self) -> int:
        return (self._user is not None) + len(self._more or ())

    @property
    def uses(self) -> list[Use]:
        """The present uses, in no particular order."""
        return [Use(op, index) for op, index in self._use_pairs()]

    @property
    def users(self) -> list[Operation]:
        """The ops that use the value, each once."""
        return list({op: None for op, _ in self._use_pairs()})

    def replace_all_uses_with(self, other: ValueLike) -> None:
        new = as_value(other, "other")
        if new is self:
            return
        for op, index in self._use_pairs():
            op._operands[index] = new
            new._add_use(op, index)
        self._user = self._more = None

    def _use_pairs(self) -> list[tuple[Operation, int]]:
        first = [] if self._user is None else [(self._user, self._slot)]
        return [*first, *self._more] if self._more else first

    def _add_use(self, op: Operation, index: int) -> None:
        if self._user is None:
            self._user = op
            self._slot = index
        elif self._more is None:
            self._more = {(op, index): None}
        else:
            self._more[op, index] = None

    def _remove_use(self, op: Operation, index: int) -> None:
        if self._user is op and self._slot == index:
            self._user = None
        elif self._more is not None:
            del self._more[op, index]


class OpResult(Value):
    __slots__ = ()

    owner: Operation

    def __init__(self, owner: Operation, index: int, type: Type) -> None:
        self.type = type
        self.owner = owner
        self.index = index
        self._user = self._more = None

    @property
    def defining_op(self) -> Operation:
        return self.owner

    @property
    def parent_block(self) -> Block | None:
        return self.owner._block

    @property
    def location(self) -> Location:
        return self.owner.location

    def __repr__(self) -> str:
        return f"<result #{self.index} of '{self.owner.name}' : {self.type}>"


class BlockArgument(Value):
    __slots__ = ("_location",)

    owner: Block
    _location: LazyLocation

    def __init__(self, owner: Block, index: int, type: Type, loc: Location) -> None:
        self.type = type
        self.owner = owner
        self.index = index
        self._location = loc
        self._user = self._more = None

    @property
    def parent_block(self) -> Block:
        return self.owner

    @property
    def location(self) -> Location:
        return resolve_location(self._location)

    @location.setter
    def location(self, location: Location) -> None:
        self._location = location

    def __repr__(self) -> str:
        return f"<block argument #{self.index} : {self.type}>"


class ResultOwner:
    """The part of an op that lets it stand for its results."""

    __slots__ = ("results",)

    results: tuple[OpResult, ...]


def describe(thing: object) -> str:
    """The kind of a wrong argument, for a message."""
    return "None" if thing is None else type(thing).__name__


def as_value(given: ValueLike, name: str = "value") -> Value:
    """The value that `given` stands for; errors name the parameter `name`."""
    if isinstance(given, Value):
        value = given
    elif not isinstance(given, ResultOwner):
        raise TypeError(f"'{name}' must be a value, not {describe(given)}")
    elif len(given.results) == 1:
        value = given.results[0]
    else:
        raise TypeError(
            f"'{name}' must be a value, but the '{given.name}' op given has "
            f"{len(given.results)} results"
        )
    if value.owner._erased:
        raise AccessError(f"'{name}' is a value that was erased", value.location)
    return value


def as_values(given: ValuesLike, name: str = "values") -> list[Value]:
    """The values of a sequence, the results of an op, or a lone value."""
    items: Iterable[ValueLike]
    if isinstance(given, Value):
        items = (given,)
    elif isinstance(given, ResultOwner):
        items = given.results
    elif isinstance(given, str) or not hasattr(given, "__iter__"):
        raise TypeError(f"'{name}' must be a sequence of values, not {describe(given)}")
    else:
        items = given
    return [as_value(item, name) for item in items]


def as_type(given: object, name: str) -> Type:
    if not isinstance(given, Type):
        raise TypeError(f"'{name}' must be a type, not {describe(given)}")
    return given


def as_types(given: object, name: str) -> list[Type]:
    """The types of a sequence, or a lone type."""
    if isinstance(given, Type):
        return [given]
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TypeError(f"'{name}' must be a sequence of types, not {describe(given)}")
    return [as_type(item, name) for item in given]
