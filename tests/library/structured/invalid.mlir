// error: custom op 'affine.apply' dimension or symbol index mismatch
%0 = affine.apply affine_map<(d0) -> (d0)>()[%n]
// error: dimensional operand cannot be used as a symbol
%0 = affine.apply affine_map<()[s0] -> (s0)>()[%iv]
// error: 'affine.min' op operand count and affine map dimension and symbol count must match
%0 = affine.min affine_map<(d0) -> (d0)>()
// error: 'affine.max' op affine map expect at least one result
%0 = affine.max affine_map<() -> ()>()
// error: 'affine.for' op operand cannot be used as a symbol
affine.for %j = 0 to %iv {}
// error: custom op 'affine.for' upper loop bound affine map with multiple results requires 'min' prefix
affine.for %j = 0 to affine_map<() -> (1, 2)>() {}
// error: custom op 'affine.for' dim operand count and affine map dim count must match
affine.for %j = 0 to affine_map<(d0) -> (d0)>()[%n] {}
// error: custom op 'affine.for' expected step to be representable as a positive signed integer
affine.for %j = 0 to 4 step -1 {}
// error: 'affine.for' op expected lower bound map to have at least one result
affine.for %j = affine_map<() -> ()>() to 4 {}
// error: 'affine.yield' op types mismatch between yield op and its parent
%0 = affine.for %j = 0 to 4 iter_args(%a = %x) -> f32 { affine.yield %n : index }
// error: 'affine.if' op along control flow edge from parent to parent: region branch point has 0 operands, but region successor needs 1 inputs
%0 = affine.if affine_set<() : (0 == 0)>() -> f32 { affine.yield %x : f32 }
// error: 'affine.if' op operand cannot be used as a dimension id
affine.if affine_set<(d0) : (d0 == 0)>(%loaded) {}
// error: 'affine.parallel' op the number of region arguments (1) and the number of map groups for lower (2) and upper bound (1), and the number of steps (1) must all match
affine.parallel (%j) = (0, 0) to (4) {}
// error: custom op 'affine.parallel' steps must be constant integers
affine.parallel (%j) = (0) to (4) step (%n) {}
// error: 'affine.parallel' op result type cannot match reduction attribute
%0 = affine.parallel (%j) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
// error: custom op 'affine.parallel' invalid reduction value: "sum"
%0 = affine.parallel (%j) = (0) to (4) reduce ("sum") -> f32 { affine.yield %x : f32 }
// error: 'affine.yield' op only terminates affine.if/for/parallel regions
scf.execute_region { affine.yield }
// error: 'affine.load' op affine map num results must equal memref rank
%0 = affine.load %v[0, 0] : memref<4xf32>
// error: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic
%0 = affine.load %v[%iv * %iv] : memref<4xf32>
// error: 'affine.load' op operand cannot be used as a symbol
%0 = affine.load %v[symbol(%iv)] : memref<4xf32>
// error: 'affine.load' op operand cannot be used as a dimension id
%0 = arith.divsi %n, %n : index  %1 = affine.load %v[%0] : memref<4xf32>
// error: 'affine.for' op operand cannot be used as a symbol
%0 = memref.alloc(%iv) : memref<?xf32>  %1 = arith.constant 0 : index  %2 = memref.dim %0, %1 : memref<?xf32>  affine.for %j = 0 to %2 {}
// error: 'affine.vector_load' op requires memref and vector types of the same elemental type
%0 = affine.vector_load %v[0] : memref<4xf32>, vector<4xi32>
// error: 'affine.prefetch' op index must be a valid dimension or symbol identifier
affine.prefetch %v[%loaded], read, locality<1>, data : memref<4xf32>
// error: custom op 'affine.prefetch' rw specifier has to be 'read' or 'write'
affine.prefetch %v[0], peek, locality<1>, data : memref<4xf32>
// error: 'affine.dma_start' op dst index must be a valid dimension or symbol identifier
affine.dma_start %v[0], %v[%loaded], %v[0], %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
// error: 'affine.dma_start' op expected DMA destination to be of memref type
affine.dma_start %v[0], %t[0], %v[0], %n : memref<4xf32>, tensor<4xf32>, memref<4xf32>
// error: custom op 'affine.dma_wait' expected tag to be of memref type
affine.dma_wait %t[0], %n : tensor<4xf32>
// error: 'affine.delinearize_index' op no basis element may be statically non-positive
%0:2 = affine.delinearize_index %n into (4, 0) : index, index
// error: 'affine.linearize_index' op should be passed a basis element for each index except possibly the first
%0 = affine.linearize_index [%n] by (2, 2) : index
// error: 'bufferization.alloc_tensor' op incorrect number of dynamic sizes, has 1, expected 0
%0 = bufferization.alloc_tensor(%n) : tensor<4xf32>
// error: dynamic sizes not needed when copying a tensor
%0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<4xf32>
// error: 'bufferization.materialize_in_destination' op 'writable' must be specified if and only if the destination is of memref type
bufferization.materialize_in_destination %t in %v : (tensor<4xf32>, memref<4xf32>) -> ()
// error: 'bufferization.materialize_in_destination' op rank mismatch between source and destination shape
bufferization.materialize_in_destination %t in writable %m : (tensor<4xf32>, memref<4x8xf32>) -> ()
// error: 'bufferization.dealloc' op must have the same number of conditions as memrefs to deallocate
bufferization.dealloc (%v : memref<4xf32>) if ()
// error: 'arith.constant' op attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect
%0 = arith.constant {bufferization.manual_deallocation} 0 : index
// error: attribute '"linalg.tile"' not supported by the linalg dialect
%0 = arith.constant {linalg.tile} 0 : index
// error: 'linalg.index' op expected parent op with LinalgOp interface
%0 = linalg.index 0 : index
// error: 'linalg.copy' op expected to have pure tensor or buffer semantics
linalg.copy ins(%t : tensor<4xf32>) outs(%v : memref<4xf32>)
// error: custom op 'linalg.copy' [parseNamedStructuredOpRegion] ods-gen generated region expects 2 args, got 3
linalg.copy ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: 'linalg.copy' op expected operand #0 rank (1) to match the result rank of indexing_map (2)
linalg.copy ins(%v : memref<4xf32>) outs(%m : memref<4x8xf32>)
// error: 'linalg.fill' op expected fill value type ('index') to match output element type ('f32')
linalg.fill ins(%n : index) outs(%v : memref<4xf32>)
// error: custom op 'linalg.exp' unsupported non numeric type
linalg.exp ins(%ints : memref<4xindex>) outs(%v : memref<4xf32>)
// error: custom op 'linalg.add' Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'index' and 'f32'
linalg.add ins(%ints, %v : memref<4xindex>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: custom op 'linalg.div_unsigned' unsupported operation: unsigned div not on uint
linalg.div_unsigned ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: 'linalg.matvec' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 4
linalg.matvec ins(%m, %v : memref<4x8xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: 'linalg.conv_1d' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 7, but found 4
linalg.conv_1d ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: unexpected loop dimension for convolution op
linalg.conv_1d {linalg.memoized_indexing_maps = [#i, #j, #i]} ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: 'linalg.matmul' op Invalid broadcast requested, should be (d2).
linalg.matmul indexing_maps = [#m, #k, #m] ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: 'linalg.batch_matmul' op Indexing_map attribute must have 3 affine maps.
linalg.batch_matmul indexing_maps = [#k, #k] ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: iteration space dim at index 1 is neither a contracting dim nor of parallel iteration type
linalg.contract indexing_maps = [#i, #j, #i] ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
// error: custom op 'linalg.generic' unexpected iterator_type (window)
linalg.generic {indexing_maps = [#i], iterator_types = ["parallel", "window"]} {}
// error: 'linalg.generic' op invalid indexing maps are non-invertible: ((d0, d1) -> (d0))
linalg.generic {indexing_maps = [#i], iterator_types = ["parallel", "parallel"]} outs(%v : memref<4xf32>) { ^bb0(%a: f32): linalg.yield %a : f32 }
// error: 'linalg.generic' op expected indexing_map #0 to have 1 dim(s) to match the number of loops
linalg.generic {indexing_maps = [#i, #j], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) { ^bb0(%a: f32, %b: f32): linalg.yield %a : f32 }
// error: 'linalg.generic' op expected type of bb argument #0 ('i8') to match element or self type of the corresponding operand ('f32')
linalg.generic {indexing_maps = [#i, #j], iterator_types = ["parallel", "parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) { ^bb0(%a: i8, %b: f32): linalg.yield %b : f32 }
// error: 'linalg.yield' op type of yield operand 1 ('index') doesn't match the element type of the enclosing linalg.generic op ('f32')
linalg.map outs(%v : memref<4xf32>) (%a: f32) { linalg.yield %n : index }
// error: 'linalg.index' op expected dim (1) to be lower than the number of loops (1) of the enclosing LinalgOp
linalg.map outs(%v : memref<4xf32>) (%a: f32) { %0 = linalg.index 1 : index  linalg.yield %a : f32 }
// error: 'linalg.map' op expected shape of input (4, 8) to match shape of output (4)
linalg.map { math.exp } ins(%m : memref<4x8xf32>) outs(%v : memref<4xf32>)
// error: 'linalg.reduce' op init dimensions [4] doesn't match input dimensions after reduction [8]
linalg.reduce { arith.addf } ins(%m : memref<4x8xf32>) outs(%v : memref<4xf32>) dimensions = [0]
// error: 'linalg.transpose' op dim(result, 0) = 4 doesn't match dim(input, permutation[0]) = 8
linalg.transpose ins(%m : memref<4x8xf32>) outs(%m : memref<4x8xf32>) permutation = [1, 0]
// error: 'linalg.broadcast' op input dim 0 should match init dim 1. input: 4, init: 8
linalg.broadcast ins(%v : memref<4xf32>) outs(%m : memref<4x8xf32>) dimensions = [0]
// error: 'linalg.softmax' op incorrect dimension specified
linalg.softmax dimension(1) ins(%v : memref<4xf32>) outs(%v : memref<4xf32>)
// error: 'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set
%0 = tensor.empty() : tensor<2x3xf32>  %1 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [3] into %0 : tensor<4xf32> -> tensor<2x3xf32>
// error: expected 'tensor<2x2xf32>' for the packed domain value, got 'tensor<3x2xf32>'
%0 = tensor.empty() : tensor<3x2xf32>  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<3x2xf32> -> tensor<4xf32>
// error: 'linalg.winograd_filter_transform' op expect filter height either equals to r or 1
%0 = tensor.empty() : tensor<1x2x2x1xf32>  %1 = linalg.winograd_filter_transform fmr(F_2_3) ins(%0 : tensor<1x2x2x1xf32>) outs(%0 : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
