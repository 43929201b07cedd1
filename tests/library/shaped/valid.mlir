func.func @f() {
  %0 = memref.alloca_scope -> (f32) {
    %c = arith.constant 1.0 : f32
    memref.alloca_scope.return %c : f32
  } {a}
  return
}
// -----
func.func @f() {
  %0:2 = memref.alloca_scope -> (f32, f32) {
    %c = arith.constant 1.0 : f32
    memref.alloca_scope.return %c, %c : f32, f32
  }
  return
}
// -----
func.func @f() {
  memref.alloca_scope {
    %a = memref.alloca() : memref<f32>
  }
  return
}
// -----
func.func @f() {
  memref.alloca_scope {
    memref.alloca_scope.return
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%v: f32):
    %s = arith.addf %v, %v : f32
    memref.atomic_yield %s : f32
  } {a = 1}
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[] : memref<4xf32> {
  ^bb0(%v: f32):
    memref.atomic_yield %v : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index, %c: i1) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%v: f32):
    scf.if %c {
      %x = arith.addf %v, %v : f32
    }
    memref.atomic_yield %v : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index, %c: i1) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%v: f32):
    %x = builtin.unrealized_conversion_cast to i32
    memref.atomic_yield %v : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index) {
  memref.dma_start %a[%i], %a[%i], %i, %a[%i], : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index) {
  memref.dma_start %a[%i], %a[%i], %i, %a[%i], %i, %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %0 = memref.assume_alignment %a, 16 : memref<4xf32>
  %1 = memref.rank %a : memref<4xf32>
  %2 = memref.extract_aligned_pointer_as_index %a : memref<4xf32> -> index
  %3 = memref.dim %a, %2 : memref<4xf32>
  %4:2 = memref.distinct_objects %a, %0 : memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<*xf32>) {
  memref.memory_space_cast %a : memref<*xf32> to memref<*xf32, 1>
  return
}
// -----
memref.global "private" constant @a : memref<2xf32> = dense<[1.0, 2.0]> {alignment = 64}
memref.global @b : memref<2xi32> = uninitialized
memref.global @c : memref<i1>
// -----
memref.global @a : memref<2xf32> = sparse<[[0]], [1.0]>
// -----
memref.global @a : memref<2xf32> = dense_resource<blob>
// -----
memref.global @a : memref<2xmemref<f32>> = uninitialized
// -----
memref.global @a : memref<2xvector<2xf32>, 3> = uninitialized
// -----
memref.global @a : memref<2xf32>
func.func @f() {
  %0 = memref.get_global @a : memref<2xf32>
  return
}
// -----
func.func @f(%i: index, %x: f32) {
  tensor.generate %i {
  ^bb0(%a: index, %b: index):
    tensor.yield %x : f32
  } : tensor<?x2xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>, %x: f32) {
  tensor.pad %t nofold low[1] high[-1] {
  ^bb0(%a: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<2xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %o[%i][2][1] : tensor<2xf32> into tensor<2xf32>
    }
  }
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  tensor.extract_slice %t[1][[1]][1] : tensor<2xf32> to tensor<1xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  tensor.extract_slice %t[1][3][9223372036854775807] : tensor<2xf32> to tensor<3xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  tensor.extract_slice %t[1][2][9223372036854775807] : tensor<2xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  tensor.extract_slice %t[0x1][1][-0] : tensor<2xf32> to tensor<1xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>, %x: f32) {
  %0 = tensor.rank %t : tensor<2xf32>
  %1 = tensor.dim %t, %0 : tensor<2xf32>
  %2 = tensor.from_elements %x, %x : tensor<2xf32>
  %3 = tensor.bitcast %t : tensor<2xf32> to tensor<*xui32>
  return
}
// -----
func.func @f(%t: memref<1x2xf32>) {
  memref.expand_shape %t [[], [0, 1]] output_shape [1, 2] : memref<1x2xf32> into memref<1x2xf32>
  return
}
// -----
func.func @f(%t: memref<1x2xf32>) {
  memref.collapse_shape %t [[], [0, 1]] : memref<1x2xf32> into memref<1x2xf32>
  return
}
// -----
func.func @f(%t: memref<1x2xf32, strided<[2,1]>>) {
  memref.expand_shape %t [[], [0, 1]] output_shape [1, 2] : memref<1x2xf32, strided<[2,1]>> into memref<1x2xf32, strided<[2,1]>>
  return
}
// -----
func.func @f(%t: memref<4xf32>) {
  memref.reinterpret_cast %t to offset: [0], sizes: [], strides: [] : memref<4xf32> to memref<f32>
  return
}
// -----
func.func @f(%t: memref<4294967296x4294967296x4xf32>) {
  memref.cast %t : memref<4294967296x4294967296x4xf32> to memref<?x?x4xf32, strided<[?, 4, 1]>>
  return
}
