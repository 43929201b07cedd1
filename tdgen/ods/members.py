"""Reads builders and interfaces, whose signatures ODS spells in several ways."""

from __future__ import annotations

from collections.abc import Iterator

from tdgen.ods.fields import children, cpp_name, flag, text
from tdgen.ods.model import Builder, Interface, InterfaceMethod
from tdgen.tablegen import Dag, Record

_OP_START = "::mlir::OpBuilder &odsBuilder, ::mlir::OperationState &odsState"
_SUBJECTS = {"TypeInterface": "type", "AttrInterface": "attribute"}
# The trait's come first, since a class that has the interface gets those.
_DECLARATIONS = (
    "extraTraitClassDeclaration",
    "extraSharedClassDeclaration",
    "extraClassDeclaration",
)


def op_builders(record: Record) -> tuple[Builder, ...]:
    builders = []
    for builder in children(record, "builders"):
        listed = text(builder, "params", "dagParams")
        # Up to 2020 the parameters were a string, which named the state too.
        if "OperationState" not in listed:
            own = listed or _listed(builder.get("dagParams"))
            listed = ", ".join(filter(None, (_OP_START, own)))
        builders.append(Builder(listed, str(builder.get("body") or "")))
    return tuple(builders)


def definition_builders(record: Record) -> tuple[Builder, ...]:
    builders = []
    for builder in children(record, "builders"):
        has_context = not flag(builder, "hasInferredContextParam")
        parts = "::mlir::MLIRContext *context" * has_context, _listed(
            builder.get("dagParams")
        )
        body, result = text(builder, "body"), text(builder, "returnType")
        builders.append(Builder(", ".join(filter(None, parts)), body, result))
    return tuple(builders)


def interface_name(record: Record) -> str:
    name = text(record, "cppInterfaceName", "cppClassName")
    return cpp_name(text(record, "cppNamespace"), name)


def read_interface(record: Record) -> Interface:
    return Interface(
        interface_name(record),
        next((v for k, v in _SUBJECTS.items() if record.is_a(k)), "op"),
        record.place,
        has_class_of=flag(record, "extraClassOf"),
        description=str(record.get("description", "")),
        bases=tuple(map(interface_name, children(record, "baseInterfaces"))),
        methods=tuple(map(_method, children(record, "methods"))),
        cpp_members="\n".join(text(record, field) for field in _DECLARATIONS).strip(),
        verifier=text(record, "verify"),
    )


def _method(record: Record) -> InterfaceMethod:
    return InterfaceMethod(
        text(record, "name"),
        text(record, "returnType"),
        _listed(record.get("arguments")),
        str(record.get("description", "")),
        text(record, "body"),
        text(record, "defaultBody"),
        record.is_a("StaticInterfaceMethod"),
    )


def _listed(parameters: object) -> str:
    """`(ins "int":$a, CArg<"int", "1">:$b)` gives `int a, int b = 1`."""
    return ", ".join(_each(parameters)) if isinstance(parameters, Dag) else ""


def _each(parameters: Dag) -> Iterator[str]:
    for value, name in parameters.args:
        if isinstance(value, Record):
            default = text(value, "defaultValue")
            yield f"{text(value, 'type')} {name or ''}{default and f' = {default}'}"
        else:
            yield f"{value} {name or ''}"
