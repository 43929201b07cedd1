"""The base of all ops."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Final, Self, overload

from ..data import Attribute, Location, SymbolRefAttr, Type
from ..errors import AccessError, Note, Undecided, VerifyError
from ..services import services
from .assembly import assemble, connect, set_results
from .block import Block, OpT, Successors, as_blocks, as_op, doomed_blocks, erase_all
from .chain import NOWHERE, Link
from .changes import audience, watched
from .containers import Attributes, as_attributes
from .conversion import LazyLocation, as_location, location_or_current, resolve_location
from .derived import types_of
from .effects import Effect
from .node import Settable, replaceable, settable, stored
from .op_class import ClassFacts, OperationClass, Place
from .region import Region
from .value import Operands, OpResult, Value, as_value, as_values, redirect
from .walking import Kinds, only, walk_from

_allocate = object.__new__
_clear = list.clear


class Operation(Link, metaclass=OperationClass):
    """An op. Subclasses declare their parts with `fields`, and may define hooks."""

    __slots__ = (
        "_operands",
        "_results",
        "_attributes",
        "_regions",
        "_successors",
        "_location",
        "_erased",
        "_origin",
        "__weakref__",
    )

    OPERATION_NAME: ClassVar[str] = ""
    DIALECT: ClassVar[Any] = None
    TRAITS: ClassVar[Sequence[Any]] = ()
    DEFAULT_DIALECT: ClassVar[str] = ""
    IS_REGISTERED: ClassVar[bool] = True
    # Whether C++ replaces the bytecode that ODS derives for the properties.
    OWN_PROPERTY_ENCODING: ClassVar[bool] = False
    # Patterns for `canonicalize`, or their names in the op's package.
    CANONICALIZERS: ClassVar[Sequence[Any]] = ()
    # Whether constants must stay inside the op, though it is not isolated.
    KEEPS_CONSTANTS: ClassVar[bool] = False
    # None until the class is first used.
    LAYOUT: ClassVar[ClassFacts]

    _operands: Operands
    _results: tuple[OpResult, ...]
    _attributes: dict[str, Attribute]
    _regions: tuple[Region, ...]
    _successors: Successors | tuple[()]
    _location: LazyLocation
    _erased: bool
    _origin: object

    # Construction

    def __init__(self, *, loc: Location | None = None, ip: Place | None = None) -> None:
        self.initialize(loc, ip)

    def initialize(
        self, loc: Location | None = None, ip: Place | None = None, **values: object
    ) -> None:
        """Build and insert the op, from Python values keyed by accessor name."""
        services.initialize(self, loc, ip, values)

    @classmethod
    def create(
        cls,
        operands: Iterable[Value] = (),
        result_types: Sequence[Type | None] | None = (),
        attributes: Mapping[str, Attribute] | None = None,
        successors: Sequence[Block] = (),
        regions: Iterable[Region] | None = None,
        location: Location | None = None,
    ) -> Self:
        """Make a detached op from raw parts, without matching them to its fields.

        None, for all the result types or for one, asks for inference.
        """
        layout = cls.LAYOUT or services.layout_of(cls)
        if regions is None and layout.region_count:
            regions = [Region() for _ in range(layout.region_count)]
        named = {**layout.defaults, **attributes} if attributes else layout.defaults
        place = location_or_current(location, "location")
        op = _allocate(cls)
        assemble(op, operands, named, regions, place)
        try:
            for value in op._operands:
                if isinstance(value, Value) and value._owner._erased:
                    as_value(value, "operands")  # It raises.
            only = None
            if result_types is None:
                if layout.infer_only_result is None:
                    services.infer_results(op, None)
                else:
                    only = layout.infer_only_result(op)
            elif len(result_types) == 1 and isinstance(result_types[0], Type):
                only = result_types[0]
            elif result_types:
                services.infer_results(op, result_types)
            connect(op, only, successors)
        except BaseException:
            for region in op._regions:
                region._op = None
            raise
        return op

    def _disconnect(self, listener: Any = None) -> None:
        operands, index = self._operands, 0
        for value in operands:
            value._remove_use(self, index)
            index += 1
            if listener is not None:
                listener.use_removed(value)
        _clear(operands)
        self._derived = None
        if self._successors:
            for index, block in enumerate(self._successors):
                del block._branches[self, index]
            _clear(self._successors)

    def clone(
        self, mapping: dict[Any, Any] | None = None, *, ip: Place | None = None
    ) -> Self:
        """A deep copy, which goes to the insertion point as a new op would.

        `mapping` gives replacements for values and blocks from outside the op, and
        receives the copy of each value, block and op inside it.
        """
        copy: Self = services.clone(self, mapping, ip)
        return copy

    def _bare_copy(self, regions: Sequence[Region]) -> Self:
        """An op like this one, without operands or successors."""
        copy = _allocate(type(self))
        assemble(copy, (), self._shared_attributes(), regions, self._location)
        set_results(copy, self.result_types)
        for name, value in self._own_slots().items():
            setattr(copy, name, value)
        return copy

    def _own_slots(self) -> dict[str, object]:
        """What a copy needs besides the op's parts."""
        return {"_origin": self._origin} if hasattr(self, "_origin") else {}

    def __reduce__(self) -> tuple[Any, ...]:
        return services.flatten(self)

    # Parts

    def _set_operands(self, values: ValuesLike) -> None:
        self._operands._replace(0, len(self._operands), as_values(values, "operands"))

    def _own_attributes(self) -> dict[str, Attribute]:
        # Until now it may have been shared: most ops have only their class's defaults.
        attributes = self._attributes
        if type(attributes) is dict:
            attributes = self._attributes = Attributes(attributes)
            attributes._op = self
        return attributes

    def _shared_attributes(self) -> dict[str, Attribute]:
        """The attributes as they are now, for `assemble` to give to other ops."""
        attributes = self._attributes
        return attributes if type(attributes) is dict else {**attributes}

    def _set_attributes(self, attributes: Mapping[str, Attribute]) -> None:
        entries, own = as_attributes({**attributes}), self._own_attributes()
        for name in own.keys() - entries.keys():
            del own[name]
        own.update(entries)

    operands: Settable[Operands, ValuesLike] = stored("_operands", _set_operands)
    attributes: Settable[dict[str, Attribute], Mapping[str, Attribute]] = settable(
        _own_attributes, _set_attributes
    )
    results: Final[tuple[OpResult, ...]] = stored("_results")
    regions: Final[tuple[Region, ...]] = stored("_regions")

    @property
    def name(self) -> str:
        return self.OPERATION_NAME

    @property
    def location(self) -> Location:
        return resolve_location(self._location)

    @location.setter
    def location(self, location: Location) -> None:
        self._location = as_location(location, "location")
        if watched:
            audience()  # Listeners are not told, but a verdict may change.

    @property
    def successors(self) -> Successors:
        if isinstance(self._successors, tuple):  # Most ops never need the list.
            self._successors = Successors()
            self._successors._op = self
        return self._successors

    @successors.setter
    def successors(self, blocks: Sequence[Block]) -> None:
        self.successors[:] = as_blocks(blocks, "successors")

    def _only_result(self) -> OpResult:
        """The only result."""
        if len(self._results) != 1:
            raise self._malformed(f"has {len(self._results)} results, not one")
        return self._results[0]

    result = replaceable(_only_result)

    @property
    def operand_types(self) -> tuple[Type, ...]:
        return types_of(self, self._operands)

    @property
    def result_types(self) -> tuple[Type, ...]:
        return types_of(self, self._results)

    @classmethod
    def has_trait(cls, trait: object) -> bool:
        """Whether the op has a trait or an interface, given as itself or by name."""
        layout: ClassFacts = cls.LAYOUT or services.layout_of(cls)
        return layout.has_trait(trait)

    def _modified(self) -> None:
        self._derived = None
        if (chain := self._chain).observer is not None:
            chain.observer(self)
        if watched:
            # Asking for it ends `unchanged_since`, even for a root.
            listener = audience()
            if chain is not NOWHERE:
                listener.op_modified(self)

    # Place

    parent_block: Final[Block | None] = stored("_chain.owner")
    next_op: Final[Operation | None] = stored("_next")
    prev_op: Final[Operation | None] = stored("_prev")

    @property
    def parent(self) -> Operation | None:
        """The op that this one is directly inside."""
        block = self._chain.owner
        region: Region | None = None if block is None else block._chain.owner
        return None if region is None else region._op

    @overload
    def walk(self, *, post_order: bool = False) -> Iterator[Operation]: ...
    @overload
    def walk(self, cls: Kinds[OpT], *, post_order: bool = False) -> Iterator[OpT]: ...
    def walk(self, cls: Any = None, *, post_order: bool = False) -> Iterator[Any]:
        """This op and all inside it, or those of a class. Any may be erased on the way."""
        self._require_alive()
        if not post_order:
            return only(cls, walk_from([self]))
        pending, backwards = [self], []
        while pending:
            op: Operation = pending.pop()
            backwards.append(op)
            if op._regions:
                pending += op._children()
        return only(cls, (op for op in reversed(backwards) if not op._erased))

    def is_before_in_block(self, other: Operation) -> bool:
        if self._containing_block() is not as_op(other, "other")._containing_block():
            raise ValueError(
                f"'{self.name}' and '{other.name}' are in different blocks"
            )
        return self._chain.precedes(self, other)

    def is_structurally_equivalent(
        self, other: Operation, *, locations: bool = False
    ) -> bool:
        """Whether the two are the same program; `ir.first_difference` says where not."""
        return services.first_difference(self, other, locations=locations) is None

    def move_before(self, other: Operation) -> None:
        as_op(other, "other")._containing_block()._insert(self, other)

    def move_after(self, other: Operation) -> None:
        as_op(other, "other")._containing_block()._insert(self, other._next)

    def detach(self) -> Self:
        """Take the op out of its block; it keeps its operands and uses."""
        self._require_alive()
        if self._chain is not NOWHERE:
            if watched:
                audience().op_removing(self)
            self._chain.unlink(self)
        return self

    def erase(self) -> None:
        """Erase the op and all inside it. Nothing else may use their results."""
        if self._erased:
            raise self._erased_error()
        if self._regions or self._is_used():
            ops = list(walk_from([self]))
            erase_all(self, ops, doomed_blocks(ops, []))
        else:
            erase_all(self, (self,), ())

    def replace_all_uses_with(self, values: ValuesLike) -> None:
        """Make the users of each result use the corresponding value instead."""
        self._require_alive()
        results, replacements = self._results, as_values(values, "values")
        if len(replacements) != len(results):
            raise ValueError(
                f"'{self.name}' has {len(results)} results, "
                f"but {len(replacements)} values were given to replace them"
            )
        # The uses are listed first, since a replacement may be another of the results.
        for index, uses in enumerate([*map(Value._use_pairs, results)]):
            redirect(uses, replacements[index])

    def _is_used(self) -> bool:
        for result in self._results:
            if result._user is not None or result._more:
                return True
        return False

    def _children(self) -> list[Operation]:
        found: list[Operation] = []
        for region in self._regions:
            for block in region._members.listed():
                found += block._members.listed()
        return found

    def _containing_block(self) -> Block:
        block: Block | None = self._chain.owner
        if self._erased or block is None:
            raise self._malformed("is not in a block")
        return block

    # Text, verification and errors

    def get_asm(
        self,
        generic: bool = False,
        local_scope: bool = False,
        debug_info: bool = False,
        *,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        skip_regions: bool = False,
    ) -> str:
        """The op's text; see `ir.to_text`."""
        self._require_alive()
        return services.to_text(
            self,
            generic=generic,
            local_scope=local_scope,
            debug_info=debug_info,
            large_elements_limit=large_elements_limit,
            large_resource_limit=large_resource_limit,
            skip_regions=skip_regions,
        )

    def to_dot(self, *, data_flow: bool = True, control_flow: bool = True) -> str:
        """A drawing of the op and all inside it, for Graphviz."""
        self._require_alive()
        return services.to_dot(self, data_flow, control_flow)

    def _repr_mimebundle_(self, **options: object) -> dict[str, str]:
        """What a notebook shows."""
        if self._erased:
            return {}
        text = self.get_asm(large_elements_limit=16, large_resource_limit=256)
        return {"text/plain": text}

    def to_bytecode(
        self, *, version: int | None = None, elide_resources: bool = False
    ) -> bytes:
        """The op as MLIR bytecode, by default in the latest version of the format."""
        self._require_alive()
        return services.to_bytecode(self, version, elide_resources)

    def __str__(self) -> str:
        return self.get_asm()

    def verify(self, allow_unchecked: bool = False, dialects: object = ()) -> None:
        """Verify the op and all inside it.

        Raises `VerifyError` on a fault, and otherwise `UncheckedError` if some check
        could not run, unless `allow_unchecked`. `dialects` matters only for dialects
        that the IR mentions in attribute names alone.
        """
        self._require_alive()
        services.verify(self, allow_unchecked, dialects)

    def op_error(self, message: str, *notes: Note) -> VerifyError:
        """An error about this op, to be raised; the message follows `'d.name' op`."""
        return self.plain_error(f"'{self.name}' op {message}", *notes)

    def plain_error(self, message: str, *notes: Note) -> VerifyError:
        """Like `op_error`, without the op's name."""
        return VerifyError(message, self.location, notes, self)

    def _require_alive(self) -> None:
        if self._erased:
            raise self._erased_error()

    def _erased_error(self) -> AccessError:
        return AccessError(f"the '{self.name}' op was erased", self.location)

    def _malformed(self, problem: str) -> AccessError:
        if self._erased:
            return self._erased_error()
        return AccessError(f"'{self.name}' op {problem}", self.location)

    # Hooks. What they are given belongs to higher layers, so an override names its type.

    def verify_op(self) -> None:
        """Check what the constraints cannot say. Nested ops are not verified yet."""

    def verify_regions(self) -> None:
        """Check the op once its nested ops are verified."""

    def verify_symbol_uses(self, symbols: Any) -> None:
        """Check the symbols that the op refers to."""

    def infer_result_types(self) -> Sequence[Type]:
        """The result types that follow from the rest; the results may not exist yet."""
        return self.LAYOUT.declared_result_types(self)

    @classmethod
    def parse(cls, parser: Any) -> Self:
        """Read what follows the op's name, and give `cls.create(...)`."""
        raise Undecided("the custom syntax", "def parse(cls, parser) -> Self")

    def print(self, printer: Any) -> None:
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

    def canonicalize(self, rewriter: Any) -> bool:
        """Simplify the op through `rewriter`, and say whether anything changed."""
        return False

    def memory_effects(self) -> Sequence[MemoryEffect] | None:
        """(effect, what it is on) pairs, or None if the effects are unknown."""
        return self.LAYOUT.declared_effects(self)


ValueLike = Value | Operation
ValuesLike = Sequence[ValueLike] | Value | Operation
FoldResult = Attribute | Value | Sequence[Attribute | Value] | None
# An effect, and the value or the symbol that it is on if that is known.
MemoryEffect = tuple[Effect, Value | SymbolRefAttr | None]
