"""The base of all ops."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self

from ..data import Attribute, Location, Type
from ..declarations import construction
from ..declarations.layout import Layout, layout_of
from ..errors import AccessError, Note, Undecided, VerifyError
from ..text.printing.printer import to_text
from ..verification import verify
from . import cloning
from .block import UNKNOWN_LOCATION, Block, as_blocks
from .dialect import Dialect, DialectSet, DialectSource
from .effects import MemoryEffect
from .insertion import InsertionPoint
from .region import Region
from .symbols import SymbolTables
from .trait import Trait, short_cpp_name
from .traversal import erase_all, walk_from, walk_post_order
from .value import (
    LazyLocation,
    OpResult,
    ResultOwner,
    Value,
    as_values,
    resolve_location,
)
from .views import Operands, Successors

if TYPE_CHECKING:
    from ..rewriting import Rewriter
    from ..text.parsing.parser import Parser
    from ..text.printing.printer import Printer

_allocate = object.__new__


class OperationClass(type):
    """Keeps op classes free of a `__dict__`, so that a misspelt accessor fails."""

    def __new__(
        mcs, name: str, bases: tuple[type, ...], namespace: dict[str, Any]
    ) -> OperationClass:
        namespace.setdefault("__slots__", ())
        namespace["_layout"] = None
        cls: Any = super().__new__(mcs, name, bases, namespace)
        if namespace.get("OPERATION_NAME") and cls.DIALECT is not None:
            cls.DIALECT.operations[cls.OPERATION_NAME] = cls
        made: OperationClass = cls
        return made


class Operation(ResultOwner, metaclass=OperationClass):
    """An op. Subclasses declare their parts with `fields`, and may define hooks."""

    __slots__ = (
        "attributes",
        "regions",
        "_location",
        "_operands",
        "_successors",
        "_block",
        "_prev",
        "_next",
        "_order",
        "_erased",
        "_dialects",
        "__weakref__",
    )

    OPERATION_NAME: ClassVar[str] = ""
    DIALECT: ClassVar[type[Dialect] | None] = None
    TRAITS: ClassVar[Sequence[Trait | type[Operation]]] = ()
    DEFAULT_DIALECT: ClassVar[str] = ""
    _REGISTERED: ClassVar[bool] = True
    _layout: ClassVar[Layout]

    attributes: dict[str, Attribute]
    regions: tuple[Region, ...]
    _location: LazyLocation
    _operands: list[Value]
    _successors: tuple[Block, ...]
    _block: Block | None
    _prev: Operation | None
    _next: Operation | None
    _order: int
    _erased: bool
    # Set only on the root of parsed IR: the dialects that it was read with.
    _dialects: DialectSet

    # Construction

    def __init__(
        self, *, loc: Location | None = None, ip: InsertionPoint | None = None
    ) -> None:
        self.initialize(loc, ip)

    def initialize(
        self,
        loc: Location | None = None,
        ip: InsertionPoint | None = None,
        **values: object,
    ) -> None:
        """Build and insert the op, from Python values keyed by accessor name."""
        construction.initialize(self, loc, ip, values)

    @classmethod
    def create(
        cls,
        operands: Iterable[Value] = (),
        result_types: Sequence[Type | None] | None = (),
        attributes: dict[str, Attribute] | None = None,
        successors: Sequence[Block] = (),
        regions: Iterable[Region] | None = None,
        location: Location | None = None,
    ) -> Self:
        """Make a detached op from raw parts, checking nothing. It keeps the dict.

        None, for all the result types or for one, asks for inference.
        """
        layout = cls._layout or layout_of(cls)
        op = _allocate(cls)
        op._location = UNKNOWN_LOCATION if location is None else location
        op._block = op._prev = op._next = None
        op._erased = False
        op._successors = ()
        op._operands = values = [*operands]
        if not attributes:
            attributes = layout.defaults.copy()
        elif layout.defaults:
            for name, default in layout.defaults.items():
                attributes.setdefault(name, default)
        op.attributes = attributes
        if regions is None and layout.regions.fixed:
            regions = [Region() for _ in range(layout.regions.fixed)]
        if regions:
            op.regions = tuple(regions)
            for region in op.regions:
                region._op = op
        else:
            op.regions = ()
        if result_types is None:
            op.results = ()
            if layout.infer_only_result is None:
                if layout.results.variable and not layout.infers_by_hook:
                    raise construction.undecided_inference()
                construction.infer_results(op, None)
            else:
                op.results = (OpResult(op, 0, layout.infer_only_result(op)),)
        elif not result_types:
            op.results = ()
        elif len(result_types) == 1 and result_types[0] is not None:
            op.results = (OpResult(op, 0, result_types[0]),)
        else:
            construction.infer_results(op, result_types)
        index = 0
        for value in values:
            if value._user is None:
                value._user = op
                value._slot = index
            else:
                value._add_use(op, index)
            index += 1
        if successors:
            op._set_successors(successors)
        return op

    def clone(
        self, mapping: dict[Any, Any] | None = None, *, ip: InsertionPoint | None = None
    ) -> Self:
        """A deep copy, which goes to the insertion point as a new op would.

        `mapping` gives replacements for values and blocks from outside the op, and
        receives the copy of each value, block and op inside it.
        """
        self._require_alive()
        copy = cloning.clone(self, {} if mapping is None else mapping)
        place = ip or InsertionPoint.current()
        return copy if place is None else place.insert(copy)

    def __copy__(self) -> Self:
        self._require_alive()
        return cloning.clone(self, {})

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.__copy__()

    def __reduce__(self) -> NoReturn:
        raise TypeError("an op cannot be pickled; print it, and parse the text again")

    def _copy_state(self, original: Self) -> None:
        if hasattr(original, "_dialects"):
            self._dialects = original._dialects

    # Parts

    @property
    def name(self) -> str:
        return self.OPERATION_NAME

    @property
    def location(self) -> Location:
        return resolve_location(self._location)

    @location.setter
    def location(self, location: Location) -> None:
        self._location = location

    @property
    def operands(self) -> Operands:
        return Operands(self)

    @operands.setter
    def operands(self, values: ValuesLike) -> None:
        self._require_alive()
        self._set_operands(as_values(values, "operands"))

    @property
    def successors(self) -> Successors:
        return Successors(self)

    @successors.setter
    def successors(self, blocks: Sequence[Block]) -> None:
        self._require_alive()
        self._set_successors(as_blocks(blocks, "successors"))

    @property
    def result(self) -> OpResult:
        """The only result."""
        if len(self.results) != 1:
            raise self._malformed(f"has {len(self.results)} results, not one")
        return self.results[0]

    @property
    def operand_types(self) -> tuple[Type, ...]:
        return tuple([value.type for value in self._operands])

    @property
    def result_types(self) -> tuple[Type, ...]:
        return tuple([value.type for value in self.results])

    @classmethod
    def has_trait(cls, trait: Trait | type[Any] | str) -> bool:
        """Whether the op has a trait or an interface, given as itself or by name."""
        layout = cls._layout or layout_of(cls)
        if isinstance(trait, str):
            names = layout.trait_aliases
            return trait in names or ("::" in trait and short_cpp_name(trait) in names)
        if isinstance(trait, Trait):
            return trait.name in layout.trait_names
        if issubclass(trait, Trait):
            return any(isinstance(own, trait) for own in layout.traits)
        return issubclass(cls, trait) or trait in layout.traits

    def _set_operand(self, index: int, value: Value) -> None:
        self._operands[index]._remove_use(self, index)
        self._operands[index] = value
        value._add_use(self, index)

    def _set_operands(self, values: Iterable[Value]) -> None:
        for index, value in enumerate(self._operands):
            value._remove_use(self, index)
        self._operands = list(values)
        for index, value in enumerate(self._operands):
            value._add_use(self, index)

    def _set_successors(self, blocks: Iterable[Block]) -> None:
        for index, block in enumerate(self._successors):
            del block._branches[self, index]
        self._successors = tuple(blocks)
        for index, block in enumerate(self._successors):
            block._branches[self, index] = None

    def _drop_references(self) -> None:
        self._set_operands(())
        if self._successors:
            self._set_successors(())

    # Place

    @property
    def parent_block(self) -> Block | None:
        return self._block

    @property
    def parent(self) -> Operation | None:
        """The op that this one is directly inside."""
        block = self._block
        return None if block is None or block._region is None else block._region._op

    @property
    def next_op(self) -> Operation | None:
        return self._next

    @property
    def prev_op(self) -> Operation | None:
        return self._prev

    def walk(self, *, post_order: bool = False) -> Iterator[Operation]:
        """This op and all inside it. Any op may be erased on the way."""
        self._require_alive()
        return walk_post_order(self) if post_order else walk_from([self])

    def is_before_in_block(self, other: Operation) -> bool:
        block = self._containing_block()
        if other._containing_block() is not block:
            raise ValueError(
                f"'{self.name}' and '{other.name}' are in different blocks"
            )
        if not block._ordered:
            block._number_ops()
        return self._order < other._order

    def move_before(self, other: Operation) -> None:
        other._containing_block()._insert(self, other)

    def move_after(self, other: Operation) -> None:
        other._containing_block()._insert(self, other._next)

    def detach(self) -> Self:
        """Take the op out of its block; it keeps its operands and uses."""
        self._require_alive()
        if self._block is not None:
            self._block._unlink(self)
        return self

    def erase(self) -> None:
        """Erase the op and all inside it. Nothing else may use their results."""
        self._require_alive()
        erase_all(list(walk_from([self])) if self.regions else [self], [])
        if self._block is not None:
            self._block._unlink(self)

    def replace_all_uses_with(self, values: ValuesLike) -> None:
        """Make the users of each result use the corresponding value instead."""
        self._require_alive()
        replacements = as_values(values, "values")
        if len(replacements) != len(self.results):
            raise ValueError(
                f"'{self.name}' has {len(self.results)} results, "
                f"but {len(replacements)} values were given to replace them"
            )
        # The uses are listed first, since a replacement may be another of the results.
        uses = [result._use_pairs() for result in self.results]
        for pairs, value in zip(uses, replacements, strict=True):
            for user, index in pairs:
                user._set_operand(index, value)

    def _containing_block(self) -> Block:
        if self._erased or self._block is None:
            raise self._malformed("is not in a block")
        return self._block

    # Text, verification and errors

    def get_asm(
        self, generic: bool = False, local_scope: bool = False, debug_info: bool = False
    ) -> str:
        self._require_alive()
        return to_text(
            self, generic=generic, local_scope=local_scope, debug_info=debug_info
        )

    def __str__(self) -> str:
        return self.get_asm()

    def __repr__(self) -> str:
        return f"<{'erased ' if self._erased else ''}'{self.name}' op>"

    def verify(
        self,
        allow_unchecked: bool = False,
        dialects: Iterable[DialectSource] | DialectSource = (),
    ) -> None:
        """Verify the op and all inside it.

        Raises `VerifyError` on a fault, and otherwise `UncheckedError` if some check
        could not run, unless `allow_unchecked`. `dialects` matters only for dialects
        that the IR mentions in attribute names alone.
        """
        self._require_alive()
        known = [DialectSet(dialects)]
        op: Operation | None = self
        while op is not None:
            if hasattr(op, "_dialects"):
                known.append(op._dialects)
            op = op.parent
        verify(self, allow_unchecked, known)

    def op_error(self, message: str, *notes: Note) -> VerifyError:
        """An error about this op, to be raised; the message follows `'d.name' op`."""
        return VerifyError(f"'{self.name}' op {message}", self.location, notes)

    def plain_error(self, message: str, *notes: Note) -> VerifyError:
        """Like `op_error`, without the op's name."""
        return VerifyError(message, self.location, notes)

    def _require_alive(self) -> None:
        if self._erased:
            raise self._erased_error()

    def _erased_error(self) -> AccessError:
        return AccessError(f"the '{self.name}' op was erased", self.location)

    def _malformed(self, problem: str) -> AccessError:
        if self._erased:
            return self._erased_error()
        return AccessError(f"'{self.name}' op {problem}", self.location)

    # Hooks

    def verify_op(self) -> None:
        """Check what the constraints cannot say. Nested ops are not verified yet."""

    def verify_regions(self) -> None:
        """Check the op once its nested ops are verified."""

    def verify_symbol_uses(self, symbols: SymbolTables) -> None:
        """Check the symbols that the op refers to."""

    def infer_result_types(self) -> Sequence[Type]:
        """The result types that follow from the rest; the results may not exist yet."""
        types = []
        for field in self._layout.results.fields:
            if field.infer is None:
                raise construction.undecided_inference()
            types.append(field.infer(self))
        return types

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        """Read what follows the op's name, and give `cls.create(...)`."""
        raise Undecided("the custom syntax", "def parse(cls, parser) -> Self")

    def print(self, printer: Printer) -> None:
        """Write what follows the op's name."""
        raise Undecided("the custom syntax", "def print(self, printer) -> None")

    def result_names(self) -> Sequence[str | None]:
        """The names to print for the results, in place of numbers."""
        return ()

    def argument_names(self, region: Region) -> Mapping[Value, str]:
        """The names to print for block arguments of one of the op's regions."""
        return {}

    def fold(self, operands: Sequence[Attribute | None]) -> FoldResult:
        """What the results equal, given the constant value of each operand, if any.

        The op's own result says that it was simplified in place.
        """
        return None

    def canonicalize(self, rewriter: Rewriter) -> bool:
        """Simplify the op through `rewriter`, and say whether anything changed."""
        return False

    def memory_effects(self) -> Sequence[MemoryEffect] | None:
        """(effect, value or None) pairs, or None if the effects are unknown."""
        return self._layout.declared_effects(self)


ValueLike = Value | Operation
ValuesLike = Sequence[ValueLike] | Value | Operation
FoldResult = Attribute | Value | Sequence[Attribute | Value] | None
