"""The Markdown reference of a file's rules or passes, for `--docs`."""

from __future__ import annotations

from tdgen.emit import markdown
from tdgen.emit.rendering import Renderer
from tdgen.lower.descriptions import Module
from tdgen.ods.model import Pass, Rule, TransformSet

_OPTION_COLUMNS = ("Option", "In Python", "C++ type", "Default", "Description")


def transforms_page(home: TransformSet, module: Module, renderer: Renderer) -> str:
    entries = [*map(_rule, home.rules), *map(_pass, home.passes)]
    for gap in module.gaps:
        needs = f"Needs a hook: {markdown.code(gap.hook)}"
        dict(entries)[gap.python_name].append(needs)
    return renderer.render(
        "transform_reference.md.jinja",
        kind="rewrite rules" if home.rules else "passes",
        file=markdown.code(f"{home.stem}.td"),
        module=markdown.code(module.name),
        entries=[(markdown.code(name), filter(None, texts)) for name, texts in entries],
    )


def _rule(rule: Rule) -> tuple[str, list[str]]:
    about = f"Rewrites {markdown.code(rule.source.op)}, with benefit {rule.benefit}."
    return rule.python_name, [about, markdown.block(rule.text, "text")]


def _pass(item: Pass) -> tuple[str, list[str]]:
    rows = [
        (
            *map(markdown.code, (o.argument, o.python_name)),
            "list of " * o.is_list + markdown.code(o.cpp_type),
            markdown.code(o.default),
            markdown.line(o.description),
        )
        for o in item.options
    ]
    anchor = markdown.code(item.anchor) if item.anchor else "any op"
    return item.python_name, [
        markdown.line(item.summary),
        f"Its flag is {markdown.code(f'--{item.argument}')}, and it runs on {anchor}.",
        markdown.prose(item.description, level=2),
        markdown.table(_OPTION_COLUMNS, rows),
    ]
