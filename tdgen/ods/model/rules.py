"""Declarative rewrite rules. Ops go by their names, and symbols have no `$`."""

from __future__ import annotations

from tdgen.diagnostics import Place
from tdgen.frozen import frozen
from tdgen.ods.model.constraints import Constraint


@frozen
class Native:
    """A `NativeCodeCall`."""

    record: str  # empty if it has no name
    code: str
    returns: int = 1


@frozen
class Capture:
    """A leaf of a source pattern."""

    symbol: str  # empty if it binds none
    constraint: Constraint | None = None
    kind: str = "value"  # or attribute, or property
    cpp_type: str = ""  # of a property that a native call gives


@frozen
class OpMatch:
    op: str
    symbol: str
    arguments: tuple[Match | Either | VariadicMatch, ...]


@frozen
class NativeMatch:
    native: Native
    outputs: tuple[Capture, ...]


@frozen
class Either:
    """Two operands, in this order or else in the other."""

    first: Match
    second: Match


@frozen
class VariadicMatch:
    symbol: str
    items: tuple[Match, ...]


Match = Capture | OpMatch | NativeMatch


@frozen
class Use:
    """A symbol; with an `index`, only that of its results, as in `$name__1`."""

    symbol: str
    index: int | None = None


@frozen
class Condition:
    """A constraint on symbols, which are `$0` to `$3` in it, and `subject` `$_self`."""

    constraint: Constraint
    record: str  # empty if it has no name
    entities: tuple[Use, ...]
    subject: Use | None = None
    is_on_type: bool = False  # `$_self` is the type of the only entity


@frozen
class Fixed:
    """C++ without symbols: a constant attribute or property, or a type."""

    code: str
    value: str = ""  # the C++ of what the attribute holds


@frozen
class LocationSpec:
    symbols: tuple[Use, ...]
    name: str | None


@frozen
class NewOp:
    op: str
    binds: Use  # its symbol may be empty
    arguments: tuple[Result, ...]
    types: tuple[Use | Fixed | NativeCall, ...] | None  # of `returnType`
    location: LocationSpec | None
    replaces: int | None  # the first of the root's results whose types it takes


@frozen
class NativeCall:
    native: Native
    binds: Use
    arguments: tuple[Result, ...]
    location: LocationSpec | None = None
    subject: Use | None = None  # `$_self`, where it is written `Call:$name`


@frozen
class Pack:
    """The values for a variadic operand."""

    items: tuple[Result, ...]


Result = Use | Fixed | NewOp | NativeCall | Pack


@frozen
class Rule:
    """A `Pat` or a `Pattern`."""

    record: str
    place: Place
    text: str  # about as it was written
    benefit: int
    source: OpMatch
    conditions: tuple[Condition, ...]
    auxiliary: tuple[Result, ...]
    replacements: tuple[Result, ...]
    supplemental: tuple[Result, ...]
    python_name: str = ""

    @property
    def is_anonymous(self) -> bool:
        return self.record.startswith("anonymous_")


def count_ops(match: Match | Either | VariadicMatch) -> int:
    match match:
        case OpMatch(arguments=arguments):
            return 1 + sum(map(count_ops, arguments))
        case Either(first, second):
            return count_ops(first) + count_ops(second)
        case VariadicMatch(items=items):
            return sum(map(count_ops, items))
    return 0
