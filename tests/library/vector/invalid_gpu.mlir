// error: custom op 'gpu.wait' needs to be named when marked 'async'
gpu.wait async
// error: custom op 'gpu.all_reduce' invalid op kind
gpu.all_reduce sum %f {} : (f32) -> f32
// error: expected either an op attribute or a non-empty body
gpu.all_reduce %f {} : (f32) -> f32
// error: `and` reduction operation is not compatible with type 'f32'
gpu.all_reduce and %f {} : (f32) -> f32
// error: expected two region arguments
gpu.all_reduce %f { ^bb0(%a: f32): gpu.yield %a : f32 } : (f32) -> f32
// error: expected one gpu.yield operand
gpu.all_reduce %f { ^bb0(%a: f32, %b: f32): gpu.yield %a, %b : f32, f32 } : (f32) -> f32
// error: `minui` reduction operation is not compatible with type 'vector<4xf32>'
gpu.subgroup_reduce minui %v4 : (vector<4xf32>) -> vector<4xf32>
// error: 'gpu.subgroup_reduce' op cluster size 3 is not a power of two
gpu.subgroup_reduce add %f cluster(size = 3) : (f32) -> f32
// error: 'gpu.subgroup_reduce' op cluster stride can only be specified if cluster size is specified
gpu.subgroup_reduce add %f {cluster_stride = 2 : i32} : (f32) -> f32
// error: 'gpu.rotate' op offset must be in the range [0, 8)
gpu.rotate %f, 8, 8 : f32
// error: 'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast
gpu.subgroup_broadcast %f, specific_lane : f32
// error: 'gpu.warp_execute_on_lane_0' op expected same number op arguments and block arguments.
gpu.warp_execute_on_lane_0(%i)[2] args(%v4 : vector<4xf32>) {}
// error: 'gpu.warp_execute_on_lane_0' op incompatible distribution dimensions from 'vector<8xf32>' to 'vector<4xf32>' with warp size = 4
gpu.warp_execute_on_lane_0(%i)[4] -> (vector<4xf32>) { gpu.yield %v8 : vector<8xf32> }
// error: 'gpu.warp_execute_on_lane_0' op expected expanded vector dimension #0 (8) to be a multipler of the distributed vector dimension (3)
gpu.warp_execute_on_lane_0(%i)[2] -> (vector<3xf32>) { gpu.yield %v8 : vector<8xf32> }
// error: 'gpu.alloc' op incorrect number of dynamic sizes, has 0, expected 1
gpu.alloc () : memref<?xf32>
// error: 'gpu.alloc' op symbol operand count does not equal memref symbol count
gpu.alloc ()[%i] : memref<4xf32>
// error: 'gpu.memcpy' op arguments have incompatible shape
gpu.memcpy %m, %gaps : memref<8x16xf32>, memref<8xf32, strided<[2]>>
// error: 'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>
gpu.dynamic_shared_memory : memref<?xi8, 3>
// error: 'gpu.dynamic_shared_memory' op result memref type must be memref<?xi8, #gpu.address_space<workgroup>>
gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>
// error: expected source memref most minor dim must have unit stride
gpu.subgroup_mma_load_matrix %gaps[%i] {leadDimension = 8 : index} : memref<8xf32, strided<[2]>> -> !gpu.mma_matrix<8x8xf32, "AOp">
// error: expected the operand matrix being stored to have 'COp' operand type
gpu.subgroup_mma_store_matrix %a8, %m[%i, %i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf32, "AOp">, memref<8x16xf32>
// error: operands must be in the order AOp, BOp, COp
gpu.subgroup_mma_compute %a8, %a8, %a8 : !gpu.mma_matrix<8x8xf32, "AOp">, !gpu.mma_matrix<8x8xf32, "AOp"> -> !gpu.mma_matrix<8x8xf32, "AOp">
// error: expected 'gpu.terminator' or a terminator with successors
gpu.launch blocks(%x, %y, %z) in (%p = %i, %q = %i, %r = %i) threads(%u, %v, %w) in (%j = %i, %k = %i, %l = %i) { gpu.yield }
// error: 'gpu.launch' op expected memref type in attribution
gpu.launch blocks(%x, %y, %z) in (%p = %i, %q = %i, %r = %i) threads(%u, %v, %w) in (%j = %i, %k = %i, %l = %i) private(%own : f32) { gpu.terminator }
// error: 'gpu.launch_func' op expected the closest surrounding module to have the 'gpu.container_module' attribute
gpu.launch_func @kernels::@k blocks in (%i, %i, %i) threads in (%i, %i, %i)
// error: expected 'gpu.container_module' attribute to be attached to 'builtin.module'
gpu.barrier {gpu.container_module}
// error: 'gpu.barrier' op gpu.known_block_size must contain exactly 3 elements
gpu.barrier {gpu.known_block_size = array<i32: 1, 2>}
// error: the object index must be positive
gpu.barrier {a = #gpu.select_object<-1>}
// error: the target attribute must implement or promise the `gpu::TargetAttrInterface`
gpu.barrier {a = #gpu.object<1, "code">}
// error: the kernel name can't be empty
gpu.barrier {a = #gpu.kernel_metadata<"", () -> ()>}
// error: expected all kernels to be uniquely named
gpu.barrier {a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", () -> ()>, #gpu.kernel_metadata<"k", (i1) -> ()>]>}
// error: custom op 'gpu.func' gpu.func requires named arguments
gpu.module @g { gpu.func @k(f32) {} }
// error: 'gpu.func' op expected void return type for kernel function
gpu.module @g { gpu.func @k() -> f32 kernel { gpu.return } }
// error: 'gpu.return' op expected 1 result operands
gpu.module @g { gpu.func @k() -> f32 { gpu.return } }
// error: 'gpu.return' op unexpected type `'i1'' for operand #0
gpu.module @g { gpu.func @k(%a: i1) -> f32 { gpu.return %a : i1 } }
// error: 'gpu.func' op expected memory space workgroup in attribution
gpu.module @g { gpu.func @k() workgroup(%a : memref<4xf32, #gpu.address_space<private>>) { gpu.return } }
// error: 'gpu.launch_func' op kernel container 'g' is undefined
module attributes {gpu.container_module} { func.func @h(%n: index) { gpu.launch_func @g::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) return } }
// error: 'gpu.launch_func' op kernel function is missing the 'gpu.kernel' attribute
module attributes {gpu.container_module} { gpu.module @g { gpu.func @k() { gpu.return } } func.func @h(%n: index) { gpu.launch_func @g::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) return } }
// error: 'gpu.launch_func' op type of function argument 0 does not match
module attributes {gpu.container_module} { gpu.module @g { gpu.func @k(%a: f32) kernel { gpu.return } } func.func @h(%n: index) { gpu.launch_func @g::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index) return } }
// error: 'async.execute' op along control flow edge from Operation async.yield to parent: successor operand type #0 'f32' should match successor input type #0 '!async.value<i32>'
async.execute -> !async.value<i32> { async.yield %f : f32 }
// error: 'async.await' op result type 'i32' does not match async value type 'f32'
"async.await"(%later) : (!async.value<f32>) -> i32
// error: 'async.call' op 'f' does not reference a valid async function
async.call @f() : () -> !async.token
// error: 'async.func' op result is expected to be at least of size 1, but got 0
module { async.func @g() { return } }
// error: 'async.func' op result type must be async value type or async token type, but got 'f32'
module { async.func @g() -> f32 { return } }
// error: 'async.func' op  results' (optional) async token type is expected to appear as the 1st return value, but got 2
module { async.func @g() -> (!async.token, !async.token) { return } }
// error: 'async.return' op operand types do not match the types returned from the parent FuncOp
module { async.func @g() -> !async.value<f32> { return } }
// error: 'async.call' op result type mismatch at index 0
module { async.func @g() -> !async.token { %t = call @g() : () -> !async.value<f32> return } }
// error: unknown gpu type: stream
gpu.barrier {a = !gpu.stream}
