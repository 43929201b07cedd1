"""The Markdown reference of a dialect, for `--docs`."""

from __future__ import annotations

import ast
import textwrap
from collections.abc import Iterable

from tdgen.emit import markdown
from tdgen.emit.layout import lay_out
from tdgen.emit.rendering import Renderer
from tdgen.frozen import frozen
from tdgen.hooks import Fragment
from tdgen.lower.descriptions import Module, PythonClass
from tdgen.ods.model import (
    Arity,
    AttributeField,
    BlockField,
    Definition,
    Dialect,
    Enum,
    InterfaceTrait,
    NativeTrait,
    Op,
    PredicateTrait,
    ValueField,
)
from tdgen.ods.names import trait_name
from tdgen.pysource.literals import tidy

_FIELD_COLUMNS = ("Name", "Kind", "Accessor", "Constraint", "Description")
_PARAMETER_COLUMNS = ("Parameter", "Accessor", "C++ type", "Default", "Description")


@frozen
class _Entry:
    """The section of an op, a type, an attribute or an enum. All of it is Markdown."""

    title: str
    summary: str
    table: str
    python: str
    description: str = ""
    syntax: str = ""
    traits: str = ""
    rules: tuple[str, ...] = ()


class _Module:
    """Signatures come from the lowered module, where hooks may have replaced them."""

    def __init__(self, module: Module, renderer: Renderer) -> None:
        self.name = module.name
        self._renderer = renderer
        items = (item for section in module.sections for item in section)
        self._classes = {
            item.name: item for item in items if isinstance(item, PythonClass)
        }

    def hook(self, class_name: str, method: str) -> Fragment | None:
        cls = self._classes[class_name]
        hooks = reversed(cls.inherited + cls.hooks)
        return next((hook for hook in hooks if method in hook.names), None)

    def signature(self, class_name: str, method: str) -> str:
        hook = self.hook(class_name, method)
        header = _header_of_hook(hook) if hook else ""
        for generated in self._classes[class_name].methods:
            if generated.name == method:
                header = self._renderer.header(generated)
        if not header:
            return f"class {class_name}: ..."
        return f"class {class_name}:\n{lay_out(textwrap.indent(header, '    '))} ..."


def _header_of_hook(hook: Fragment) -> str:
    match ast.parse(f"if _:\n{hook.text}").body:
        case [ast.If(body=[ast.FunctionDef(name, parameters, returns=returns)])]:
            result = f" -> {ast.unparse(returns)}" if returns else ""
            return f"def {name}({ast.unparse(parameters)}){result}:"
    return ""


def reference_page(dialect: Dialect, lowered: Module, renderer: Renderer) -> str:
    module = _Module(lowered, renderer)

    def definitions(kind: str) -> list[_Entry]:
        return [_definition(d, module) for d in dialect.definitions if d.kind == kind]

    sections = {
        "Ops": [_op(op, module) for op in sorted(dialect.ops, key=lambda op: op.name)],
        "Types": definitions("type"),
        "Attributes": definitions("attribute"),
        "Enums": [_enum(enum) for enum in dialect.enums],
    }
    return renderer.render(
        "reference.md.jinja",
        name=markdown.code(dialect.name),
        module=markdown.code(module.name),
        summary=markdown.line(dialect.summary),
        description=markdown.prose(dialect.description, level=1),
        sections={title: entries for title, entries in sections.items() if entries},
    )


def _op(op: Op, module: _Module) -> _Entry:
    rows = [
        *(_value_row(operand, "operand") for operand in op.operands),
        *map(_attribute_row, op.attributes),
        *(_value_row(result, "result") for result in op.results),
        *(_block_row(region, "region") for region in op.regions),
        *(_block_row(successor, "successor") for successor in op.successors),
    ]
    python = module.signature(op.python_name, "__init__")
    builder = f"{module.name}.{op.python_function}(...)  # takes the same arguments"
    rules = (t.summary for t in op.traits if isinstance(t, PredicateTrait))
    return _Entry(
        markdown.code(op.name),
        markdown.line(op.summary),
        markdown.table(_FIELD_COLUMNS, rows),
        markdown.block(f"{python}\n\n{builder}", "python"),
        markdown.prose(op.description, level=3),
        _syntax(op, op.name, module) or "Generic form only.",
        _traits(op.traits),
        tuple(dict.fromkeys(filter(None, map(markdown.line, rules)))),
    )


def _definition(definition: Definition, module: _Module) -> _Entry:
    sigil = "!" if definition.kind == "type" else "#"
    name = f"{sigil}{definition.dialect}.{definition.mnemonic}"
    rows = [
        (
            *map(markdown.code, (p.name, p.python_name, p.cpp_type, p.default)),
            markdown.line(p.summary),
        )
        for p in definition.parameters
    ]
    return _Entry(
        markdown.code(name if definition.mnemonic else definition.python_name),
        markdown.line(definition.summary),
        markdown.table(_PARAMETER_COLUMNS, rows),
        markdown.block(module.signature(definition.python_name, "__new__"), "python"),
        markdown.prose(definition.description, level=3),
        _syntax(definition, name, module),
        _traits(definition.traits),
    )


def _enum(enum: Enum) -> _Entry:
    rows = [
        (markdown.code(case.python_name), str(case.value), markdown.code(case.spelling))
        for case in enum.cases
    ]
    base = "ir.IntFlag" if enum.is_flags else "ir.IntEnum"
    return _Entry(
        markdown.code(enum.python_name),
        markdown.line(enum.summary),
        markdown.table(("Member", "Value", "Spelling"), rows),
        markdown.block(f"class {enum.python_name}({base}): ...", "python"),
    )


def _syntax(item: Op | Definition, name: str, module: _Module) -> str:
    if item.assembly_format is not None:
        return markdown.block(f"{name} {tidy(item.assembly_format)}".rstrip(), "text")
    if module.hook(item.python_name, "parse"):
        return "Written by hand, in a hook."
    return "Known only to C++." if item.has_cpp_syntax else ""


def _traits(traits: Iterable[object]) -> str:
    names = []
    for trait in traits:
        if isinstance(trait, NativeTrait | InterfaceTrait):
            arguments = trait.arguments if isinstance(trait, NativeTrait) else ()
            listed = f"<{', '.join(arguments)}>" if arguments else ""
            names.append(markdown.code(trait_name(trait.cpp_name) + listed))
    return ", ".join(dict.fromkeys(names))


def _value_row(field: ValueField, kind: str) -> tuple[str, ...]:
    arity = "" if field.arity is Arity.SINGLE else f"{field.arity.value} "
    return _row(field, arity + kind, field.summary)


def _attribute_row(field: AttributeField) -> tuple[str, ...]:
    kind = "property" if field.constraint.native else "attribute"
    if field.default:
        kind += f", default {markdown.code(field.default)}"
    elif field.optional:
        kind = f"optional {kind}"
    return _row(field, kind, field.summary)


def _block_row(field: BlockField, kind: str) -> tuple[str, ...]:
    return _row(field, f"variadic {kind}" if field.variadic else kind, "")


def _row(
    field: ValueField | AttributeField | BlockField, kind: str, summary: str
) -> tuple[str, ...]:
    name, accessor = markdown.code(field.name), markdown.code(field.python_name)
    constraint = markdown.line(field.constraint.summary)
    return name, kind, accessor, constraint, markdown.line(summary)
