"""An op's traits and interfaces as entries of its `TRAITS`, and as base classes."""

from __future__ import annotations

import re

from tdgen import ir
from tdgen.cpp import Subject
from tdgen.lower.descriptions import (
    HookVerifier,
    MissingVerifier,
    OpTrait,
    PredicateVerifier,
    RuntimeTrait,
)
from tdgen.lower.overrides import Overrides
from tdgen.lower.scope import Scope
from tdgen.ods.inference import result_sources
from tdgen.ods.model import (
    Arity,
    AttributeField,
    EffectsTrait,
    InterfaceTrait,
    NativeTrait,
    Op,
    PredicateTrait,
)
from tdgen.ods.names import snake_case, trait_name
from tdgen.ods.naming import runtime_interface
from tdgen.pysource.literals import quote

# The parents that a dialect may name without including MLIR's files for them.
_STOCK_PARENTS = {
    "ModuleOp": "builtin.module",
    "affine::AffineForOp": "affine.for",
    "func::FuncOp": "func.func",
    "gpu::GPUFuncOp": "gpu.func",
    "gpu::GPUModuleOp": "gpu.module",
    "gpu::LaunchOp": "gpu.launch",
    "LLVM::LLVMFuncOp": "llvm.func",
    "scf::ForallOp": "scf.forall",
    "scf::ForOp": "scf.for",
    "scf::IfOp": "scf.if",
    "scf::InParallelOp": "scf.forall.in_parallel",
    "scf::WhileOp": "scf.while",
}
_VERIFIER_HOOKS = {
    "verify_op": ("has_verifier", "the C++ verifier"),
    "verify_regions": ("has_region_verifier", "the C++ verifier of the regions"),
}
# Traits that only steer mlir-tblgen.
_GENERATOR_ONLY = {"FirstAttrDerivedResultType"}
# Interfaces whose verifier checks only the C++ that one of these traits supplies.
_MET_BY = {
    "transform::TransformOpInterface": (
        "FunctionalStyleTransformOpTrait",
        "NavigationTransformOpTrait",
    )
}


