#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 32, crdWidth = 8}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#loose = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonordered, nonunique), j : singleton(nonordered))}>
#soa = #sparse_tensor.encoding<{map = (i, j) -> (j : loose_compressed(nonunique), i : singleton(soa)), explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>
#bsr = #sparse_tensor.encoding<{map = {a, b, c, d}(i = a * 2 + c, j = b * 3 + d) -> (a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}>
#flat = #sparse_tensor.encoding<{map = (a, b, c, d) -> (a : dense, b : compressed, c : dense, d : dense)}>
#nv = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>
#ell = #sparse_tensor.encoding<{map = [c](i, j) -> (i * c * 3 : dense, i : dense, j : compressed)}>
#batch = #sparse_tensor.encoding<{map = (b, i) -> (b : batch, i : compressed)}>
#cut = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, ?, 2)>, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x6xf32, #csr>
!coo = tensor<4x6xf32, #coo>
!spec = !sparse_tensor.storage_specifier<#csr>
func.func private @kinds(tensor<4x8xf32, #nv>, tensor<?x?xf32, #ell>, tensor<4x6xf32, #soa>, !sparse_tensor.storage_specifier<#cut>, !sparse_tensor.storage_specifier<#bsr>)
func.func @buffers(%a: !csr, %c: !coo, %b: tensor<3x9xf32, #batch>, %s: tensor<?x?xf32, #cut>, %p: tensor<2xindex>, %k: tensor<5x2xindex>, %v: tensor<5xf32>, %f: f32, %m: memref<12xindex>, %mask: memref<?xi1>) {
  %two = arith.constant 2 : index
  %0 = sparse_tensor.positions %a {level = 1 : index} : !csr to memref<?xi32>
  %1 = sparse_tensor.coordinates %c {level = 1 : index} : !coo to memref<?xindex, strided<[?], offset: ?>>
  %2 = sparse_tensor.coordinates_buffer %c : !coo to memref<?xindex>
  %3 = sparse_tensor.values %b : tensor<3x9xf32, #batch> to memref<3x?xf32>
  %4 = sparse_tensor.assemble (%p, %k), %v : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32> to !coo
  %5:6 = sparse_tensor.disassemble %c : !coo out_lvls(%p, %k : tensor<2xindex>, tensor<5x2xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32>, (index, index), index
  %6 = sparse_tensor.slice.offset %s at 1 : tensor<?x?xf32, #cut>
  %7 = sparse_tensor.storage_specifier.init : !spec
  %8 = sparse_tensor.storage_specifier.get %7 pos_mem_sz at 1 : !spec
  %9 = sparse_tensor.storage_specifier.set %7 val_mem_sz with %8 : !spec
  %10:2 = sparse_tensor.push_back %8, %2, %8, %two : index, memref<?xindex>, index, index
  sparse_tensor.sort quick_sort %two, %m jointly %2 {perm_map = affine_map<(i, j) -> (j, i)>, ny = 1 : index} : memref<12xindex> jointly memref<?xindex>
  %11:4 = sparse_tensor.expand %a : !csr to memref<?xf32>, memref<?xi1>, memref<?xindex>
  %12 = sparse_tensor.compress %11#0, %mask, %2, %8 into %a[%8] : memref<?xf32>, memref<?xi1>, memref<?xindex>, !csr
  return
}
func.func @tensors(%a: !csr, %b: tensor<4x6xf32, #bsr>, %l: tensor<4x6xf32, #loose>, %f: f32) {
  %one = arith.constant 1 : index
  %0 = sparse_tensor.convert %a : !csr to tensor<?x6xf32>
  %1 = sparse_tensor.reinterpret_map %b : tensor<4x6xf32, #bsr> to tensor<2x2x2x3xf32, #flat>
  %2 = sparse_tensor.reorder_coo quick_sort %l : tensor<4x6xf32, #loose> to !coo
  %3 = sparse_tensor.lvl %a, %one : !csr
  %4:4 = sparse_tensor.crd_translate dim_to_lvl [%3, %3] as #bsr : index, index, index, index
  %5 = sparse_tensor.concatenate %a, %2 {dimension = 0 : index} : !csr, !coo to tensor<8x6xf32>
  %6 = sparse_tensor.foreach in %a init(%f) : !csr, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %x: f32, %sum: f32):
    %b0 = sparse_tensor.binary %x, %sum : f32, f32 to f32 overlap = { ^bb0(%p: f32, %q: f32): sparse_tensor.yield %p : f32 } left = identity right = {}
    %u = sparse_tensor.unary %x : f32 to f32 present = { ^bb0(%p: f32): sparse_tensor.yield %p : f32 } absent = { sparse_tensor.yield %f : f32 }
    %r = sparse_tensor.reduce %x, %u, %f : f32 { ^bb0(%p: f32, %q: f32): sparse_tensor.yield %q : f32 }
    %s = sparse_tensor.select %x : f32 { ^bb0(%p: f32): %t = arith.constant true sparse_tensor.yield %t : i1 }
    sparse_tensor.yield %r : f32
  }
  return
}
func.func @loops(%a: !coo, %f: f32) {
  %rows = sparse_tensor.extract_iteration_space %a lvls = 0 : !coo -> !sparse_tensor.iter_space<#coo, lvls = 0>
  %all = sparse_tensor.extract_iteration_space %a lvls = 0 to 2 : !coo -> !sparse_tensor.iter_space<#coo, lvls = 0 to 2>
  sparse_tensor.iterate %row in %rows : !sparse_tensor.iter_space<#coo, lvls = 0> {
    %0 = sparse_tensor.extract_iteration_space %a at %row lvls = 1 : !coo, !sparse_tensor.iterator<#coo, lvls = 0> -> !sparse_tensor.iter_space<#coo, lvls = 1>
  }
  %1 = sparse_tensor.iterate %it in %all at(_, %j) iter_args(%sum = %f) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    %x = sparse_tensor.extract_value %a at %it : !coo, !sparse_tensor.iterator<#coo, lvls = 0 to 2>
    sparse_tensor.yield %x : f32
  }
  %2 = sparse_tensor.coiterate (%rows, %rows) at(%i) iter_args(%sum = %f) : (!sparse_tensor.iter_space<#coo, lvls = 0>, !sparse_tensor.iter_space<#coo, lvls = 0>) -> f32
  case %p, %q { sparse_tensor.yield %sum : f32 }
  case _, %q { sparse_tensor.yield %f : f32 }
  return
}
