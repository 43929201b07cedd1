"""Ops and their parts. The `python_*` names are settled when the roots are merged."""

from __future__ import annotations

import enum
from functools import cached_property

from tdgen.diagnostics import Place
from tdgen.frozen import frozen
from tdgen.ods.model.constraints import AttrConstraint, Constraint, TypeConstraint
from tdgen.ods.model.members import Builder
from tdgen.ods.model.traits import InterfaceTrait, NativeTrait, Trait


class Arity(enum.Enum):
    SINGLE = "single"
    OPTIONAL = "optional"
    VARIADIC = "variadic"
    VARIADIC_OF_VARIADIC = "variadic of variadic"


@frozen
class TypeSource:
    """Where the type of a result comes from.

    It is the C++ expression `transformer`, in which `$_self` is the type of the
    operand, attribute or result `field`. A buildable type has no field.
    """

    field: ValueField | AttributeField | None
    transformer: str = "$_self"


@frozen
class ValueField:
    """An operand or a result. The constraint is that of one value."""

    name: str  # empty if unnamed
    constraint: TypeConstraint
    arity: Arity = Arity.SINGLE
    sizes_attribute: str = ""  # of a variadic of variadic
    summary: str = ""
    effects: tuple[str, ...] = ()
    python_name: str = ""


@frozen
class AttributeField:
    """An attribute or a native property."""

    name: str
    constraint: AttrConstraint
    optional: bool = False
    default: str = ""  # C++
    summary: str = ""
    python_name: str = ""

    @property
    def is_flag(self) -> bool:
        native = self.constraint.native
        if native:
            return native.kind == "unit"
        may_be_absent = self.optional or self.default == "false"
        return may_be_absent and self.constraint.storage_type == "mlir::UnitAttr"


@frozen
class BlockField:
    """A region or a successor."""

    name: str
    constraint: Constraint
    variadic: bool = False
    python_name: str = ""


@frozen
class Op:
    record: str
    place: Place
    dialect: str
    mnemonic: str
    cpp_name: str  # with its namespace
    summary: str = ""
    description: str = ""
    arguments: tuple[ValueField | AttributeField, ...] = ()
    results: tuple[ValueField, ...] = ()
    regions: tuple[BlockField, ...] = ()
    successors: tuple[BlockField, ...] = ()
    traits: tuple[Trait, ...] = ()
    assembly_format: str | None = None
    format_place: Place | None = None
    has_cpp_syntax: bool = False
    has_verifier: bool = False
    has_region_verifier: bool = False
    has_own_bytecode: bool = False  # C++ reads and writes its properties
    has_folder: bool = False
    has_canonicalizer: bool = False
    infers_results: bool = False  # ODS itself implements InferTypeOpInterface
    any_successors: bool = False  # a terminator of 2019 declares none
    cpp_members: str = ""  # extraClassDeclaration and extraClassDefinition
    builders: tuple[Builder, ...] = ()
    skips_default_builders: bool = False
    python_name: str = ""
    python_function: str = ""

    @property
    def name(self) -> str:
        return f"{self.dialect}.{self.mnemonic}" if self.dialect else self.mnemonic

    @cached_property
    def operands(self) -> tuple[ValueField, ...]:
        return tuple(a for a in self.arguments if isinstance(a, ValueField))

    @cached_property
    def attributes(self) -> tuple[AttributeField, ...]:
        return tuple(a for a in self.arguments if isinstance(a, AttributeField))

    @cached_property
    def fields(self) -> tuple[ValueField | AttributeField | BlockField, ...]:
        return (*self.arguments, *self.results, *self.regions, *self.successors)

    def has_trait(self, name: str) -> bool:
        """Whether it has the native trait or interface with this unqualified name."""
        return name in self._trait_names

    @cached_property
    def _trait_names(self) -> frozenset[str]:
        return frozenset(
            trait.cpp_name.rpartition("::")[2]
            for trait in self.traits
            if isinstance(trait, NativeTrait | InterfaceTrait)
        )
