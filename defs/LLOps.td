// The `iree_ll_seq` dialect: the instructions of IREE's sequencer, which
// allocates buffers and dispatches executables on them.
//
// Most ops write into a buffer that they are given, and return nothing. A fold
// can only replace results, so such ops are simplified by canonicalization.
// An op with no `assemblyFormat` is written in generic form.

#ifndef IREE_SEQUENCER_LL_OPS
#define IREE_SEQUENCER_LL_OPS

include "OpBase.td"
include "mlir/Dialect/Func/IR/FuncOps.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def IREESeqLL_Dialect : Dialect {
  let name = "iree_ll_seq";
  let cppNamespace = "::mlir::iree_compiler::IREESeq::LL";
  let summary = "The instructions of IREE's sequencer";
  let dependentDialects = ["::mlir::func::FuncDialect"];
  let hasConstantMaterializer = 1;
}

class IREESeqLL_Op<string mnemonic, list<Trait> traits = []>
    : Op<IREESeqLL_Dialect, mnemonic, traits>;

def IREESeqLL_ConstantOp : IREESeqLL_Op<"constant", [ConstantLike, Pure]> {
  let summary = "Gives a buffer with known contents";
  let arguments = (ins ElementsAttr:$value);
  let results = (outs IREELL_MemRef:$result);
  let hasFolder = 1;
}

// Calls and branches

class IREESeqLL_NamedCallOp<string mnemonic> : IREESeqLL_Op<mnemonic> {
  let arguments = (ins SymbolRefAttr:$callee, Variadic<IREELL_MemRef>:$inputs);
  let results = (outs Variadic<IREELL_MemRef>:$outputs);
  let assemblyFormat = [{
    $callee `(` $inputs `)` attr-dict `:` functional-type($inputs, $outputs)
  }];
  let builders = [
    OpBuilder<(ins "func::FuncOp":$callee, CArg<"ValueRange", "{}">:$inputs), [{
      build($_builder, $_state, callee.getResultTypes(), SymbolRefAttr::get(callee),
            inputs);
    }]>,
    OpBuilder<(ins "StringRef":$callee, "TypeRange":$outputs,
                   CArg<"ValueRange", "{}">:$inputs), [{
      build($_builder, $_state, outputs,
            SymbolRefAttr::get($_builder.getContext(), callee), inputs);
    }]>,
  ];
}

def IREESeqLL_CallOp : IREESeqLL_NamedCallOp<"call"> {
  let summary = "Calls a function of this module";
}

def IREESeqLL_CallImportOp : IREESeqLL_NamedCallOp<"call_import"> {
  let summary = "Calls a function that the runtime supplies";
}

def IREESeqLL_CallIndirectOp : IREESeqLL_Op<"call_indirect"> {
  let summary = "Calls a function that is given as a value";
  let arguments = (ins FunctionType:$callee, Variadic<IREELL_MemRef>:$inputs);
  let results = (outs Variadic<IREELL_MemRef>:$outputs);
  let assemblyFormat = [{
    $callee `(` $inputs `)` attr-dict `:`
    custom<CalleeType>(type($callee), type($inputs), type($outputs))
  }];
}

