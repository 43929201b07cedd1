"""What the runtime works out about an op class, once, when it is first used."""

from __future__ import annotations

from _thread import RLock
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from ..data import Attribute, DenseI32ArrayAttr, Type
from ..errors import Undecided
from ..graph import raw
from ..graph.effects import summarize
from ..graph.operation import MemoryEffect
from .attribute_fields import AttrField, DefaultAttr, FlagAttr
from .control_fields import RegionField, SuccessorField
from .groups import Field, Groups
from .trait import Trait, short_cpp_name
from .value_fields import OperandField, ResultField

if TYPE_CHECKING:
    from ..graph.operation import Operation

T = TypeVar("T")

OPERAND_SIZES = "operandSegmentSizes"
RESULT_SIZES = "resultSegmentSizes"

_making = RLock()


def layout_of(cls: type[Operation]) -> Layout:
    layout = cls.LAYOUT
    if not isinstance(layout, Layout):
        with _making:  # It ties the fields to itself, so there must be only one.
            if not isinstance(layout := cls.LAYOUT, Layout):
                layout = cls.LAYOUT = Layout(cls)
    return layout


class Layout:
    """The fields and traits of an op class, in the forms that hot paths need."""

    def __init__(self, cls: type[Operation]) -> None:
        self.cls = cls
        self.registered = cls.IS_REGISTERED
        # The verifier keeps its checks for the class here.
        self.plan: Any = None
        self.draft = raw.drafter(cls)
        self._overridden: dict[str, bool] = {}
        self._read_traits()
        self._read_fields()
        self.is_constant = "ConstantLike" in self.trait_names
        self.effect_summary = self._summary_of_all()

    def overrides(self, hook: str) -> bool:
        """Whether the class, or an interface of it, replaces a hook's default."""
        found = self._overridden.get(hook)
        if found is None:
            definitions = sum(hook in vars(base) for base in self.cls.__mro__)
            found = self._overridden[hook] = definitions > 1
        return found

    def has_trait(self, trait: Any) -> bool:
        if isinstance(trait, str):
            names = self.trait_aliases
            return trait in names or ("::" in trait and short_cpp_name(trait) in names)
        if isinstance(trait, Trait):
            return trait.name in self.trait_names
        if issubclass(trait, Trait):
            return any(isinstance(own, trait) for own in self.traits)
        return issubclass(self.cls, trait) or trait in self.traits

    def _read_traits(self) -> None:
        cls = self.cls
        inherited = [
            base
            for base in reversed(cls.__mro__)
            if vars(base).get("CPP_NAME") and base not in cls.TRAITS
            # An op or a plain mixin can have a C++ name too.
            if hasattr(base, "verify_interface") and "OPERATION_NAME" not in vars(base)
        ]
        self.traits: tuple[Trait | type[Any], ...] = (*cls.TRAITS, *inherited)
        names: set[str] = set()
        for trait in self.traits:
            if isinstance(trait, Trait):
                names.update((trait.name, *trait.implies))
            else:
                names.add(short_cpp_name(trait.CPP_NAME))
        self.trait_names = frozenset(names - {""})
        # `a::b::C` also answers to `b::C` and `C`.
        self.trait_aliases = frozenset(
            name.split("::", count)[-1]
            for name in self.trait_names
            for count in range(name.count("::") + 1)
        )
        self.is_terminator = "IsTerminator" in names
        self.may_terminate = self.is_terminator or not self.registered
        self.is_isolated = "IsIsolatedFromAbove" in names
        self.is_symbol_table = "SymbolTable" in names
        self.implicit_terminator: Callable[[], type[Operation]] | None
        self.implicit_terminator = getattr(cls, "body_terminator", None)
        self._effect_traits: list[Any] = []
        for trait in self.traits:
            if isinstance(trait, Trait) and (end := getattr(trait, "terminator", None)):
                self.implicit_terminator = end
            if isinstance(trait, Trait) and hasattr(trait, "effects_on"):
                self._effect_traits.append(trait)

    def _read_fields(self) -> None:
        self.fields: dict[str, Field] = {
            name: member
            for base in reversed(self.cls.__mro__)
            for name, member in vars(base).items()
            if isinstance(member, Field)
        }
        for name, field in self.fields.items():
            if name not in vars(self.cls):  # Its place may be another in a subclass.
                from copy import copy  # Slow to import, and seldom needed.

                self.fields[name] = copy(field)
                setattr(self.cls, name, self.fields[name])
        self.keywords = frozenset((*self.fields, "results"))  # of `initialize`
        sized_operands = "AttrSizedOperandSegments" in self.trait_names
        sized_results = "AttrSizedResultSegments" in self.trait_names
        self.operands = Groups(
            "operand", self._of(OperandField), OPERAND_SIZES if sized_operands else ""
        )
        self.results = Groups(
            "result", self._of(ResultField), RESULT_SIZES if sized_results else ""
        )
        # The accessors of the operands, unless their groups have sizes.
        self.single_operands = (
            None
            if self.operands.variable or sized_operands
            else tuple(field.name for field in self.operands.fields)
        )
        self.regions = Groups("region", self._of(RegionField))
        self.region_count = self.regions.fixed
        self.successors = Groups("successor", self._of(SuccessorField))
        # By the name in the text, in ODS order.
        self.attributes: dict[str, AttrField[Any, Any]] = {
            field.ods_name: field for field in self._of(AttrField)
        }
        # The number of groups that each segment size attribute describes.
        self.segments = {
            groups.sizes_name: len(groups.fields)
            for groups in (self.operands, self.results)
            if groups.sizes_name
        }
        # All that generic form prints between `<{` and `}>`.
        self.inherent_names = frozenset((*self.attributes, *self.segments))
        self.native_names = frozenset(
            f.ods_name for f in self._of(AttrField) if f.native
        )
        # Unit properties, which generic form gives as `false` when they are not set.
        self.native_flags = tuple(f.ods_name for f in self._of(FlagAttr) if f.native)
        self.defaults = self._populated_defaults()

        derived = {field.sizes_attribute for field in self.operands.fields}
        self.given_attributes = tuple(
            field for name, field in self.attributes.items() if name not in derived
        )
        self.infers_by_hook = self.overrides("infer_result_types")
        results = self.results.fields
        # The accessor and the inference of the only result, for ops that have just that.
        has_one = [field.position for field in results] == [0]
        self.only_result = results[0].name if has_one else ""
        infers = has_one and not self.infers_by_hook
        self.infer_only_result = results[0].infer if infers else None

    def _of(self, kind: type[T]) -> list[T]:
        return [field for field in self.fields.values() if isinstance(field, kind)]

    def _populated_defaults(self) -> dict[str, Attribute]:
        defaults: dict[str, Attribute] = {
            name: DenseI32ArrayAttr([0] * count)
            for name, count in self.segments.items()
        }
        fields = self._of(DefaultAttr)
        return defaults | _known_defaults(field for field in fields if field.populate)

    @cached_property
    def all_defaults(self) -> dict[str, Attribute]:
        """What each absent attribute stands for, whether new ops store that or not."""
        return _known_defaults(self._of(DefaultAttr))

    def declared_result_types(self, op: Operation) -> list[Type]:
        """The types that the result fields infer."""
        types = []
        for field in self.results.fields:
            if field.infer is None:
                raise undecided_inference()
            types.append(field.infer(op))
        return types

    def _summary_of_all(self) -> int | None:
        """What the stated effects amount to, if that cannot differ between ops."""
        if "UnknownEffects" in self.trait_names or self.overrides("memory_effects"):
            return None
        traits = self._effect_traits
        fields = [f for f in (*self.operands.fields, *self.results.fields) if f.effects]
        if any(t.symbol for t in traits) or any(f.variable for f in fields):
            return None
        effects = [(e, source) for source in (*traits, *fields) for e in source.effects]
        return summarize(effects, self.results.fields) if traits or fields else None

    def declared_effects(self, op: Operation) -> list[MemoryEffect] | None:
        """The effects that traits, operands and results state; None if unknown."""
        if "UnknownEffects" in self.trait_names:
            return None
        found = [pair for trait in self._effect_traits for pair in trait.effects_on(op)]
        stated = bool(self._effect_traits)
        for field in (*self.operands.fields, *self.results.fields):
            for effect in field.effects:
                stated = True
                found += [(effect, value) for value in field.values(op)]
        return found if stated else None


def _known_defaults(fields: Iterable[DefaultAttr[Any, Any]]) -> dict[str, Attribute]:
    defaults = {}
    for field in fields:
        # Where only C++ knows it, the accessor says so when asked.
        with suppress(Undecided):
            if (default := field.default_attribute) is not None:
                defaults[field.ods_name] = default
    return defaults


def undecided_inference() -> Undecided:
    return Undecided(
        "the inference of the result types",
        "def infer_result_types(self) -> Sequence[ir.Type]",
    )
