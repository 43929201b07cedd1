// The methods and builders that several ops of the core dialects have, as C++ that tdgen
// translates. Each has the name and the meaning of one in MLIR.

#ifndef TDGEN_MEMBERS
#define TDGEN_MEMBERS

include "mlir/IR/OpBase.td"

class _Getter<string type, string name, string value, string words>
    : StrFunc<"\n/// " # words # "\n" # type # " " # name # "() { return " # value # "; }\n">;

// `get<name>Type`, for the value that the getter `part` gives. `kind` is such as "MemRef".
class _TypeOf<string kind, string name, string part, string words> : _Getter<
    kind # "Type", "get" # name # "Type", "cast<" # kind # "Type>(" # part # "().getType())",
    "The type of " # words # ".">;
class _SourceType<string kind> : _TypeOf<kind, "Source", "getSource", "the source">;
class _ResultType<string kind, string name = "Result">
    : _TypeOf<kind, name, "getResult", "the result">;

class _ViewOf<string part> : _Getter<"Value", "getViewSource", part # "()", "What it is a view of.">;
class _Fills<string part> : _Getter<"MutableOperandRange", "getDpsInitsMutable",
                                    part # "Mutable()", "The operands that it writes into.">;

// A terminator with no operands.
class _MayBeBare { list<OpBuilder> builders = [OpBuilder<(ins), "return;">]; }

#endif // TDGEN_MEMBERS
