// The `complex` dialect.

#ifndef COMPLEX_BASE
#define COMPLEX_BASE

include "mlir/IR/OpBase.td"

def Complex_Dialect : Dialect {
  let name = "complex";
  let summary = "Arithmetic on complex numbers";
  let cppNamespace = "::mlir::complex";
  let hasConstantMaterializer = 1;
  let useDefaultAttributePrinterParser = 1;
}

def Complex_CRF_improved : I32BitEnumAttrCaseBit<"improved", 0>;
def Complex_CRF_basic : I32BitEnumAttrCaseBit<"basic", 1>;
def Complex_CRF_none : I32BitEnumAttrCaseBit<"none", 2>;
def Complex_ComplexRangeFlags : I32BitEnumAttr<"ComplexRangeFlags", "Complex range flags",
    [Complex_CRF_improved, Complex_CRF_basic, Complex_CRF_none]> {
  let cppNamespace = Complex_Dialect.cppNamespace;
}

#endif // COMPLEX_BASE
