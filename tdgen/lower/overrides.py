"""The methods that the runtime calls, where an op's own C++ defines them."""

from __future__ import annotations

import re
from dataclasses import replace

from tdgen import ir
from tdgen.cpp import CppFunction, Untranslated, class_body, read_class_body
from tdgen.lower.descriptions import Function, FunctionParameter
from tdgen.lower.functions import described
from tdgen.lower.scope import Scope
from tdgen.lower.signatures import override
from tdgen.ods.model import Arity, InterfaceTrait, Op
from tdgen.ods.names import snake_case
from tdgen.ods.naming import runtime_interface
from tdgen.pysource.literals import quote
from tdgen.pysource.statements import Evaluate, Raise, Return

# Each as the runtime wants it, under its name in C++. A verifier raises its error.
_DECLARATIONS = {
    "verify_op": "void verify()",
    "verify_regions": "void verifyRegions()",
    "verify_type": "void verifyType()",
    "verify_body": "void verifyBody()",
    "infer_result_types": "TypeRange inferReturnTypes()",
    "are_cast_compatible": "bool areCastCompatible(TypeRange inputs, TypeRange outputs)",
    "are_types_compatible": "bool areTypesCompatible(Type passed, Type expected)",
    "is_compatible_return_types": "bool isCompatibleReturnTypes(TypeRange inferred, TypeRange actual)",
    "is_declaration": "bool isDeclaration()",
    "is_optional_symbol": "bool isOptionalSymbol()",
    "get_arg_operands": "ValueRange getArgOperands()",
    "get_argument_types": "TypeRange getArgumentTypes()",
    "get_array_attr_max_ranks": "std::array<unsigned, 3> getArrayAttrMaxRanks()",
    "get_callable_for_callee": "CallInterfaceCallable getCallableForCallee()",
    "get_callable_region": "Region *getCallableRegion()",
    "get_dps_inits": "ValueRange getDpsInitsMutable()",
    "get_entry_successor_operands": "ValueRange getEntrySuccessorOperands(RegionSuccessor successor)",
    "get_forwarded_operands": "ValueRange getMutableSuccessorOperands(RegionSuccessor successor)",
    "get_inits": "ValueRange getInitsMutable()",
    "get_loop_results": "std::optional<ValueRange> getLoopResults()",
    "get_region_iter_args": "ValueRange getRegionIterArgs()",
    "get_result_types": "TypeRange getResultTypes()",
    "get_source_ptr": "Value getSourcePtr()",
    "get_successor_operands": "ValueRange getSuccessorOperands(unsigned index)",
    "get_target_ptr": "Value getTargetPtr()",
    "get_updated_destinations": "ValueRange getUpdatedDestinations()",
}
# How MLIR 16 and 17 ask for them.
_INITS_BY_POSITION = """auto span = getDpsInitsPositionRange();
    return getOperation()->getOperands().slice(span.first, span.second - span.first);"""
_OF_ANY_OP = ("verify_op", "verify_regions")
_REGION_KIND = re.compile(r"\s*return\s+[\w:]*RegionKind::(Graph|SSACFG);\s*")
_SUCCESS = re.compile(r"\breturn\s+[\w:]*\bsuccess\(\)")