def IREESeqLL_ReturnOp : IREESeqLL_Op<"return", [Terminator]> {
  let summary = "Leaves the function with the given results";
  let arguments = (ins Variadic<IREELL_MemRef>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

def IREESeqLL_BranchOp : IREESeqLL_Op<"br", [
    Terminator, DeclareOpInterfaceMethods<BranchOpInterface>]> {
  let summary = "Jumps to a block, with a buffer for each of its arguments";
  let arguments = (ins Variadic<IREELL_MemRef>:$operands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $operands^ `:` type($operands) `)`)? attr-dict";
  let builders = [
    OpBuilder<(ins "Block *":$dest, CArg<"ValueRange", "{}">:$operands),
              "build($_builder, $_state, operands, dest);">,
  ];
  let extraClassDeclaration = [{
    SuccessorOperands getSuccessorOperands(unsigned index) {
      return SuccessorOperands(getOperandsMutable());
    }

    /// Stop passing one of the buffers.
    void eraseOperand(unsigned index) { getOperandsMutable().erase(index); }
  }];
}

// `memref<i8>` is not the only IREELL_BoolScalar, since a memref may also have
// a layout and a memory space. The syntax of `cond_br` leaves the type out.
def IREESeqLL_CondBranchOp : IREESeqLL_Op<"cond_br", [
    AttrSizedOperandSegments, Terminator,
    DeclareOpInterfaceMethods<BranchOpInterface>]> {
  let summary = "Jumps to one block if the condition is not zero, else to another";
  let arguments = (ins
    IREELL_BoolScalar:$condition,
    Variadic<IREELL_MemRef>:$trueOperands,
    Variadic<IREELL_MemRef>:$falseOperands
  );
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = [{
    $condition `` custom<ConditionType>(type($condition)) `,`
    $trueDest (`(` $trueOperands^ `:` type($trueOperands) `)`)? `,`
    $falseDest (`(` $falseOperands^ `:` type($falseOperands) `)`)? attr-dict
  }];
  let builders = [
    OpBuilder<(ins "Value":$condition,
                   "Block *":$trueDest, "ValueRange":$trueOperands,
                   "Block *":$falseDest, "ValueRange":$falseOperands), [{
      build($_builder, $_state, condition, trueOperands, falseOperands, trueDest,
            falseDest);
    }]>,
  ];
  let extraClassDeclaration = [{
    SuccessorOperands getSuccessorOperands(unsigned index) {
      return SuccessorOperands(index ? getFalseOperandsMutable()
                                     : getTrueOperandsMutable());
    }

    /// Stop passing one of the buffers to the first block.
    void eraseTrueOperand(unsigned index) { getTrueOperandsMutable().erase(index); }

    /// Stop passing one of the buffers to the second block.
    void eraseFalseOperand(unsigned index) { getFalseOperandsMutable().erase(index); }
  }];
}

// Dispatch

class IREESeqLL_DispatchOp<string mnemonic> : IREESeqLL_Op<mnemonic> {
  let extraClassDeclaration = [{
    LogicalResult verify() {
      auto type = cast<ShapedType>(getWorkload().getType());
      StringRef rule = "workload must be specified as (x,y,z) but has ";
      if (!type.hasStaticShape())
        return emitOpError(rule) << "an unknown number of elements";
      if (type.getNumElements() != 3)
        return emitOpError(rule) << type.getNumElements() << " elements";
      return success();
    }
  }];
}

def IREESeqLL_DynamicDispatchOp : IREESeqLL_DispatchOp<"dynamic_dispatch"> {
  let summary = "Runs an executable over a workload that a buffer holds";
  let description = [{
    The workload has three elements: x, y and z. With a constant workload, this
    becomes a `static_dispatch`.

    ```mlir
    iree_ll_seq.dynamic_dispatch @kernels::@entry[%size : memref<3xi32>](%data)
        : (memref<4xf32>) -> ()
    ```
  }];
  let arguments = (ins
    SymbolRefAttr:$executable,
    SymbolRefAttr:$entry_point,
    IREELL_IntMemRef:$workload,
    Variadic<IREELL_MemRef>:$inputs
  );
  let results = (outs Variadic<IREELL_MemRef>:$outputs);
  let assemblyFormat = [{
    custom<EntryPoint>($executable, $entry_point)
    `[` $workload `:` type($workload) `]` `` `(` $inputs `)`
    attr-dict `:` functional-type($inputs, $outputs)
  }];
  let hasCanonicalizeMethod = 1;
}

def IREESeqLL_StaticDispatchOp : IREESeqLL_DispatchOp<"static_dispatch"> {
  let summary = "Runs an executable over a fixed workload";
  let description = [{
    The workload has three elements: x, y and z.
  }];
  let arguments = (ins
    SymbolRefAttr:$executable,
    SymbolRefAttr:$entry_point,
    I32ElementsAttr:$workload,
    Variadic<IREELL_MemRef>:$operands
  );
  let results = (outs Variadic<IREELL_MemRef>:$outputs);
  let assemblyFormat = [{
    custom<EntryPoint>($executable, $entry_point)
    `[` $workload `]` `` `(` $operands `)`
    attr-dict `:` functional-type($operands, $outputs)
  }];
}

// Allocation

def IREESeqLL_AllocStaticOp : IREESeqLL_Op<"alloc_static", [Pure]> {
  let summary = "Gives a buffer that lasts as long as the module";
  let results = (outs IREELL_MemRef:$result);
}

class IREESeqLL_SizedAllocOp<string mnemonic> : IREESeqLL_Op<mnemonic, [Pure]> {
  let description = [{
    `dim_pieces` hold the sizes of the result's dynamic dimensions.
  }];
  let arguments = (ins Variadic<IREELL_IntMemRef>:$dim_pieces);
  let results = (outs IREELL_MemRef:$result);
}

def IREESeqLL_AllocStackOp : IREESeqLL_SizedAllocOp<"alloc_stack"> {
  let summary = "Allocates a buffer on the stack";
}

def IREESeqLL_AllocStackInitOp : IREESeqLL_SizedAllocOp<"alloc_stack_init"> {
  let summary = "Allocates a buffer on the stack and initializes it";
}

def IREESeqLL_AllocHeapOp : IREESeqLL_SizedAllocOp<"alloc_heap"> {
  let summary = "Allocates a buffer on the heap";
}

def IREESeqLL_DiscardOp : IREESeqLL_Op<"discard"> {
  let summary = "Releases a buffer";
  let arguments = (ins IREELL_MemRef:$buffer);
}

// Shapes and offsets

// Each of these becomes a constant once what it writes is known, provided that
// nothing else can write its buffer or has read it before.
let hasCanonicalizeMethod = 1 in {

def IREESeqLL_ShapeOp : IREESeqLL_Op<"shape"> {
  let summary = "Writes the size of each dimension of a buffer";
  let arguments = (ins IREELL_MemRef:$input, IREELL_I32MemRef:$dst);
}

def IREESeqLL_LengthOp : IREESeqLL_Op<"length"> {
  let summary = "Writes the number of elements in a buffer";
  let arguments = (ins IREELL_MemRef:$input, IREELL_I32Scalar:$dst);
}

def IREESeqLL_ComputeOffsetOp : IREESeqLL_Op<"compute_offset"> {
  let summary = "Writes the byte offset of an element, in row-major order";
  let arguments = (ins
    IREELL_1DIntMemRef:$shape,
    I8Attr:$elementSize,
    IREELL_1DIntMemRef:$indices,
    IREELL_I32Scalar:$dst
  );
}

def IREESeqLL_ComputeRangeOp : IREESeqLL_Op<"compute_range"> {
  let summary = "Writes the byte offset and byte length of a range of elements";
  let arguments = (ins
    IREELL_1DIntMemRef:$shape,
    I8Attr:$elementSize,
    IREELL_1DIntMemRef:$indices,
    IREELL_1DIntMemRef:$lengths,
    IREELL_I32Scalar:$dstOffset,
    IREELL_I32Scalar:$dstLength
  );
}

} // hasCanonicalizeMethod

// Ranges of bytes

// A dynamic op reads its numbers from buffers; its static twin has them as
// attributes. A `Constraint` can be either kind, so one class serves both.

class IREESeqLL_SliceBase<string mnemonic, Constraint size>
    : IREESeqLL_Op<mnemonic, [AllElementTypesMatch<["src", "result"]>, Pure]> {
  let arguments = (ins IREELL_MemRef:$src, size:$offset, size:$length);
  let results = (outs IREELL_MemRef:$result);
}

def IREESeqLL_DynamicSliceOp
    : IREESeqLL_SliceBase<"dynamic_slice", IREELL_IntScalar> {
  let summary = "Gives a view of a computed range of a buffer";
}

def IREESeqLL_StaticSliceOp : IREESeqLL_SliceBase<"static_slice", I64Attr> {
  let summary = "Gives a view of a fixed range of a buffer";
}

class IREESeqLL_CopyBase<string mnemonic, Constraint size>
    : IREESeqLL_Op<mnemonic> {
  let arguments = (ins
    IREELL_MemRef:$src, size:$srcOffset,
    IREELL_MemRef:$dst, size:$dstOffset,
    size:$length
  );
}

def IREESeqLL_DynamicCopyOp
    : IREESeqLL_CopyBase<"dynamic_copy", IREELL_IndexScalar> {
  let summary = "Copies a computed range from one buffer to another";
  let hasCanonicalizeMethod = 1;
}

def IREESeqLL_StaticCopyOp : IREESeqLL_CopyBase<"static_copy", I64Attr> {
  let summary = "Copies a fixed range from one buffer to another";
}

class IREESeqLL_FillBase<string mnemonic, Constraint word, Constraint size>
    : IREESeqLL_Op<mnemonic> {
  let arguments = (ins
    word:$value, IREELL_MemRef:$dst, size:$dstOffset, size:$length
  );
}

def IREESeqLL_DynamicFillOp
    : IREESeqLL_FillBase<"dynamic_fill", IREELL_I32Scalar, IREELL_IndexScalar> {
  let summary = "Fills a computed range of a buffer with a computed value";
  let hasCanonicalizeMethod = 1;
}

def IREESeqLL_StaticFillOp : IREESeqLL_FillBase<"static_fill", I32Attr, I64Attr> {
  let summary = "Fills a fixed range of a buffer with a fixed value";
}

// Whole buffers

def IREESeqLL_CloneOp : IREESeqLL_Op<"clone", [SameOperandsAndResultType, Pure]> {
  let summary = "Gives a new buffer with the contents of another";
  let arguments = (ins IREELL_MemRef:$src);
  let results = (outs IREELL_MemRef:$result);
}

def IREESeqLL_AssignOp : IREESeqLL_Op<"assign", [SameOperandsAndResultType]> {
  let summary = "Gives a second name to a buffer";
  let arguments = (ins IREELL_MemRef:$src);
  let results = (outs IREELL_MemRef:$result);
}

def IREESeqLL_CondAssignOp : IREESeqLL_Op<"cond_assign"> {
  let summary = "Gives `lhs` if the condition is not zero, else `rhs`";
  let arguments = (ins
    IREELL_BoolScalar:$cond, IREELL_MemRef:$lhs, IREELL_MemRef:$rhs
  );
  let results = (outs IREELL_MemRef:$result);
}

def IREESeqLL_ReshapeOp : IREESeqLL_Op<"reshape"> {
  let summary = "Gives a view of a buffer in another shape";
  let arguments = (ins IREELL_MemRef:$input, IREELL_1DIntMemRef:$shape);
  let results = (outs IREELL_MemRef:$result);
}

// Debugging

def IREESeqLL_TraceOp : IREESeqLL_Op<"trace"> {
  let summary = "Logs the contents of buffers";
  let arguments = (ins Variadic<IREELL_MemRef>:$srcs);
}

def IREESeqLL_BreakOp : IREESeqLL_Op<"break"> {
  let summary = "Stops in the debugger";
}

def IREESeqLL_CondBreakOp : IREESeqLL_Op<"cond_break"> {
  let summary = "Stops in the debugger if the condition is not zero";
  let arguments = (ins IREELL_BoolScalar:$cond);
}

#endif // IREE_SEQUENCER_LL_OPS
