// Ops and attributes that take part in the conversion to LLVM.

#ifndef MLIR_CONVERSION_CONVERTTOLLVM_TOLLVMINTERFACE_TD
#define MLIR_CONVERSION_CONVERTTOLLVM_TOLLVMINTERFACE_TD

include "mlir/IR/Parts/CoreInterfaces.td"

def ConvertToLLVMAttrInterface : _CoreAttrInterface<"ConvertToLLVMAttrInterface"> {
  let methods = [
    _Must<"void", "populateConvertToLLVMConversionPatterns",
        (ins "ConversionTarget &":$target, "LLVMTypeConverter &":$typeConverter,
             "RewritePatternSet &":$patternSet)>,
  ];
}

def ConvertToLLVMOpInterface : _CoreOpInterface<"ConvertToLLVMOpInterface"> {
  let methods = [
    _Must<"void", "getConvertToLLVMConversionAttrs",
        (ins "SmallVectorImpl<ConvertToLLVMAttrInterface> &":$attrs)>,
  ];
}

#endif // MLIR_CONVERSION_CONVERTTOLLVM_TOLLVMINTERFACE_TD
