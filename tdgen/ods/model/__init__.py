"""The frozen dataclasses that describe dialects."""

from tdgen.ods.model.constraints import (
    AttrConstraint,
    Constraint,
    Property,
    TypeConstraint,
)
from tdgen.ods.model.definitions import Definition, DefinitionParameter, Enum, EnumCase
from tdgen.ods.model.dialects import (
    Dialect,
    Home,
    Model,
    SourceFile,
    TransformSet,
    Unit,
)
from tdgen.ods.model.members import Builder, Interface, InterfaceMethod
from tdgen.ods.model.ops import (
    Arity,
    AttributeField,
    BlockField,
    Op,
    TypeSource,
    ValueField,
)
from tdgen.ods.model.passes import Pass, PassOption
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
    "Home",
    "Interface",
    "InterfaceMethod",
    "InterfaceTrait",
    "Leaf",
    "Model",
    "NativeTrait",
    "Not",
    "Op",
    "Pass",
    "PassOption",
    "Predicate",
    "PredicateTrait",
    "Property",
    "Rule",
    "SourceFile",
    "Trait",
    "TransformSet",
    "TypeConstraint",
    "TypeRelation",
    "TypeSource",
    "Unit",
    "ValueField",
    "cpp_text",
]
