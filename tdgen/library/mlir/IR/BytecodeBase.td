// The classes with which a dialect describes its bytecode. tdgen makes nothing of these, so
// they hold no C++. The names clash with those of OpBase.td, as they do in MLIR.

#ifndef BYTECODE_BASE
#define BYTECODE_BASE

class Bytecode<string parse = "", string build = "", string print = "", string get = "",
               string t = ""> {
  string cType = t;
  string cParser = parse;
  string cBuilder = build;
  string cGetter = get;
  string cPrinter = print;
  string printerPredicate = "";
}

// `t`, but for one field.
class _Like<Bytecode t> : Bytecode<t.cParser, t.cBuilder, t.cPrinter, t.cGetter, t.cType>;
class WithType<string ty = "", Bytecode t = Bytecode<>> : _Like<t> { let cType = ty; }
class WithParser<string p = "", Bytecode t = Bytecode<>> : _Like<t> { let cParser = p; }
class WithBuilder<string b = "", Bytecode t = Bytecode<>> : _Like<t> { let cBuilder = b; }
class WithGetter<string g = "", Bytecode t = Bytecode<>> : _Like<t> { let cGetter = g; }
class WithPrinter<string p = "", Bytecode t = Bytecode<>> : _Like<t> { let cPrinter = p; }

class AttributeKind : Bytecode;
class TypeKind : Bytecode;
class CompositeBytecode<string t = ""> : WithType<t>;
class KnownWidthAPInt<string s> : WithGetter<s>;
class KnownSemanticsAPFloat<string s> : WithGetter<s>;
class ResourceHandle<string s> : WithType<s>;
class LocalVar<string t, string d> : WithType<t, WithParser<d>>;
class Array<Bytecode t> { Bytecode elemT = t; string cBuilder = ""; }
class List<Bytecode t> : _Like<t>;

def Attribute : AttributeKind;
def Type : TypeKind;
foreach name = ["Blob", "Bool", "BoolList", "SignedVarInt", "SignedVarIntList", "VarInt"] in
  def name : Bytecode;

foreach operator = ["attr", "none", "type"] in
  def operator;

class DialectAttrOrType<dag d> {
  dag members = d;
  string cType = "";
  code postProcess = "";
}
class DialectAttribute<dag d> : DialectAttrOrType<d>, AttributeKind;
class DialectType<dag d> : DialectAttrOrType<d>, TypeKind;
def ReservedOrDead : DialectAttrOrType<(none)>;

class _Encodings<string d> { string dialect = d; list<DialectAttrOrType> elems; }
class DialectAttributes<string d> : _Encodings<d>;
class DialectTypes<string d> : _Encodings<d>;

#endif // BYTECODE_BASE
