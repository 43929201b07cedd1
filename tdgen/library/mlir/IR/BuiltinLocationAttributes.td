// The builtin locations, for use as constraints and parameters. Errors quote the summaries.

#ifndef BUILTIN_LOCATION_ATTRIBUTES_TD
#define BUILTIN_LOCATION_ATTRIBUTES_TD

include "mlir/IR/BuiltinDialect.td"

class Builtin_LocationAttr<string name, list<Trait> traits = []>
    : LocationAttrDef<Builtin_Dialect, name, traits> {
  let cppClassName = name;
}
class _BuiltinLocation<string short, string words, dag parts> : Builtin_LocationAttr<NAME> {
  let attrName = "builtin." # short;
  let summary = words;
  let parameters = parts;
}

def UnknownLoc : _BuiltinLocation<"unknown_loc", "An unspecified source location", (ins)>;
def NameLoc : _BuiltinLocation<"name_loc", "A named source location",
    (ins "StringAttr":$name, "Location":$childLoc)>;
def FileLineColRange : _BuiltinLocation<
    "file_line_range", "A file:line:column source location range",
    (ins "StringAttr":$filename, "unsigned":$start_line, "unsigned":$start_column,
         "unsigned":$end_line, "unsigned":$end_column)>;
def CallSiteLoc : _BuiltinLocation<"call_site_loc", "A callsite source location",
    (ins "Location":$callee, "Location":$caller)>;
def FusedLoc : _BuiltinLocation<"fused_loc", "A tuple of other source locations",
    (ins ArrayRefParameter<"Location">:$locations, "Attribute":$metadata)>;
def OpaqueLoc : _BuiltinLocation<"opaque_loc", "An opaque source location",
    (ins "uintptr_t":$underlyingLocation, "TypeID":$underlyingTypeID,
         "Location":$fallbackLocation)>;

#endif // BUILTIN_LOCATION_ATTRIBUTES_TD
