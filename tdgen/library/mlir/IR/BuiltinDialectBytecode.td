// The names under which a dialect's bytecode refers to builtin attributes and types.

#ifndef BUILTIN_BYTECODE
#define BUILTIN_BYTECODE

include "mlir/IR/BytecodeBase.td"

foreach name = ["Location", "NamedAttribute", "String"] in
  def name : Bytecode;

foreach name = ["Array", "DenseArray", "DenseElements", "DenseIntElements", "DenseIntOrFPElements",
                "DenseResourceElements", "DenseStringElements", "Dictionary", "Distinct",
                "FlatSymbolRef", "Float", "Integer", "Location", "SparseElements", "String",
                "SymbolRef", "Type", "Unit"] in
  def name # "Attr" : DialectAttribute<(attr)>;
foreach name = ["CallSiteLoc", "FileLineColLoc", "FileLineColRange", "FusedLoc", "MemRefLayout",
                "NameLoc", "UnknownLoc"] in
  def name : DialectAttribute<(attr)>;

foreach name = ["BFloat16", "Complex", "Float16", "Float32", "Float64", "Float80", "Float128",
                "Function", "Index", "Integer", "MemRef", "None", "RankedTensor", "Shaped", "Tuple",
                "UnrankedMemRef", "UnrankedTensor", "Vector"] in
  def name # "Type" : DialectType<(type)>;
defvar FloatType = Type;

#endif // BUILTIN_BYTECODE