class Overrides:
    """What is `in` it, the op has from a hook or from its C++."""

    def __init__(self, op: Op, scope: Scope) -> None:
        self._op = op
        self._scope = scope
        self._entry = scope.entry_of(op)
        self._body = class_body(self._entry)
        self._hooked = scope.hooks.members(op.python_name)
        self._wanted: dict[str, str] = {}  # the hook functions that a method lacks
        self.methods: dict[str, Function] = {}
        for name in _OF_ANY_OP:
            self._translate(ir.Operation, name)
        self._syntax()
        self._region_kind()
        traits = [trait for trait in op.traits if isinstance(trait, InterfaceTrait)]
        declared = [method for trait in traits for method in trait.declared_methods]
        for interface in filter(None, map(runtime_interface, traits)):
            for name in _DECLARATIONS if self._body.methods else ():
                is_asked = name in interface.REQUIRES or not hasattr(ir.Operation, name)
                if is_asked and hasattr(interface, name):
                    self._translate(interface, name)
            self._keep_defaults_away(interface, declared)

    def __contains__(self, name: str) -> bool:
        return name in self._hooked or name in self.methods

    def hook(self, runtime_class: type, name: str) -> str:
        """The least that would supply the method."""
        return self._wanted.get(name) or self._scope.signature(runtime_class, name)

    def interface_verifier(self, trait: InterfaceTrait) -> str:
        """The function that checks the op as the interface's `verify` does, if any."""
        interface = self._scope.catalog.interface(trait.cpp_name)
        if not interface or re.search(
            r"\bverify(Region)?Trait\b", interface.cpp_members
        ):
            return ""
        translator, name = (
            self._scope.translator,
            f"_verify_{snake_case(trait.cpp_name.rpartition('::')[2])}",
        )
        method = CppFunction(
            name,
            "LogicalResult",
            (),
            interface.verifier or None,
            interface=trait.cpp_name,
        )
        like = translator.signature(self._entry, CppFunction(name))
        outcome = translator.function(self._entry, method, like)
        if isinstance(outcome, Untranslated):
            return ""
        self.methods[name] = described(name, method, outcome)
        return f"{self._op.python_name}.{name}"

    def _inline(self, cpp_name: str) -> CppFunction | None:
        methods = self._body.overloads(cpp_name)
        return methods[0] if len(methods) == 1 and methods[0].body is not None else None

    def _note_wanted(self, name: str, why: Untranslated) -> None:
        if all(gap.hook for gap in why.gaps):
            self._wanted[name] = "; ".join(dict.fromkeys(gap.hook for gap in why.gaps))

    def _translate(self, runtime_class: type, name: str) -> None:
        (declaration,) = read_class_body(f"{_DECLARATIONS[name]};").methods
        method = self._inline(declaration.name)
        if name == "get_dps_inits" and self._inline("getDpsInitsPositionRange"):
            method = replace(declaration, body=_INITS_BY_POSITION)
        if method is None or name in self:
            return
        if name == "infer_result_types":
            method = _as_inference(method)
        if len(method.parameters) != len(declaration.parameters):
            return
        translator, empty = self._scope.translator, override(runtime_class, name)
        like = translator.signature(self._entry, declaration)
        result = like.result._replace(nullable=empty.returns.endswith("| None"))
        method = replace(method, is_static="classmethod" in empty.decorators)
        outcome = translator.function(self._entry, method, replace(like, result=result))
        if isinstance(outcome, Untranslated):
            self._note_wanted(name, outcome)
        else:
            self.methods[name] = replace(empty, body=outcome.body)
            if name == "infer_result_types":
                self._scope.inferring.add(self._op.name)

    def _syntax(self) -> None:
        """A parser and a printer that each call one function. Neither goes alone."""
        found = {}
        for name, statement in ("parse", Return), ("print", Evaluate):
            if (method := self._inline(name)) and name not in self:
                call = self._scope.translator.delegation(self._entry, method)
                if isinstance(call, Untranslated):
                    self._note_wanted(name, call)
                else:
                    found[name] = override(ir.Operation, name, statement(call))
        if {"parse", "print"} <= self._hooked.union(
            found
        ) and self._op.assembly_format is None:
            self.methods |= found

    def _region_kind(self) -> None:
        """The kind of all the op's regions, if its inline C++ names just one."""
        name, method = "has_ssa_dominance", self._inline("getRegionKind")
        kind = method and _REGION_KIND.fullmatch(method.body or "")
        if not kind or not self._op.has_trait("RegionKindInterface"):
            return
        if name not in self and not self._body.overloads("hasSSADominance"):
            verdict = Return(str(kind[1] == "SSACFG"))
            parameters = FunctionParameter("self"), FunctionParameter("index", "int")
            self.methods[name] = Function(name, parameters, "bool", (verdict,))

    def _keep_defaults_away(
        self, interface: type[ir.OpInterface], declared: list[str]
    ) -> None:
        """A default that C++ replaces would give a wrong verdict."""
        op = self._op
        names = declared + [method.name for method in self._body.methods]
        in_cpp = {snake_case(name).removesuffix("_mutable"): name for name in names}
        # In C++ the getter of a variadic `$inits` overrides `getInits` too.
        accessors = {
            f"get_{snake_case(field.name)}": field.python_name
            for field in (*op.operands, *op.results)
            if field.arity is Arity.VARIADIC
        }
        for name in interface.OVERRIDABLE:
            if name in self:
                continue
            if name in accessors:
                self.methods[name] = override(
                    interface, name, Return(f"self.{accessors[name]}")
                )
            elif name in in_cpp:
                what, hook = f"the C++ method {in_cpp[name]}", self.hook(
                    interface, name
                )
                self._scope.note_gap(op, what, hook, "check")
                error = Raise(f"ir.Undecided({quote(what)}, {quote(hook)})")
                self.methods[name] = override(interface, name, error)


def _as_inference(method: CppFunction) -> CppFunction:
    """`inferReturnTypes` as a method of the op that returns the list which it fills."""
    *given, types = method.parameters or (None,)
    if types is None or not types.name:
        return method
    start = [
        f"auto {parameter.name} = getOperation()->get{part}();"
        for parameter in given
        for type, part in (("ValueRange", "Operands"), ("RegionRange", "Regions"))
        if parameter.type.endswith(type)
        and re.search(rf"\b{parameter.name or '$^'}\b", method.body or "")
    ]
    start += (
        f"auto *{p.name} = getContext();"
        for p in given
        if "MLIRContext" in p.type and p.name
    )
    body = _SUCCESS.sub(f"return {types.name}", method.body or "")
    body = f"{' '.join(start)} SmallVector<Type> {types.name}; {body}"
    return replace(method, parameters=(), result="TypeRange", body=body)
