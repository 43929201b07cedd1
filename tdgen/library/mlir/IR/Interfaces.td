// The classes with which op, type and attribute interfaces are declared.

#ifndef INTERFACES_TD
#define INTERFACES_TD

include "mlir/IR/AttrTypeBase.td"

class InterfaceMethod<string desc, string retTy, string methodName, dag args = (ins),
                      code methodBody = "", code defaultImplementation = ""> {
  string name = methodName;
  string description = desc;
  dag arguments = args;
  string returnType = retTy;
  code body = methodBody;
  code defaultBody = defaultImplementation;
}
class StaticInterfaceMethod<string desc, string retTy, string methodName, dag args = (ins),
                            code methodBody = "", code defaultImplementation = "">
    : InterfaceMethod<desc, retTy, methodName, args, methodBody, defaultImplementation>;

class Interface<string name, list<Interface> baseInterfacesArg = []> {
  string cppInterfaceName = name;
  string cppNamespace = "";
  string description = "";
  list<Interface> baseInterfaces = baseInterfacesArg;
  list<InterfaceMethod> methods = [];
  code extraClassDeclaration = "";
  code extraSharedClassDeclaration = "";
  code extraClassOf = "";
  list<string> cppIncludes = [];
}

class InterfaceTrait<string name> : NativeTrait<name # "::Trait", ""> {
  let cppNamespace = "";
  code extraTraitClassDeclaration = "";
}

class OpInterfaceTrait<string name, code verifyBody = "", list<Trait> traits = []>
    : InterfaceTrait<name> {
  list<Trait> dependentTraits = traits;
  // If this is not empty, the interface checks each op that has it.
  code verify = verifyBody;
  bit verifyWithRegions = 0;
}

class _Qualified<string namespace, string name>
    : StrFunc<!if(!empty(namespace), name, namespace # "::" # name)>;

class OpInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, OpInterfaceTrait<name>;
class DialectInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, OpInterfaceTrait<name>;

// These two are also constraints, met by whatever implements the interface.
class TypeInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, InterfaceTrait<name>, Type<?, name # " instance"> {
  let description = "";
  let cppType = _Qualified<cppNamespace, name>.result;
  let predicate = _IsA<_Qualified<cppNamespace, name>.result>;
}
class AttrInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, InterfaceTrait<name>, Attr<?, name # " instance"> {
  let description = "";
  let storageType = _Qualified<cppNamespace, name>.result;
  let returnType = storageType;
  let convertFromStorage = "$_self";
  let predicate = _IsA<_Qualified<cppNamespace, name>.result>;
}

// An interface again, together with the methods that its user writes by hand.
class DeclareInterfaceMethods<list<string> overridenMethods = []> {
  list<string> alwaysOverriddenMethods = overridenMethods;
}
class _Repeats<Interface original> {
  string cppNamespace = original.cppNamespace;
  string description = original.description;
  list<InterfaceMethod> methods = original.methods;
}
class DeclareOpInterfaceMethods<OpInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      OpInterface<interface.cppInterfaceName, interface.baseInterfaces>, _Repeats<interface> {
  let verify = interface.verify;
  let verifyWithRegions = interface.verifyWithRegions;
}
class DeclareTypeInterfaceMethods<TypeInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      TypeInterface<interface.cppInterfaceName, interface.baseInterfaces>, _Repeats<interface>;
class DeclareAttrInterfaceMethods<AttrInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      AttrInterface<interface.cppInterfaceName, interface.baseInterfaces>, _Repeats<interface>;

// Constraints that also accept an implementation which is only promised so far.
class _Promises<Interface interface> : CPred<"$_self.hasPromiseOrImplementsInterface<"
    # _Qualified<interface.cppNamespace, interface.cppInterfaceName>.result # ">()">;
class HasPromiseOrImplementsTypeInterface<TypeInterface interface> : _Promises<interface>;
class PromisedTypeInterface<TypeInterface interface> : TypeConstraint<_Promises<interface>,
    "promising or implementing the `" # interface.cppInterfaceName # "` type interface">;
class PromisedAttrInterface<AttrInterface interface> : AttrConstraint<_Promises<interface>,
    "promising or implementing the `" # interface.cppInterfaceName # "` attr interface">;

#endif // INTERFACES_TD
