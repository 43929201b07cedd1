"""Methods of runtime interfaces that an op's own C++ defines."""

from __future__ import annotations

import re

from tdgen.lower.descriptions import Function, FunctionParameter
from tdgen.lower.scope import Scope
from tdgen.lower.signatures import override
from tdgen.ods.model import Arity, InterfaceTrait, Op
from tdgen.ods.names import snake_case
from tdgen.ods.naming import runtime_interface
from tdgen.pysource.literals import quote
from tdgen.pysource.statements import Raise, Return, Statement

_MEMBER = re.compile(r"(?<![\w.>:])(\w+)\s*\(")
_FORWARDING = re.compile(
    r"\b(get\w+?)(?:Mutable)?\(\)\s*\{\s*return\s+(get\w+?)(?:Mutable)?\(\);\s*\}"
)
# Methods that give a range of values, and so can be a group of operands.
_RANGES = ("get_dps_inits",)
# What nearly every function op says.
_EXTERNAL_IS_DECLARATION = re.compile(
    r"\bisDeclaration\(\)\s*\{\s*return\s+isExternal\(\);\s*\}"
)
_CONSTANT = r"\(\)\s*(?:const\s*)?\{\s*return\s+(true|false);\s*\}"
_REGION_KIND = re.compile(
    r"\bgetRegionKind\([^()]*\)\s*\{\s*return\s+[\w:]*RegionKind::(Graph|SSACFG);\s*\}"
)


def forwarded(op: Op, method: str) -> str:
    """The operands that the op's inline C++ returns for a method, if it is so simple."""
    for name, getter in (
        _FORWARDING.findall(op.cpp_members) if method in _RANGES else ()
    ):
        for field in op.operands if snake_case(name) == method else ():
            if snake_case(getter) == f"get_{snake_case(field.name)}":
                if field.arity is Arity.VARIADIC:
                    return f"self.{field.python_name}"
                if field.arity is Arity.SINGLE:
                    return f"(self.{field.python_name},)"
    return ""


def overridden_methods(op: Op, scope: Scope) -> list[Function]:
    """The methods that keep a default from giving a wrong verdict."""
    traits = [trait for trait in op.traits if isinstance(trait, InterfaceTrait)]
    interfaces = [known for trait in traits if (known := runtime_interface(trait))]
    declared = [method for trait in traits for method in trait.declared_methods]
    in_cpp = {
        snake_case(name).removesuffix("_mutable"): name
        for name in declared + _MEMBER.findall(op.cpp_members)
    }
    # In C++ the getter of a variadic `$inits` overrides `getInits` too.
    accessors = {
        f"get_{snake_case(field.name)}": field.python_name
        for field in (*op.operands, *op.results)
        if field.arity is Arity.VARIADIC
    }
    is_function = any(hasattr(interface, "is_external") for interface in interfaces)
    hooked = scope.hooks.members(op.python_name)
    methods = {} if "has_ssa_dominance" in hooked else _region_kind(op)
    for interface in interfaces:
        for name in interface.REQUIRES:
            if name not in hooked and (values := forwarded(op, name)):
                methods[name] = override(interface, name, Return(values))
        for name in interface.OVERRIDABLE:
            if name in hooked or name in methods or name not in in_cpp | accessors:
                continue
            if name in accessors:
                body: Statement = Return(f"self.{accessors[name]}")
            elif (
                name == "is_declaration"
                and is_function
                and _EXTERNAL_IS_DECLARATION.search(op.cpp_members)
            ):
                body = Return("self.is_external")
            elif truth := re.search(rf"\b{in_cpp[name]}{_CONSTANT}", op.cpp_members):
                body = Return(truth[1].title())
            else:
                what = f"the C++ method {in_cpp[name]}"
                signature = scope.signature(interface, name)
                scope.note_gap(op, what, signature, "check")
                body = Raise(f"ir.Undecided({quote(what)}, {quote(signature)})")
            methods[name] = override(interface, name, body)
    return list(methods.values())


def _region_kind(op: Op) -> dict[str, Function]:
    """The kind of all the op's regions, if its inline C++ names just one."""
    kind = _REGION_KIND.search(op.cpp_members)
    if not kind or not op.has_trait("RegionKindInterface"):
        return {}
    if "hasSSADominance" in op.cpp_members:
        return {}
    name, verdict = "has_ssa_dominance", Return(str(kind[1] == "SSACFG"))
    parameters = FunctionParameter("self"), FunctionParameter("index", "int")
    return {name: Function(name, parameters, "bool", (verdict,))}
