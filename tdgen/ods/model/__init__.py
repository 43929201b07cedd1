"""The frozen dataclasses that describe dialects."""

from tdgen.ods.model.constraints import (
    AttrConstraint,
    Constraint,
    Property,
    TypeConstraint,
)
from tdgen.ods.model.definitions import Definition, DefinitionParameter, Enum, EnumCase
from tdgen.ods.model.dialects import Dialect, Model, SourceFile, Unit
from tdgen.ods.model.members import Builder, Interface, InterfaceMethod
from tdgen.ods.model.ops import (
    Arity,
    AttributeField,
    BlockField,
    Op,
    TypeSource,
    ValueField,
)
from tdgen.ods.model.predicates import (
    ALWAYS,
    AllOf,
    AnyOf,
    Leaf,
    Not,
    Predicate,
    cpp_text,
)
from tdgen.ods.model.rules import Rule
from tdgen.ods.model.traits import (
    EffectsTrait,
    InterfaceTrait,
    NativeTrait,
    PredicateTrait,
    Trait,
    TypeRelation,
)

__all__ = [
    "ALWAYS",
    "AllOf",
    "AnyOf",
    "Arity",
    "AttrConstraint",
    "AttributeField",
    "BlockField",
    "Builder",
    "Constraint",
    "Definition",
    "DefinitionParameter",
    "Dialect",
    "EffectsTrait",
    "Enum",
    "EnumCase",
    "Interface",
    "InterfaceMethod",
    "InterfaceTrait",
    "Leaf",
    "Model",
    "NativeTrait",
    "Not",
    "Op",
    "Predicate",
    "PredicateTrait",
    "Property",
    "Rule",
    "SourceFile",
    "Trait",
    "TypeConstraint",
    "TypeRelation",
    "TypeSource",
    "Unit",
    "ValueField",
    "cpp_text",
]