class OpTraits:
    def __init__(self, op: Op, scope: Scope, overrides: Overrides) -> None:
        self._op = op
        self._scope = scope
        self._overrides = overrides
        self._interfaces: list[type[ir.OpInterface]] = []
        self._markers: list[str] = []
        self.entries: list[OpTrait] = []
        for trait in op.traits:
            match trait:
                case NativeTrait():
                    self._native(trait)
                case InterfaceTrait():
                    self._interface(trait)
                case PredicateTrait():
                    self._predicate(trait)
                case EffectsTrait(known=False):
                    self._add("UnknownEffects")
                case EffectsTrait(effects, symbol):
                    on = [f"symbol={quote(symbol)}"] if symbol else []
                    self._call("MemoryEffects", *effect_members(effects), *on)
        if op.any_successors:
            self._add("UndeclaredSuccessors")
        for hook, (flag, what) in _VERIFIER_HOOKS.items():
            if getattr(op, flag) and hook not in overrides:
                self._unchecked(what, overrides.hook(ir.Operation, hook))
        if self._markers:
            self._call("Markers", quote(" ".join(self._markers)))

    @property
    def bases(self) -> list[str]:
        found = self._interfaces
        leaves = [a for a in found if not any(a in b.__mro__[1:] for b in found)]
        return [f"ir.{base.__name__}" for base in leaves] or ["ir.Operation"]

    def _add(self, name: str) -> None:
        self.entries.append(RuntimeTrait(f"ir.traits.{name}"))

    def _call(self, name: str, *arguments: str) -> None:
        self.entries.append(RuntimeTrait(f"ir.traits.{name}", arguments))

    def _native(self, trait: NativeTrait) -> None:
        name = trait_name(trait.cpp_name)
        ops = [self._op_name(argument) for argument in trait.arguments]
        if name in _GENERATOR_ONLY:
            return
        if not trait.arguments and name in ir.traits.NATIVE:
            self._add(name.rpartition("::")[2])
        elif name in ("HasParent", "HasAncestor") and ops and all(ops):
            self._call(name, *map(quote, ops))
        elif name == "SingleBlockImplicitTerminator" and len(ops) == 1:
            entry = self._scope.catalog.find(trait.arguments[0], self._namespace)
            if entry and isinstance(entry.item, Op):
                self._call(name, f"lambda: {self._scope.reference(entry)}")
            else:
                self._by_hook(name, "trait", trait.arguments)
        else:
            self._by_hook(name, "trait", trait.arguments)

    def _interface(self, trait: InterfaceTrait) -> None:
        name = trait_name(trait.cpp_name)
        known = runtime_interface(trait)
        if (
            name == "InferTypeOpInterface"
            and "infer_result_types" not in self._overrides
        ):
            if self._op.infers_results:
                fields = (source.field for source in result_sources(self._op).values())
                by_attribute = any(isinstance(f, AttributeField) for f in fields)
                by_attribute |= self._op.has_trait("FirstAttrDerivedResultType")
                self._add(
                    "InferredResultTypes" if by_attribute else "ResultTypesFromOperands"
                )
            else:
                hook = self._scope.signature(ir.Operation, "infer_result_types")
                self._unchecked("the C++ inference of result types", hook, name)
        elif known:
            self._interfaces.append(known)
            self.entries.append(RuntimeTrait(f"ir.{known.__name__}"))
            is_supplied = self._op.has_trait(known.SUPPLIED_BY_TRAIT)
            for method in () if is_supplied else known.REQUIRES:
                if method not in self._overrides:
                    hook = self._overrides.hook(known, method)
                    self._scope.note_gap(self._op, f"a method of {name}", hook, "check")
        elif trait.verifies and not any(map(self._op.has_trait, _MET_BY.get(name, ()))):
            is_hooked = self._scope.hooks.has_function(_verifier_hook(name))
            if not is_hooked and (own := self._overrides.interface_verifier(trait)):
                self.entries.append(HookVerifier(name, own, (), trait.after_regions))
            else:
                self._by_hook(name, "interface", after_regions=trait.after_regions)
        else:
            self._markers.append(name)

    def _predicate(self, trait: PredicateTrait) -> None:
        subject = Subject("op", "op", op=self._op)
        check = self._scope.translator.predicate(trait.predicate, subject)
        self._scope.note_untranslated(self._op, check)
        if check.code != "True":
            by_types = self._reads_only_types(check.code)
            self.entries.append(PredicateVerifier(trait.summary, check.code, by_types))

    def _reads_only_types(self, code: str) -> bool:
        """Whether the runtime may remember the verdict by the op's types alone."""
        values = (*self._op.operands, *self._op.results)
        names = {v.python_name for v in values if v.arity is Arity.SINGLE}
        return names.issuperset(re.findall(r"\bop\b(?:\.(\w+)\.type\b)?", code))

    def _by_hook(
        self,
        name: str,
        kind: str,
        arguments: tuple[str, ...] = (),
        after_regions: bool = False,
    ) -> None:
        """A trait that the runtime doesn't know is checked by a function, or not."""
        function = _verifier_hook(name)
        if self._scope.hooks.has_function(function):
            self.entries.append(HookVerifier(name, function, arguments, after_regions))
            return
        more = ", *arguments: str" if arguments else ""
        hook = f"def {function}(op: ir.Operation{more}) -> None"
        spelled = f"{name}<{', '.join(arguments)}>" if arguments else name
        self._unchecked(f"the {kind} {spelled}", hook, name)

    def _unchecked(self, what: str, hook: str, name: str = "") -> None:
        self._scope.note_gap(self._op, what, hook, "check")
        self.entries.append(MissingVerifier(what, hook, name))

    @property
    def _namespace(self) -> str:
        return self._op.cpp_name.rpartition("::")[0]

    def _op_name(self, cpp_name: str) -> str:
        entry = self._scope.catalog.find(cpp_name, self._namespace)
        if entry and isinstance(entry.item, Op):
            return entry.item.name
        return _STOCK_PARENTS.get(cpp_name.removeprefix("mlir::"), "")


def _verifier_hook(trait: str) -> str:
    return f"verify_{snake_case(trait.rpartition('::')[2])}"


def effect_members(effects: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"ir.Effect.{name.upper()}" for name in effects)
