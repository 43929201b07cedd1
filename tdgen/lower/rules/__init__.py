"""A file's rewrite rules as a module, with a function for each."""

from __future__ import annotations

import re
from dataclasses import replace

from tdgen.lower.descriptions import (
    Constant,
    Function,
    FunctionParameter,
    Gap,
    Module,
)
from tdgen.lower.modules import assemble_module
from tdgen.lower.rules.frame import RuleFrame
from tdgen.lower.rules.matching import match
from tdgen.lower.rules.rewriting import rewrite
from tdgen.lower.rules.scope import TransformScope
from tdgen.ods.model import Rule, TransformSet
from tdgen.pysource.imports import sibling_alias
from tdgen.pysource.literals import quote

__all__ = ["TransformScope", "rules_module", "rules_in_order"]


def rules_module(scope: TransformScope) -> Module:
    home = scope.home
    rules: list[Function | Constant] = []
    gaps: list[Gap] = []
    for rule in home.rules:
        if not scope.hooks.has_function(rule.python_name):
            item, missing = _rule(rule, scope)
            rules.append(item)
            gaps += missing
    names = (
        f"{sibling_alias(owner.python_module)}." * (owner is not home) + r.python_name
        for owner, r in rules_in_order(home, scope.model.transforms)
    )
    every = (Constant("PATTERNS", f"[{', '.join(names)}]", "list[ir.Pattern]"),)
    module = assemble_module(
        home.python_module,
        f"The rewrite rules of `{home.stem}.td`.",
        [scope.constraints(rules), *((rule,) for rule in rules), every],
        [home.path],
        scope.hooks,
        scope.linkage,
    )
    # A hook that takes the place of a rule must be defined above the list.
    body = (section for section in module.sections if section != every)
    return replace(module, sections=(*body, every), gaps=tuple(gaps))


def rules_in_order(
    home: TransformSet, sets: tuple[TransformSet, ...]
) -> list[tuple[TransformSet, Rule]]:
    """Its rules and those that it includes. Among equals, MLIR tries them by name."""

    def order(entry: tuple[TransformSet, Rule]) -> tuple[str, bool, str]:
        name = re.sub(r"\d+", lambda digits: digits[0].zfill(20), entry[1].record)
        return "anonymous_" if entry[1].is_anonymous else name, entry[0] is home, name

    owners = [s for s in sets if s is home or s.python_module in home.included]
    return sorted(((s, rule) for s in owners for rule in s.rules), key=order)


def _rule(rule: Rule, scope: TransformScope) -> tuple[Function | Constant, list[Gap]]:
    name, frame = rule.python_name, RuleFrame(rule, scope)
    match(frame)
    rewrite(frame)
    root = scope.op_class(rule.source.op)
    if frame.gaps:
        whole = f"@ir.pattern def {name}(op: {root.lstrip('_')}, rewriter: ir.Rewriter)"
        gaps = [
            Gap(rule.source.op, name, rule.place, gap.cpp, gap.hook or whole, "rule")
            for gap in frame.gaps
        ]
        what = quote("it needs " + ", and ".join(gap.what for gap in gaps))
        hooks = quote("; ".join(dict.fromkeys(gap.hook for gap in gaps)))
        call = f"ir.Pattern.untranslated({quote(name)}, {what}, {hooks})"
        return Constant(name, call), gaps
    parameters = FunctionParameter("op", root), FunctionParameter(
        "rewriter", "ir.Rewriter"
    )
    decorator = "ir.pattern" + f"(benefit={rule.benefit})" * (rule.benefit != 1)
    return Function(name, parameters, "bool", frame.body(), (decorator,), rule.text), []
