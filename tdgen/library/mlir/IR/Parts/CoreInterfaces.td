// The classes with which this library declares MLIR's own interfaces.

#ifndef TDGEN_CORE_INTERFACES
#define TDGEN_CORE_INTERFACES

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir" in {
  // `verifier` names the C++ function that checks an op, if any does.
  class _CoreOpInterface<string name, string verifier = "", list<Interface> bases = []>
      : OpInterface<name, bases> {
    let verify = !if(!empty(verifier), "", "return ::mlir::" # verifier # "($_op);");
  }
  class _CoreTypeInterface<string name, list<Interface> bases = []> : TypeInterface<name, bases>;
  class _CoreAttrInterface<string name, list<Interface> bases = []> : AttrInterface<name, bases>;
}

// Stands for a body that MLIR has in C++. It does not parse, so it is never translated.
defvar _inCpp = "...";

// A method that each implementation must write, may replace, or gets as it is.
class _Must<string type, string name, dag args = (ins)> : InterfaceMethod<"", type, name, args>;
class _May<string type, string name, dag args = (ins)>
    : InterfaceMethod<"", type, name, args, "", _inCpp>;
class _Gets<string type, string name, dag args = (ins)>
    : InterfaceMethod<"", type, name, args, _inCpp>;

class _StaticMust<string type, string name, dag args = (ins)>
    : StaticInterfaceMethod<"", type, name, args>;
class _StaticMay<string type, string name, dag args = (ins)>
    : StaticInterfaceMethod<"", type, name, args, "", _inCpp>;
class _StaticGets<string type, string name, dag args = (ins)>
    : StaticInterfaceMethod<"", type, name, args, _inCpp>;

#endif // TDGEN_CORE_INTERFACES
