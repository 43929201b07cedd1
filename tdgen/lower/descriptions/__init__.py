"""What is to be generated, with nothing left to decide.

Each description is printed by the template of its name: `OpClass` by
`op_class.py.jinja`. Fields that hold Python expressions are text on one line.
"""

from tdgen.lower.descriptions.classes import (
    DefinitionClass,
    DialectClass,
    EnumClass,
    EnumMember,
    Invariant,
    ParameterAccessor,
)
from tdgen.lower.descriptions.code import (
    Constant,
    Description,
    Function,
    FunctionParameter,
    NamedDescription,
    PythonClass,
)
from tdgen.lower.descriptions.modules import Gap, Module, PackageIndex, Section
from tdgen.lower.descriptions.ops import (
    Accessor,
    Constructor,
    HookVerifier,
    MissingVerifier,
    OpClass,
    OpTrait,
    PredicateVerifier,
    RuntimeTrait,
    SharedConstraint,
)

__all__ = [
    "Accessor",
    "Constant",
    "Constructor",
    "DefinitionClass",
    "Description",
    "DialectClass",
    "EnumClass",
    "EnumMember",
    "Function",
    "FunctionParameter",
    "Gap",
    "HookVerifier",
    "Invariant",
    "NamedDescription",
    "MissingVerifier",
    "Module",
    "OpClass",
    "OpTrait",
    "PackageIndex",
    "ParameterAccessor",
    "PredicateVerifier",
    "PythonClass",
    "RuntimeTrait",
    "Section",
    "SharedConstraint",
]
