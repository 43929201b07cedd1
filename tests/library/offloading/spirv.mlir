func.func private @types(
  !spirv.array<4xvector<2xf16>, stride = 4>, !spirv.rtarray<si8, stride=1>,
  !spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, Arrayed, MultiSampled, NoSampler, Rg8>>,
  !spirv.matrix<3xvector<2xf32>>, !spirv.coopmatrix<8x16xi8, Subgroup, MatrixB>,
  !spirv.arm.tensor<*xi1>, !spirv.arm.tensor<?x?xf32>, !spirv.struct<()>, !spirv.struct<none, ()>,
  !spirv.struct<(f32 [0, NonWritable, MatrixStride=16 : i32], i32 [4]), BufferBlock, Block>,
  !spirv.struct<kept, (f32 [NonWritable, RowMajor], i1)>
) attributes {
  spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>,
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<subgroup_size = 64>>
}
func.func private @arguments(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>}, i1 {spirv.interface_var_abi = #spirv.interface_var_abi<(2, 3)>})
// -----
spirv.module @kernels Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {note} {
  spirv.SpecConstant @one spec_id(3) = 1 : i32
  spirv.SpecConstant @yes = true
  spirv.SpecConstantComposite @pair (@one, @yes) : !spirv.struct<(i32, i1)>
  spirv.EXT.SpecConstantCompositeReplicate @ones (@one) : vector<2xi32>
  spirv.GlobalVariable @id built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @data bind(0, 2) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
  spirv.GlobalVariable @count initializer(@one) : !spirv.ptr<i32, Private>
  spirv.func @outside(f32) -> f32 "Inline|Pure" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "o", linkage_type = <Import>>}
  spirv.func @main() "None" {
    %data = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
    %zero = spirv.Constant 0 : i32
    %one = spirv.mlir.referenceof @one : i32
    %sum = spirv.SpecConstantOperation wraps "spirv.IAdd"(%zero, %one) : (i32, i32) -> i32
    %p = spirv.AccessChain %data[%zero, %sum] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    %x = spirv.Load "StorageBuffer" %p ["Volatile|Aligned", 4] {note} : f32
    %y = spirv.FunctionCall @outside(%x) : (f32) -> f32
    %c = spirv.Constant 1.5 : f32
    %v = spirv.Variable init(%c) : !spirv.ptr<f32, Function>
    spirv.Store "Function" %v, %y ["Volatile"] : f32
    spirv.CopyMemory "Function" %v, "StorageBuffer" %p ["Aligned", 8], ["Volatile"] : f32
    spirv.CopyMemory "StorageBuffer" %p, "Function" %v : f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id, @data
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}
// -----
spirv.func @control(%c: i1, %i: i32) -> i32 "None" {
  spirv.mlir.loop control(Unroll) {
    spirv.Branch ^head(%i : i32)
  ^head(%n: i32):
    spirv.BranchConditional %c [3, 1], ^next, ^end
  ^next:
    spirv.Branch ^head(%n : i32)
  ^end:
    spirv.mlir.merge
  }
  %r = spirv.mlir.selection control(Flatten) -> i32 {
    spirv.Switch %i : i32, [
      default: ^end(%i : i32),
      -1: ^dead,
      7: ^end(%i : i32)
    ]
  ^dead:
    spirv.Unreachable
  ^end(%x: i32):
    spirv.mlir.merge %x : i32
  }
  spirv.ReturnValue %r : i32
}
// -----
func.func @values(%f: f32, %i: i32, %v: vector<2xf32>, %m: !spirv.matrix<2 x vector<2xf32>>, %s: !spirv.struct<(i32, !spirv.array<2 x f32>)>) {
  %0 = spirv.Constant -3 : si16
  %1 = spirv.Constant false
  %2 = spirv.Constant dense<[1, 2]> : vector<2xi32>
  %3 = spirv.Constant dense<[1, 2]> : tensor<2xi32> : !spirv.array<2 x i32>
  %4 = spirv.Constant [1.0 : f32] : !spirv.array<1 x f32>
  %5 = spirv.Constant dense<0.0> : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  %6 = spirv.Constant dense<[4, 5]> : !spirv.arm.tensor<2xi8>
  %7 = spirv.CompositeExtract %s[1 : i32, 0 : i32] : !spirv.struct<(i32, !spirv.array<2 x f32>)>
  %8 = spirv.CompositeInsert %f, %m[1 : i32, 1 : i32] : f32 into !spirv.matrix<2 x vector<2xf32>>
  %9 = spirv.CompositeConstruct %f, %v : (f32, vector<2xf32>) -> vector<3xf32>
  %10 = spirv.IAddCarry %i, %i : !spirv.struct<(i32, i32)>
  %11 = spirv.GL.Fma %f, %f, %f {note} : f32
  %12 = spirv.GL.SClamp (%i, %i, %i) : (i32, i32, i32) -> i32
  %13 = spirv.VectorShuffle [0 : i32, 0xffffffff : i32, 3 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<3xf32>
  %14 = spirv.Select %1, %v, %v : i1, vector<2xf32>
  %15 = spirv.VectorTimesScalar %v, %f : (vector<2xf32>, f32) -> vector<2xf32>
  %16 = spirv.ShiftLeftLogical %i, %0 : i32, si16
  %17 = spirv.Bitcast %v : vector<2xf32> to i64
  %18 = spirv.FConvert %f : f32 to f16
  %19 = spirv.ConvertFToS %v : vector<2xf32> to vector<2xi32>
  %20 = spirv.MatrixTimesMatrix %m, %m : !spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  %21 = spirv.MatrixTimesVector %m, %v : !spirv.matrix<2 x vector<2xf32>>, vector<2xf32> -> vector<2xf32>
  %22 = spirv.VectorTimesMatrix %v, %m : vector<2xf32>, !spirv.matrix<2 x vector<2xf32>> -> vector<2xf32>
  %23 = spirv.MatrixTimesScalar %m, %f : !spirv.matrix<2 x vector<2xf32>>, f32
  %24 = spirv.Transpose %m : !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  %25 = spirv.GL.Ldexp %f : f32, %i : i32 -> f32
  %26 = spirv.GL.FrexpStruct %f : f32 -> !spirv.struct<(f32, i32)>
  %27 = spirv.SDot %i, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  %28 = spirv.UDotAccSat %2, %2, %17 : vector<2xi32> -> i64
  return
}
// -----
func.func @groups(%f: f32, %i: i32, %c: i1, %p: !spirv.ptr<i32, Workgroup>, %q: !spirv.ptr<f32, StorageBuffer>) {
  %four = spirv.Constant 4 : i32
  %0 = spirv.GroupFAdd <Workgroup> <Reduce> %f : f32
  %1 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %i cluster_size(%four) : i32, i32 -> i32
  %2 = spirv.GroupNonUniformShuffleXor <Subgroup> %f, %i : f32, i32
  %3 = spirv.GroupNonUniformElect <Subgroup> : i1
  %4 = spirv.GroupNonUniformBallot <Workgroup> %c : vector<4xi32>
  %5 = spirv.AtomicIAdd <Device> <AcquireRelease> %p, %i : !spirv.ptr<i32, Workgroup>
  %6 = spirv.AtomicIIncrement <Device> <None> %p : !spirv.ptr<i32, Workgroup>
  %7 = spirv.EXT.AtomicFAdd <Device> <None> %q, %f : !spirv.ptr<f32, StorageBuffer>
  %8 = spirv.PtrCastToGeneric %p : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
  %9 = spirv.GenericCastToPtr %8 : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Function>
  %10 = spirv.PtrAccessChain %p[%i] : !spirv.ptr<i32, Workgroup>, i32 -> !spirv.ptr<i32, Workgroup>
  spirv.ControlBarrier <Workgroup>, <Workgroup>, <Acquire|WorkgroupMemory>
  spirv.MemoryBarrier <Device>, <Release>
  return
}
// -----
func.func @recursive(%p: !spirv.ptr<!spirv.struct<a, (!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a>, Uniform>)>, Uniform>)>, Uniform>, %s: !spirv.struct<n, (!spirv.ptr<!spirv.struct<n>, Uniform>)>) {
  %zero = spirv.Constant 0 : i32
  %0 = spirv.AccessChain %p[%zero] : !spirv.ptr<!spirv.struct<a, (!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a>, Uniform>)>, Uniform>)>, Uniform>, i32 -> !spirv.ptr<!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a, (!spirv.ptr<!spirv.struct<b>, Uniform>)>, Uniform>)>, Uniform>, Uniform>
  %1 = spirv.CompositeExtract %s[0 : i32] : !spirv.struct<n, (!spirv.ptr<!spirv.struct<n>, Uniform>)>
  %2 = spirv.Load "Uniform" %1 : !spirv.struct<n, (!spirv.ptr<!spirv.struct<n>, Uniform>)>
  return
}
// -----
func.func @images(%s: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %at: vector<2xf32>, %f: f32) {
  %0 = spirv.ImageSampleExplicitLod %s, %at ["Lod"], %f : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, f32 -> vector<4xf32>
  %1 = spirv.ImageSampleImplicitLod %s, %at : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32> -> vector<4xf32>
  %2 = spirv.Image %s : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
  return
}
// -----
func.func @matrices(%p: !spirv.ptr<f16, StorageBuffer>, %n: i32, %b: !spirv.coopmatrix<4x2xf16, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x2xf16, Subgroup, MatrixAcc>) {
  %a = spirv.KHR.CooperativeMatrixLoad %p, %n, <RowMajor> : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.coopmatrix<8x4xf16, Subgroup, MatrixA>
  %d = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<8x4xf16, Subgroup, MatrixA>, !spirv.coopmatrix<4x2xf16, Subgroup, MatrixB> -> !spirv.coopmatrix<8x2xf16, Subgroup, MatrixAcc>
  %e = spirv.FAdd %d, %d : !spirv.coopmatrix<8x2xf16, Subgroup, MatrixAcc>
  %f = spirv.FConvert %e : !spirv.coopmatrix<8x2xf16, Subgroup, MatrixAcc> to !spirv.coopmatrix<8x2xf32, Subgroup, MatrixAcc>
  %l = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x2xf16, Subgroup, MatrixAcc>
  spirv.KHR.CooperativeMatrixStore %p, %e, %n, <ColumnMajor>, <Volatile> : !spirv.ptr<f16, StorageBuffer>, !spirv.coopmatrix<8x2xf16, Subgroup, MatrixAcc>, i32
  return
}
// -----
spirv.ARM.Graph @g(%t: !spirv.arm.tensor<2xi8>) -> (!spirv.arm.tensor<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) attributes {entry_point = true} {
  %0 = spirv.ARM.GraphConstant {graph_constant_id = 1 : i32} : !spirv.arm.tensor<2xi8>
  spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<2xi8>
}
spirv.ARM.GraphEntryPoint @g, @in, @out
