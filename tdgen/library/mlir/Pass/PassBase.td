// Passes and their options.

#ifndef MLIR_PASS_PASSBASE
#define MLIR_PASS_PASSBASE

// `varName` is the name in code, and `arg` the one in a pipeline's text.
class _Setting<string varName, string desc> {
  string cppName = varName;
  string description = desc;
}

class Option<string varName, string arg, string valueType, string default, string desc,
             string additionalFlags = ""> : _Setting<varName, desc> {
  string argument = arg;
  // All three are C++.
  string type = valueType;
  string defaultValue = default;
  string additionalOptFlags = additionalFlags;
}
class ListOption<string varName, string arg, string valueType, string desc,
                 string additionalFlags = "">
    : Option<varName, arg, valueType, "", desc, additionalFlags>;

class Statistic<string varName, string statName, string desc> : _Setting<varName, desc> {
  string name = statName;
}

class PassBase<string passArg, string base> {
  // The name of the pass in a pipeline's text.
  string argument = passArg;
  string summary = "";
  string description = "";
  list<Option> options = [];
  list<Statistic> statistics = [];

  // C++ names. The base class says what the pass runs on.
  string baseClass = base;
  list<string> dependentDialects = [];
  code constructor = "";
}

class _PassOn<string kind, string anchor> { string base = "::mlir::" # kind # "<" # anchor # ">"; }
// With no `operation`, it runs on any op.
class Pass<string passArg, string operation = "">
    : PassBase<passArg, _PassOn<"OperationPass", operation>.base>;
class InterfacePass<string passArg, string interface>
    : PassBase<passArg, _PassOn<"InterfacePass", interface>.base>;

#endif // MLIR_PASS_PASSBASE
