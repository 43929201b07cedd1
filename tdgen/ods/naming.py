"""Settles the Python name of everything in a dialect, so that none clash."""

from __future__ import annotations

import builtins
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tdgen import ir
from tdgen.ir.interfaces.catalog import BY_CPP_NAME
from tdgen.ods.member_names import name_enum_cases, name_parameters
from tdgen.ods.model import (
    Arity,
    AttributeField,
    BlockField,
    Definition,
    Dialect,
    Enum,
    Interface,
    InterfaceTrait,
    Op,
    ValueField,
)
from tdgen.ods.names import camel_case, identifier, snake_case, unique
from tdgen.ods.reserved import reserved_names

Field = TypeVar("Field", bound=ValueField | AttributeField | BlockField)

# What a generated module may import or define beside its classes.
MODULE_GLOBALS = frozenset(
    "ir enum math annotations Any Callable ClassVar Iterable Mapping Self Sequence "
    "overload DIALECT TDGEN_FORMAT".split()
)
# `site` and newer Pythons add builtins, which must not change the output.
_VARYING_BUILTINS = frozenset(
    "_ copyright credits exit help license quit PythonFinalizationError WindowsError "
    "_IncompleteInputError".split()
)
BUILTINS = frozenset(dir(builtins)) - _VARYING_BUILTINS
_PACKAGE_GLOBALS = frozenset({"_ir", "_support", "ir"})
# On Windows `aux.py` is a device, and a package made elsewhere is checked out there.
_DEVICES = frozenset(
    ["aux", "con", "nul", "prn"]
    + [f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)]
)


def name_dialects(dialects: Sequence[Dialect]) -> tuple[Dialect, ...]:
    modules = module_namespace()
    return tuple(
        # Lower case, since some file systems would confuse `Foo.py` with `foo.py`.
        _name_dialect(dialect, modules.claim(dialect.name.lower()))
        for dialect in dialects
    )


def name_builtin_op(op: Op) -> Op:
    return _name_fields(op, _cpp_class(op), "")


def module_namespace() -> Namespace:
    return Namespace(_PACKAGE_GLOBALS | _DEVICES)


def runtime_interface(trait: InterfaceTrait) -> type[ir.OpInterface] | None:
    """The class of `tdgen.ir` that implements this interface."""
    return BY_CPP_NAME.get(trait.cpp_name.removeprefix("mlir::"))


class Namespace:
    def __init__(self, reserved: frozenset[str]) -> None:
        self._taken = set(reserved)

    def claim(self, name: str) -> str:
        name = unique(identifier(name), self._taken)
        self._taken.add(name)
        return name


def _name_dialect(dialect: Dialect, module: str) -> Dialect:
    space = Namespace(MODULE_GLOBALS | BUILTINS)
    items: list[Enum | Definition | Op] = [*dialect.enums]
    items += (*dialect.definitions, *dialect.ops)
    counts = Counter(map(_cpp_class, items))
    # An extension renames none of the dialect's own classes, which hooks go by.
    own = [i for i in items if i.cpp_name.startswith(f"{dialect.cpp_namespace}::")]
    own_counts, own_names = Counter(map(_cpp_class, own)), {i.cpp_name for i in own}

    def class_name(item: Definition | Op, suffix: str) -> str:
        name = _cpp_class(item)
        rivals = own_counts if item.cpp_name in own_names else counts
        if item.mnemonic and (rivals[name] > 1 or name.isdigit()):
            name = camel_case(item.mnemonic) + suffix
        return space.claim(name)

    enums = tuple(
        replace(name_enum_cases(enum), python_name=space.claim(_cpp_class(enum)))
        for enum in dialect.enums
    )
    definitions = tuple(
        replace(
            name_parameters(item), python_name=class_name(item, item.kind[:4].title())
        )
        for item in dialect.definitions
    )
    classes = [class_name(op, "Op") for op in dialect.ops]
    own_name = _cpp_class(dialect)
    if not own_name.lower().endswith("dialect") or own_name.startswith("anonymous"):
        own_name = f"{camel_case(dialect.name)}Dialect"
    own_name = space.claim(own_name)
    ops = tuple(
        _name_fields(op, name, space.claim(snake_case(op.mnemonic)))
        for op, name in zip(dialect.ops, classes, strict=True)
    )
    interfaces = tuple(
        replace(item, python_name=space.claim(_cpp_class(item)))
        for item in dialect.interfaces
    )
    return replace(
        dialect,
        interfaces=interfaces,
        enums=enums,
        definitions=definitions,
        ops=ops,
        python_name=own_name,
        python_module=module,
    )


def _cpp_class(item: Enum | Definition | Op | Dialect | Interface) -> str:
    return item.cpp_name.rpartition("::")[2]


def _name_fields(op: Op, class_name: str, function: str) -> Op:
    interfaces = (t.cpp_name for t in op.traits if isinstance(t, InterfaceTrait))
    space = Namespace(reserved_names(n.removeprefix("mlir::") for n in interfaces))
    wanted = {id(field): snake_case(field.name) for field in op.fields if field.name}
    groups: dict[str, Sequence[ValueField | BlockField]] = {
        "operand": op.operands,
        "result": op.results,
        "region": op.regions,
        "successor": op.successors,
    }
    for word, fields in groups.items():
        for index, part in enumerate(fields):
            plural = "s" * _is_variadic(part)
            default = word + plural if len(fields) == 1 else f"{word}_{index}"
            wanted.setdefault(id(part), default)
    names: dict[int, str] = {}
    for result in op.results:
        # It may take the place of `Operation.result`, which has the same type.
        if wanted[id(result)] == "result" and result.arity is Arity.SINGLE:
            names[id(result)] = "result"
            break
    # A name that is snake_case already has the first claim to itself.
    for field in sorted(op.fields, key=lambda f: wanted[id(f)] != f.name):
        if id(field) not in names:
            names[id(field)] = space.claim(wanted[id(field)])

    def named(fields: tuple[Field, ...]) -> tuple[Field, ...]:
        return tuple(replace(field, python_name=names[id(field)]) for field in fields)

    return replace(
        op,
        arguments=named(op.arguments),
        results=named(op.results),
        regions=named(op.regions),
        successors=named(op.successors),
        python_name=class_name,
        python_function=function,
    )


def _is_variadic(field: ValueField | BlockField) -> bool:
    if isinstance(field, BlockField):
        return field.variadic
    return field.arity in (Arity.VARIADIC, Arity.VARIADIC_OF_VARIADIC)
