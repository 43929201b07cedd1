"""Traits and interfaces of ops, types and attributes."""

from __future__ import annotations

from tdgen.frozen import frozen
from tdgen.ods.model.predicates import Predicate


@frozen
class NativeTrait:
    """A C++ trait, such as `mlir::OpTrait::HasParent` with its template arguments."""

    cpp_name: str
    arguments: tuple[str, ...] = ()
    structural: bool = False


@frozen
class InterfaceTrait:
    cpp_name: str
    verifies: bool = False
    declared_methods: tuple[str, ...] = ()
    after_regions: bool = False  # it verifies once the nested ops are verified


@frozen
class TypeRelation:
    """The type of `target` is `transformer`, with `$_self` the type of `source`."""

    source: str
    target: str
    transformer: str


@frozen
class PredicateTrait:
    summary: str
    predicate: Predicate
    same_types: tuple[str, ...] = ()  # `AllTypesMatch`
    relation: TypeRelation | None = None  # `TypesMatchWith`
    # `ShapedTypeMatchesElementCountAndTypes`: the shaped value, and its elements.
    shaped_elements: tuple[str, ...] = ()


@frozen
class EffectsTrait:
    """Memory effects of the whole op: read, write, allocate or free."""

    effects: tuple[str, ...]
    symbol: str = ""  # the attribute that names what they are on, if not the whole op
    known: bool = True  # False if the op may have others, which only C++ knows


Trait = NativeTrait | InterfaceTrait | PredicateTrait | EffectsTrait
