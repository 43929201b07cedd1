#map = affine_map<(d0, d1) -> (d1, 0, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0)>
module attributes {gpu.container_module} {
  func.func @transfers(%m: memref<?x?xf32>, %t: tensor<4x8xf32>, %rows: memref<?xvector<4xf32>>, %i: index, %f: f32, %mask: vector<[4]x2xi1>, %one: memref<f32>) {
    %0 = vector.transfer_read %m[%i, %i], %f, %mask {in_bounds = [false, true, false], permutation_map = #map} : memref<?x?xf32>, vector<2x3x[4]xf32>
    %1 = vector.transfer_read %t[%i, %i], %f {in_bounds = [false], note} : tensor<4x8xf32>, vector<4xf32>
    %2 = vector.transfer_read %rows[%i], %1 : memref<?xvector<4xf32>>, vector<2x4xf32>
    %3 = vector.transfer_write %2, %t[%i, %i] : vector<2x4xf32>, tensor<4x8xf32>
    %4 = vector.transfer_read %one[], %f : memref<f32>, vector<f32>
    vector.transfer_write %4, %one[] : vector<f32>, memref<f32>
    return
  }
  func.func @products(%a: vector<[4]x8xf32>, %b: vector<8xf32>, %c: vector<[4]xf32>, %f: f32, %mask: vector<[4]x8xi1>, %lanes: vector<8xi1>, %m: memref<?xf32>) {
    %n = vector.vscale
    %0 = vector.mask %mask { vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxnumf>} %a, %b, %c {note} : vector<[4]x8xf32>, vector<8xf32> into vector<[4]xf32> } {note} : vector<[4]x8xi1> -> vector<[4]xf32>
    %1 = vector.mask %lanes, %b { vector.transfer_read %m[%n], %f : memref<?xf32>, vector<8xf32> } : vector<8xi1> -> vector<8xf32>
    vector.mask %lanes { vector.transfer_write %b, %m[%n] : vector<8xf32>, memref<?xf32> } : vector<8xi1>
    vector.mask %lanes { } : vector<8xi1>
    %2 = vector.mask %lanes { vector.yield %f : f32 } : vector<8xi1> -> f32
    %3 = vector.outerproduct %b, %c : vector<8xf32>, vector<[4]xf32>
    %4 = vector.outerproduct %b, %f, %b {kind = #vector.kind<mul>} : vector<8xf32>, f32
    %5 = vector.extract %b[-1] : vector<1xf32> from vector<8xf32>
    %6:2 = vector.scan <add>, %a, %c {inclusive = true, reduction_dim = 1} : vector<[4]x8xf32>, vector<[4]xf32>
    %7:8 = vector.to_elements %b : vector<8xf32>
    return
  }
  gpu.module @kernels attributes {note = #gpu.kernel_table<[#gpu.kernel_metadata<"b", () -> ()>, #gpu.kernel_metadata<"a", (i1) -> (), arg_attrs = [{}], metadata = {size = 1}>]>} {
    gpu.func @kernel(%x: f32 {a.b}) workgroup(%shared : memref<4xf32, #gpu.address_space<workgroup>> {a.c}, %more : memref<4xf32, 3>) private(%own : memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %0 = gpu.thread_id x upper_bound 8
      %1 = gpu.cluster_dim_blocks z
      %2 = gpu.all_reduce add %x uniform {} : (f32) -> f32
      %3 = gpu.all_reduce %x {
      ^bb0(%a: f32, %b: f32):
        gpu.yield %a : f32
      } : (f32) -> f32
      %4 = gpu.subgroup_reduce maximumf %x cluster(size = 4, stride = 2) : (f32) -> f32
      gpu.return
    }
    gpu.func @device(%i: index, %v: vector<2xf32>) -> vector<1xf32> attributes {sym_visibility = "private"} {
      gpu.warp_execute_on_lane_0(%i)[32] {
      }
      %0 = gpu.warp_execute_on_lane_0(%i)[32] args(%v : vector<2xf32>) -> (vector<1xf32>) {
      ^bb0(%all: vector<64xf32>):
        %1 = vector.extract_strided_slice %all {offsets = [0], sizes = [32], strides = [1]} : vector<64xf32> to vector<32xf32>
        gpu.yield %1 : vector<32xf32>
      } {note}
      gpu.return %0 : vector<1xf32>
    }
  }
  func.func @launches(%i: index, %n: i32, %f: f32) {
    %0 = gpu.wait async
    %1 = gpu.launch async [%0] clusters(%a, %b, %c) in (%d = %i, %e = %i, %g = %i) blocks(%x, %y, %z) in (%p = %i, %q = %i, %r = %i) threads(%u, %v, %w) in (%j = %i, %k = %i, %l = %i) dynamic_shared_memory_size %n module(@m) function(@"f 2") workgroup(%shared : memref<4xf32, 3>) private(%own : memref<1xf32>) {
      gpu.printf "%d", %a, %d, %x, %p, %u, %j : index, index, index, index, index, index
      gpu.terminator
    } {note}
    %2 = gpu.launch_func async [%0, %1] @kernels::@kernel clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32 dynamic_shared_memory_size %n args(%f : f32)
    gpu.launch_func <%0 : !gpu.async.token> @kernels::@kernel blocks in (%i, %i, %i) threads in (%i, %i, %i) args(%f : f32)
    %3, %4 = gpu.alloc async [%2] host_shared (%i) : memref<?xf32>
    gpu.dealloc %3 : memref<?xf32>
    gpu.wait [%4]
    return
  }
  async.func private @declared(f32) -> !async.token
  async.func @later(%x: f32) -> (!async.token, !async.value<f32>) {
    %0 = call @declared(%x) : (f32) -> !async.token
    %1, %2 = execute [%0] -> !async.value<f32> attributes {note} {
      async.yield %x : f32
    }
    %3, %4:2 = execute (%2 as %y: !async.value<f32>) -> (!async.value<f32>, !async.value<f32>) {
      async.yield %x, %y : f32, f32
    }
    await %3 : !async.token
    %5 = await %4#1 : !async.value<f32>
    %6 = async.runtime.num_worker_threads : index
    return %5 : f32
  }
}
