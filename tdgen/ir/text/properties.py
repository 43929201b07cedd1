"""What MLIR's parser does with the properties of an op in generic form."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from ..data import Attribute, DenseI32ArrayAttr, DictionaryAttr, UnitAttr
from ..declarations.layout import OPERAND_SIZES, RESULT_SIZES, Layout, layout_of
from ..errors import Undecided
from ..graph.discardable import DiscardableName
from ..verification.invariants import satisfies

if TYPE_CHECKING:
    from ..graph.operation import Operation

OLD_NAMES = {
    OPERAND_SIZES: "operand_segment_sizes",
    RESULT_SIZES: "result_segment_sizes",
}


def property_names(op: Operation) -> Collection[str]:
    """Those of the op's attributes that MLIR keeps as properties."""
    dialect = op.DIALECT
    return op.LAYOUT.inherent_names if not dialect or dialect.USES_PROPERTIES else ()


def merge_properties(
    cls: type[Operation], properties: Attribute | None, attributes: dict[str, Attribute]
) -> dict[str, Attribute]:
    """The attributes for `cls.create`, given `<properties>` and the plain dictionary.

    The dictionary is changed and returned. A fault is a `ValueError` in MLIR's words.
    """
    layout = layout_of(cls)
    if attributes and layout.inherent_names:
        if properties is None:
            _check_inherent(layout, attributes)
        _drop_unstorable(layout, attributes)
    if properties is not None:
        try:
            attributes.update(convert_properties(cls, properties))
        except ValueError as error:
            raise ValueError(
                f"invalid properties {properties} for op {cls.OPERATION_NAME}: {error}"
            ) from None
    return attributes


def join_attributes(
    cls: type[Operation], written: dict[str, Attribute], **implied: Attribute | None
) -> dict[str, Attribute]:
    """A hand-written syntax's dictionary, with what the rest of its text implies.

    As in MLIR, an entry that is of the wrong kind for its property is dropped.
    """
    given = {}
    for name, value in implied.items():
        if value is not None:
            if name in written:
                raise ValueError(
                    f"attribute '{name}' occurs more than once in the attribute list"
                )
            given[name] = value
    if written:
        _drop_unstorable(layout_of(cls), written)
    return written | given


def convert_properties(
    cls: type[Operation], properties: Attribute | Mapping[str, Attribute]
) -> dict[str, Attribute]:
    """The entries that the op stores as properties; as in MLIR, others are ignored."""
    layout = layout_of(cls)
    if not layout.inherent_names:
        raise ValueError("this operation does not support properties")
    if not isinstance(properties, DictionaryAttr | dict):
        raise ValueError("expected DictionaryAttr to set properties")
    stored: dict[str, Attribute] = {}
    natives = []
    for name in sorted(properties.keys() & layout.attributes.keys()):
        field, value = layout.attributes[name], properties[name]
        if field.native:
            natives.append(name)
        elif field.constraint.codec.can_store(value):
            stored[name] = value
        else:
            raise ValueError(
                f"Invalid attribute `{name}` in property conversion: {value}"
            )
    for name in natives:
        value = layout.attributes[name].constraint.codec.to_property(properties[name])
        if name not in layout.native_flags or isinstance(value, UnitAttr):
            stored[name] = value
    for name, count in layout.segments.items():
        sizes = properties.get(name, properties.get(OLD_NAMES[name]))
        if sizes is None:
            continue
        if not isinstance(sizes, DenseI32ArrayAttr):
            raise ValueError("expected DenseI32ArrayAttr for key `value`")
        if len(sizes.values) != count:
            raise ValueError(
                f"size mismatch in attribute conversion: {len(sizes.values)} vs {count}"
            )
        stored[name] = sizes
    return stored


def _check_inherent(layout: Layout, attributes: dict[str, Attribute]) -> None:
    for name in sorted(attributes.keys() & layout.attributes.keys()):
        field = layout.attributes[name]
        try:
            holds = field.native or satisfies(field, attributes[name])
        except Undecided:
            continue  # The verifier meets the same constraint, and reports it.
        if not holds:
            raise ValueError(
                f"'{layout.cls.OPERATION_NAME}' op attribute '{name}' failed to "
                f"satisfy constraint: {field.constraint.summary}"
            )


def _drop_unstorable(layout: Layout, attributes: dict[str, Attribute]) -> None:
    """Drop, as MLIR does, inherent attributes that do not fit their property."""
    for name in attributes.keys() & layout.attributes.keys():
        field = layout.attributes[name]
        if field.native:
            attributes[DiscardableName(name)] = attributes.pop(name)
        elif not field.constraint.codec.can_store(attributes[name]):
            del attributes[name]
    for name, count in layout.segments.items():
        for spelling in (name, OLD_NAMES[name]):
            sizes = attributes.pop(spelling, None)
            if isinstance(sizes, DenseI32ArrayAttr) and len(sizes.values) == count:
                attributes[name] = sizes
