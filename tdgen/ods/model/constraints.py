"""Constraints on types, attributes, properties, regions and successors.

C++ names in the model have no leading `::`.
"""

from __future__ import annotations

from tdgen.frozen import frozen
from tdgen.ods.model.predicates import ALWAYS, Predicate


@frozen
class Constraint:
    """`name` is that of the def, or spells the class and the arguments that made it."""

    name: str
    summary: str
    predicate: Predicate


@frozen
class TypeConstraint(Constraint):
    cpp_type: str = "mlir::Type"
    builder_call: str = ""  # set when exactly one type fits


@frozen
class Property:
    """A native property. The runtime keeps it in its attribute form."""

    kind: str  # int, bool, unit, string, enum, array, optional or other
    storage_type: str
    predicate: Predicate = ALWAYS  # over the C++ value, not over the attribute
    element: Property | None = None  # of an array or an optional
    enum: str = ""
    mnemonic: str = ""  # a named enum property reads `mnemonic<case>`
    attribute_form: str = ""  # C++ class of an attribute that an enum also accepts
    stores_attribute_form: bool = False
    is_dense: bool = False  # an array whose attribute form is `array<i64: ...>`
    wraps_value: bool = False  # an optional one reads `some<value>`
    has_own_syntax: bool = False  # its C++ parser is not the stock one of its kind
    has_own_bytecode: bool = False  # nor is the C++ that reads it from bytecode


@frozen
class AttrConstraint(Constraint):
    storage_type: str = "mlir::Attribute"
    return_type: str = ""
    convert_from_storage: str = ""
    const_builder_call: str = ""
    value_type: TypeConstraint | None = None
    element: AttrConstraint | None = None  # of a typed array
    alternatives: tuple[AttrConstraint, ...] = ()  # of `AnyAttrOf`
    enum: str = ""  # C++ name, for an integer enum attribute or an `EnumAttr`
    # The def below all wrappers such as `OptionalAttr`: its name and its classes.
    ancestry: tuple[str, ...] = ()
    native: Property | None = None
