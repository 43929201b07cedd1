// The classes with which a family of side effects is declared.

#ifndef MLIR_INTERFACES_SIDEEFFECTS_BASE
#define MLIR_INTERFACES_SIDEEFFECTS_BASE

include "mlir/IR/Parts/CoreInterfaces.td"

// What an effect acts on.
class Resource<string resourceName> { string name = resourceName; }
class IntrinsicResource<string resourceName> : Resource<"::mlir::SideEffects::" # resourceName>;
def DefaultResource : IntrinsicResource<"DefaultResource">;
def AutomaticAllocationScopeResource : IntrinsicResource<"AutomaticAllocationScopeResource">;

// Whether it acts on all of a value.
class EffectRange<bits<1> val> { bits<1> Value = val; }
def PartialEffect : EffectRange<0>;
def FullEffect : EffectRange<1>;

class EffectOpInterfaceBase<string name, string baseEffect> : OpInterface<name> {
  string baseEffectName = baseEffect;
  defvar effects = "SmallVectorImpl<SideEffects::EffectInstance<" # baseEffect # ">> &";
  let methods = [_Must<"void", "getEffects", (ins effects:$effects)>];
}

class _InFamily<EffectOpInterfaceBase family> {
  string cppNamespace = family.cppNamespace;
  string baseEffectName = family.baseEffectName;
}

// One effect, as it is listed in Arg, Res or a trait.
class SideEffect<EffectOpInterfaceBase interface, string effectName, Resource resourceReference,
                 int effectStage, EffectRange range> : OpVariableDecorator, _InFamily<interface> {
  string effect = effectName;
  string resource = resourceReference.name;
  int stage = effectStage;
  bit effectOnFullRegion = range.Value;
  string interfaceTrait = interface.trait;
}

// The effects of an op as a whole.
class SideEffectsTraitBase<EffectOpInterfaceBase parentInterface, list<SideEffect> staticEffects>
    : OpInterfaceTrait<parentInterface.cppInterfaceName>, _InFamily<parentInterface> {
  list<SideEffect> effects = staticEffects;
}

#endif // MLIR_INTERFACES_SIDEEFFECTS_BASE
