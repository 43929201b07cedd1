"""The checked format of an op, with the origin of each type that it leaves out."""

from __future__ import annotations

from collections.abc import Iterator

from tdgen.diagnostics import Note
from tdgen.frozen import frozen
from tdgen.ods.formats.binding import FormatBindings
from tdgen.ods.formats.parser import parse_format
from tdgen.ods.formats.slots import Slot, SlotKind
from tdgen.ods.formats.structure import check_structure
from tdgen.ods.model import NativeTrait, Op, PredicateTrait


@frozen
class TypeOrigin:
    """A type is the C++ `transformer` of the type of `source`.

    A buildable type has no source. With `spreads`, there is one type for each element
    of the source's shaped type.
    """

    source: Slot | None
    transformer: str = "$_self"
    spreads: bool = False


@frozen
class OpFormat:
    """If the op `can_infer` its result types, a result may lack an origin."""

    bindings: FormatBindings
    origins: dict[Slot, TypeOrigin]
    can_infer: bool


def read_op_format(op: Op, *, old_mlir: bool = False) -> OpFormat:
    """Parses and checks the op's format; raises `InputError` if it is faulty."""
    source = parse_format(op.assembly_format or "", op.format_place or op.place)
    bindings = FormatBindings(op, source)
    check_structure(bindings, old_mlir=old_mlir)
    results = bindings.of_kind(SlotKind.RESULT)
    can_infer = (
        bool(results)
        and op.has_trait("InferTypeOpInterface")
        and not bindings.typed & {SlotKind.RESULT, *results}
    )
    related = dict(_relations(bindings))
    origins: dict[Slot, TypeOrigin] = {}
    for slot in results + bindings.of_kind(SlotKind.OPERAND):
        if slot in bindings.typed or slot.kind in bindings.typed:
            continue
        if origin := related.get(slot) or _buildable(bindings, slot):
            origins[slot] = origin
        elif slot.kind is SlotKind.OPERAND or not can_infer:
            directive = f"${slot.name}" if slot.name else f"{slot.kind.value}s"
            raise source.error(
                f"type of {slot.kind.value} #{slot.index}, named '{slot.name}', is not "
                "buildable and a buildable type cannot be inferred",
                0,
                Note(
                    "suggest adding a type constraint to the operation or adding a "
                    f"'type({directive})' directive to the custom assembly format"
                ),
            )
    return OpFormat(bindings, origins, can_infer)


def _buildable(bindings: FormatBindings, slot: Slot) -> TypeOrigin | None:
    builder_call = slot.value.constraint.builder_call
    # Only an operand that the text names tells how often its type is needed.
    counted = slot.is_single or slot in bindings.bound
    return TypeOrigin(None, builder_call) if builder_call and counted else None


def _relations(bindings: FormatBindings) -> Iterator[tuple[Slot, TypeOrigin]]:
    """What the traits say of types that the text gives. Later ones take precedence."""
    stated = {
        slot.name: slot
        for slot in bindings.slots
        if slot
        in (bindings.bound if slot.kind is SlotKind.ATTRIBUTE else bindings.typed)
    }

    def relate(
        source: str, target: str, transformer: str = "$_self", spreads: bool = False
    ) -> Iterator[tuple[Slot, TypeOrigin]]:
        if source in stated and target in bindings.by_name:
            yield bindings.by_name[target], TypeOrigin(
                stated[source], transformer, spreads
            )

    for trait in bindings.op.traits:
        match trait:
            case PredicateTrait(shaped_elements=(shaped, elements)):
                yield from relate(shaped, elements, spreads=True)
            case PredicateTrait(relation=relation) if relation:
                yield from relate(
                    relation.source, relation.target, relation.transformer
                )
            case PredicateTrait(same_types=names):
                for source in names:
                    for target in names:
                        yield from relate(source, target)
            case NativeTrait("mlir::OpTrait::SameTypeOperands"):
                yield from _all_alike(bindings, SlotKind.OPERAND)
            case NativeTrait("mlir::OpTrait::SameOperandsAndResultType"):
                yield from _all_alike(bindings, SlotKind.OPERAND, SlotKind.RESULT)


def _all_alike(
    bindings: FormatBindings, *kinds: SlotKind
) -> Iterator[tuple[Slot, TypeOrigin]]:
    slots = bindings.of_kind(*kinds)
    if source := next((slot for slot in slots if slot in bindings.typed), None):
        yield from ((slot, TypeOrigin(source)) for slot in slots)
