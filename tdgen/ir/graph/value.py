"""SSA values and their uses."""

# Subclasses narrow what cannot be assigned, or is checked when it is.
# pyright: reportIncompatibleVariableOverride=false, reportIncompatibleMethodOverride=false

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ..data import Location, Type
from ..errors import AccessError
from ..services import services
from .chain import NOWHERE
from .changes import audience, watched
from .containers import GuardedList
from .conversion import LazyLocation, as_location, as_type, resolve_location
from .node import Node, Settable, describe, stored

if TYPE_CHECKING:
    from .block import Block
    from .operation import Operation, ValueLike, ValuesLike
else:
    Operation = Any

_set_item = list.__setitem__


# Fields whose types are text would start Python's compiler in every program.
class Use(NamedTuple("Use", [("owner", Operation), ("index", int)])):
    """Operand number `index` of the op `owner`."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<operand #{self.index} of '{self.owner.name}'>"


class Value(Node):
    """The result of an op, or an argument of a block."""

    # Most values have one use, which `_user` and `_slot` hold without allocating.
    # Later ones are in `_more`, in the order of their arrival.
    __slots__ = ("_type", "_owner", "_index", "_user", "_slot", "_more")

    _type: Type
    _owner: Operation | Block
    _index: int
    _user: Operation | None
    _slot: int
    _more: dict[tuple[Operation, int], None] | None

    def _set_type(self, type: Type) -> None:
        if as_type(type, "type") is not getattr(self, "_type", None):
            self._type = type
            for changed in (self._owner, *self.users):
                changed._modified()

    type: Settable[Type, Type] = stored("_type", _set_type)
    owner: Operation | Block = stored("_owner")
    index: Final[int] = stored("_index")

    # The op that this is a result of; None for a block argument.
    defining_op: Operation | None = None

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
        """The present uses, oldest first: MLIR's use list, backwards."""
        return list(map(tuple.__new__, repeat(Use), self._use_pairs()))

    @property
    def users(self) -> list[Operation]:
        """The ops that use the value, each once."""
        return list({op: None for op, _ in self._use_pairs()})

    def get_name(self) -> str:
        """The name that the value has in the text, such as `%0`."""
        return services.value_name(self)

    def reorder_uses(self, uses: Sequence[Use]) -> None:
        """Give the value's uses, which must all be listed, another order."""
        if len(uses) != self.use_count or set(uses) != set(self._use_pairs()):
            raise ValueError("'uses' must list each use of the value once")
        self._set_uses([(op, index) for op, index in uses])

    def _set_uses(self, uses: Iterable[tuple[Operation, int]]) -> None:
        self._user = None
        self._more = dict.fromkeys(uses)

    def replace_all_uses_with(self, other: ValueLike) -> None:
        new = as_value(other, "other")
        if new is not self:
            redirect(self._use_pairs(), new)

    def replace_uses_if(
        self, other: ValueLike, predicate: Callable[[Use], object]
    ) -> None:
        """Make those uses for which `predicate` holds use `other` instead."""
        new = as_value(other, "other")
        if new is not self:
            redirect([use for use in self.uses if predicate(use)], new)

    def _use_pairs(self) -> list[tuple[Operation, int]]:
        first = [] if self._user is None else [(self._user, self._slot)]
        return [*first, *self._more] if self._more else first

    def _add_use(self, op: Operation, index: int) -> None:
        if self._more:
            self._more[op, index] = None
        elif self._user is None:
            self._user = op
            self._slot = index
        else:
            self._more = {(op, index): None}

    def _remove_use(self, op: Operation, index: int) -> None:
        if self._user is op and self._slot == index:
            self._user = None
        elif self._more is not None:
            del self._more[op, index]


class OpResult(Value):
    __slots__ = ()

    _owner: Operation
    owner: Operation

    defining_op: Operation = stored("_owner")
    parent_block: Block | None = stored("_owner._chain.owner")
    location: Location = stored("_owner.location")


class BlockArgument(Value):
    __slots__ = ("_location",)

    _owner: Block
    owner: Block
    _location: LazyLocation

    def __init__(self, owner: Block, index: int, type: Type, loc: LazyLocation) -> None:
        self._type = type
        self._owner = owner
        self._index = index
        self._location = loc
        self._user = self._more = None

    parent_block: Block = stored("_owner")

    @property
    def location(self) -> Location:
        return resolve_location(self._location)

    @location.setter
    def location(self, location: Location) -> None:
        self._location = as_location(location, "location")


class Operands(GuardedList[Value]):
    """All operands of an op. Changing their number leaves segment sizes alone."""

    __slots__ = ("_op",)

    _op: Operation

    def _replace(self, start: int, stop: int, items: Iterable[Any]) -> None:
        op = self._op
        op._require_alive()
        new = [as_value(item, "operands") for item in items]
        if len(new) != stop - start:  # The later operands get other numbers.
            new += self[stop:]
            stop = len(self)
        old = self[start:stop]
        if new != old:
            for index, value in enumerate(old, start):
                value._remove_use(op, index)
            _set_item(self, slice(start, stop), new)
            for index, value in enumerate(new, start):
                value._add_use(op, index)
            for value in old if watched else ():
                audience().use_removed(value)
            op._modified()


def redirect(uses: Sequence[tuple[Operation, int]], new: Value) -> None:
    """Make operands use another value; the newest goes first, as in MLIR."""
    listener = audience() if watched else None
    for op, index in reversed(uses):
        operands = op._operands
        old = operands[index]
        old._remove_use(op, index)
        _set_item(operands, index, new)
        new._add_use(op, index)
        op._derived = None
        if listener is not None:
            listener.use_removed(old)
            if op._chain is not NOWHERE:
                listener.op_modified(op)


def as_value(given: ValueLike, name: str = "value") -> Value:
    """The value that `given` stands for; errors name the parameter `name`."""
    if isinstance(given, Value):
        value = given
    elif not hasattr(given, "_results"):
        raise TypeError(f"'{name}' must be a value, not {describe(given)}")
    elif len(given._results) == 1:
        value = given._results[0]
    else:
        raise TypeError(
            f"'{name}' must be a value, but the '{given.name}' op given has "
            f"{len(given._results)} results"
        )
    if value._owner._erased:
        raise AccessError(f"'{name}' is a value that was erased", value.location)
    return value


def as_values(given: ValuesLike, name: str = "values") -> list[Value]:
    """The values of a sequence, the results of an op, or a lone value."""
    items: Any = given
    if isinstance(given, Value):
        items = (given,)
    elif type(given) is not list:
        items = getattr(given, "_results", given)
        if isinstance(items, str) or not hasattr(items, "__iter__"):
            kind = describe(given)
            raise TypeError(f"'{name}' must be a sequence of values, not {kind}")
    values = []
    for item in items:  # A comprehension costs more, for the usual one or two.
        values.append(as_value(item, name))
    return values
