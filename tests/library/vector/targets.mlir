gpu.binary @plain [#gpu.object<#rocdl.target, "code">]
gpu.binary @chosen <#gpu.select_object<1>> {note} [#gpu.object<#nvvm.target, properties = {O = 3}, assembly = "ptx">, #gpu.object<#nvvm.target<chip = "sm_90">, kernels = <[#gpu.kernel_metadata<"k", () -> ()>]>, bin = "\00">]
gpu.module @hopper <#gpu.select_object<#nvvm.target>> [#nvvm.target<chip = "sm_90a">, #nvvm.target<verifyTarget = false>] {
  nvvm.wgmma.fence.aligned
}
func.func @amx(%m: memref<?x?xi8>, %i: index) {
  %0 = amx.tile_load %m[%i, %i] : memref<?x?xi8> into !amx.tile<16x64xi8>
  %1 = amx.tile_zero : !amx.tile<16x16xi32>
  %2 = amx.tile_muli %0 zext, %0, %1 : !amx.tile<16x64xi8>, !amx.tile<16x64xi8>, !amx.tile<16x16xi32>
  return
}
func.func @amdgpu(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %h: vector<16xf16>, %d: vector<8xf32>, %s: vector<4xi8>, %m: memref<8xi32>, %lds: memref<8xi32, #gpu.address_space<workgroup>>, %i: index, %n: i32, %w: i64) {
  %0 = amdgpu.mfma 16x16x16 %a * %a + %c {abid = 1 : i32, cbsz = 1 : i32} blgp = bcast_second_32 : vector<4xf16>, vector<4xf16>, vector<4xf32>
  %1 = amdgpu.wmma 16x16x16 %h * %h + %d : vector<16xf16>, vector<16xf16>, vector<8xf32>
  %2 = amdgpu.sparse_mfma 16x16x32 %a * %b + %c sparse(%s : vector<4xi8>) : vector<4xf16>, vector<8xf16>, vector<4xf32>
  %3 = amdgpu.fat_raw_buffer_cast %m validBytes(%w) boundsCheck(false) resetOffset : memref<8xi32> to memref<8xi32, #amdgpu.address_space<fat_raw_buffer>>
  %4 = amdgpu.dpp %n %n quad_perm([1 : i32, 0 : i32, 3 : i32, 2 : i32]) {row_mask = 10 : i32} : i32
  %5 = amdgpu.dpp %n %n row_shl(1 : i32) : i32
  %6 = amdgpu.dpp %n %n row_mirror : i32
  %7 = amdgpu.make_dma_base %m[%i], %lds[%i] : memref<8xi32>, memref<8xi32, #gpu.address_space<workgroup>> -> !amdgpu.tdm_base<i32>
  %8 = amdgpu.make_dma_descriptor %7 globalSize [%i, 8] globalStride [8, 1] sharedSize [4, 4] padShared(%n every %n) atomicBarrier(%lds[%i] : memref<8xi32, #gpu.address_space<workgroup>>) iterate %i, %n, %i : !amdgpu.tdm_base<i32> -> !amdgpu.tdm_descriptor
  return
}
!box = !nvgpu.tensormap.descriptor<tensor = memref<32x32xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
!barriers = !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>
!matrix = !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>
!sums = !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>
func.func @nvgpu(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %s: vector<2xi16>, %v: vector<4xf32>, %box: !box, %bars: !barriers, %m: memref<32x32xf32, 3>, %i: index, %p: i1, %d: !matrix, %c: !sums, %out: memref<64x64xf32, 3>) {
  %0 = nvgpu.mma.sync(%a, %b, %b) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  %1 = nvgpu.mma.sp.sync(%a, %a, %b) metadata(%s) {mmaShape = [16, 8, 32]} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  %2 = nvgpu.rcp %v {rounding = approx, ftz} : vector<4xf32>
  nvgpu.tma.async.load %box[%i, %i], %bars[%i] to %m, predicate = %p : !box, !barriers -> memref<32x32xf32, 3>
  nvgpu.tma.async.store %m to %box[%i, %i] : memref<32x32xf32, 3> -> !box
  %3 = nvgpu.warpgroup.mma %d, %d, %c {transposeB} : !matrix, !matrix, !sums -> !sums
  nvgpu.warpgroup.mma.store %3, %out : !sums to memref<64x64xf32, 3>
  return
}
func.func @xegpu(%m: memref<32x32xf32>, %p: ui64, %i: index, %o: vector<16xindex>, %slm: memref<4096xi8, 3>) {
  %0 = xegpu.create_nd_tdesc %m : memref<32x32xf32> -> !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<boundary_check = true>>
  %1 = xegpu.create_nd_tdesc %p[%i, 0], shape : [%i, 32], strides : [32, 1] : ui64 -> !xegpu.tensor_desc<8x16xf32, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, #xegpu.block_tdesc_attr<array_length = 2>>
  %2 = xegpu.load_nd %0[4, %i] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
  %3 = xegpu.create_tdesc %p, %o : ui64, vector<16xindex> -> !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
  %4 = xegpu.create_mem_desc %slm : memref<4096xi8, 3> -> !xegpu.mem_desc<32x32xf32, #xegpu.mem_layout<stride = [1, 32], block = [16, 16]>>
  return
}
