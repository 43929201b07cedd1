#pair = affine_map<(d0)[s0] -> (d0 + 4, s0)>
#inside = affine_set<(d0)[s0] : (d0 - 1 >= 0, s0 - d0 == 0)>

func.func @loops(%n: index, %m: memref<?x8xf32>, %tag: memref<1xi32>, %x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %sum = affine.for %i = -2 to %n step 3 iter_args(%total = %x) -> f32 {
    %rows = memref.dim %m, %c0 : memref<?x8xf32>
    %half = arith.divui %rows, %n : index
    %twice = arith.addi %rows, %rows : index
    affine.for %j = max #pair(%i)[%n] to min #pair(%i)[%twice] {
      %k = affine.apply affine_map<(d0, d1)[s0] -> (d0 * s0 + d1 mod 2)>(%i, %j)[%n] {note}
      %low = affine.min #pair(%half)[%n]
      %high = affine.max affine_map<() -> (1, 2)>()
      %v = affine.load %m[%k floordiv 2 + symbol(%n), 7 - %j] {note} : memref<?x8xf32>
      affine.store %v, %m[%i, %i] : memref<?x8xf32>
      %w = affine.vector_load %m[%j, 0] : memref<?x8xf32>, vector<4xf32>
      affine.vector_store %w, %m[%j, 4] : memref<?x8xf32>, vector<4xf32>
      affine.prefetch %m[%j + 1, 0], write, locality<2>, instr : memref<?x8xf32>
      affine.dma_start %m[%i, 0], %m[%j, symbol(%n)], %tag[0], %n, %n, %c0
        : memref<?x8xf32>, memref<?x8xf32>, memref<1xi32>
      affine.dma_wait %tag[%c0], %n : memref<1xi32>
      %a:2 = affine.delinearize_index %j into (%n, 8) : index, index
      %b = affine.linearize_index disjoint [%a#1, %a#0] by (8) : index
      affine.if #inside(%b)[%n] {
      }
    } {unroll = 2}
    %next = affine.if #inside(%i)[%n] -> f32 {
      affine.yield %total : f32
    } else {
      affine.yield %x : f32
    }
    affine.yield %next : f32
  }
  %product = affine.parallel (%i, %j) = (0, max(%n, symbol(%c0) + 1))
      to (min(%n, 8, %c0), %n * 2) step (2, 1) reduce ("mulf") -> f32 {
    affine.yield %x : f32
  }
  affine.parallel () = () to () {
  }
  return %sum : f32
}

func.func @buffers(%t: tensor<?xf32> {bufferization.writable = true}, %n: index, %c: i1,
    %m: memref<?xf32> {bufferization.access = "read-write"}) {
  %0 = bufferization.alloc_tensor(%n) size_hint = %n {memory_space = 1} : tensor<?xf32>
  %1 = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
  %2 = bufferization.materialize_in_destination %0 in %1
    : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %2 in restrict writable %m
    : (tensor<?xf32>, memref<?xf32>) -> ()
  %3 = bufferization.clone %m {bufferization.manual_deallocation} : memref<?xf32> to memref<?xf32>
  %4 = bufferization.dealloc (%3 : memref<?xf32>) if (%c) retain (%m : memref<?xf32>)
  return
}

#ij = affine_map<(i, j) -> (i, j)>
#i = affine_map<(i, j) -> (i)>
#km = affine_map<(m, n, k) -> (k, m)>
#k = affine_map<(m, n, k) -> (k)>
#kn = affine_map<(m, n, k) -> (k, n)>
#mn = affine_map<(m, n, k) -> (m, n)>
!row = tensor<4xf32>
!square = tensor<4x4xf32>

func.func @tensors(%v: !row, %s: !square, %tiles: tensor<2x2x3x?xf32>, %x: f32, %n: index) {
  %0 = linalg.generic {doc = "rows", indexing_maps = [#ij, #i], iterator_types = ["parallel", "reduction"]}
      ins(%s : !square) outs(%v : !row) attrs = {note} {
  ^bb0(%a: f32, %b: f32):
    %j = linalg.index 1 : index
    linalg.yield %a {note} : f32
  } -> !row
  %1 = linalg.map { arith.addf {fastmath = #arith.fastmath<nnan>} } ins(%v, %v : !row, !row) outs(%v : !row)
  %2 = linalg.map ins(%v : !row) outs(%v : !row) {note} (%a: f32, %b: f32) {
    linalg.yield %x : f32
  }
  %3 = linalg.reduce { arith.subf } ins(%s : !square) outs(%v : !row) dimensions = [1]
  %4 = linalg.reduce ins(%s : !square) outs(%v : !row) dimensions = [0] (%a: f32, %b: f32) {
    %c = arith.subf %a, %b : f32
    linalg.yield %c : f32
  }
  %5 = linalg.transpose ins(%s : !square) outs(%s : !square) permutation = [1, 0] {note}
  %6 = linalg.broadcast ins(%v : !row) outs(%s : !square) dimensions = [0]
  %7 = linalg.matmul indexing_maps = [#km, #k, #mn] ins(%s, %v : !square, !row) outs(%s : !square) -> !square
  %8 = linalg.contract indexing_maps = [#km, #kn, #mn] {note} ins(%s, %s : !square, !square) outs(%s : !square) -> !square
  %9 = linalg.elementwise kind = #linalg.elementwise_kind<add> indexing_maps = [#ij, #i, #ij]
    ins(%s, %v : !square, !row) outs(%s : !square) -> !square
  %10 = linalg.elementwise kind = #linalg.elementwise_kind<reciprocal> ins(%v : !row) outs(%v : !row) -> !row
  %11 = linalg.softmax dimension(1) ins(%s : !square) outs(%s : !square) -> !square
  %12 = linalg.pack %s padding_value(%x : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1]
    inner_tiles = [3, %n] into %tiles : !square -> tensor<2x2x3x?xf32>
  %13 = linalg.unpack %12 inner_dims_pos = [0, 1] inner_tiles = [3, %n] into %s : tensor<2x2x3x?xf32> -> !square
  return
}

func.func @winograd(%filter: tensor<2x3x1x5xf32>, %a: tensor<6x1x5x2xf32>, %image: tensor<1x10x?x5xf32>,
    %b: tensor<6x6x2x?x1x5xf32>, %out: tensor<1x8x?x5xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<2x3x1x5xf32>)
    outs(%a : tensor<6x1x5x2xf32>) -> tensor<6x1x5x2xf32>
  %1 = linalg.winograd_input_transform fmr(F_4_3) ins(%image : tensor<1x10x?x5xf32>)
    outs(%b : tensor<6x6x2x?x1x5xf32>) -> tensor<6x6x2x?x1x5xf32>
  %2 = linalg.winograd_output_transform fmr(F_4_3) ins(%b : tensor<6x6x2x?x1x5xf32>)
    outs(%out : tensor<1x8x?x5xf32>) -> tensor<1x8x?x5xf32>
  return
}
