// error: 'vector.reduction' op unsupported reduction rank: 2
vector.reduction <add>, %v48 : vector<4x8xf32> into f32
// error: 'vector.reduction' op unsupported reduction type ''f32'' for kind 'xor'
vector.reduction <xor>, %v4 : vector<4xf32> into f32
// error: 'vector.multi_reduction' op destination type 'vector<4xf32>' is incompatible with source type 'vector<4x8xf32>'
vector.multi_reduction <add>, %v48, %v4 [0] : vector<4x8xf32> to vector<4xf32>
// error: 'vector.scan' op reduction dimension 2 has to be less than 2
vector.scan <add>, %v48, %v4 {inclusive = true, reduction_dim = 2} : vector<4x8xf32>, vector<4xf32>
// error: 'vector.scan' op initial value rank 2 has to be equal to 1
vector.scan <add>, %v48, %v48 {inclusive = true, reduction_dim = 0} : vector<4x8xf32>, vector<4x8xf32>
// error: 'vector.scan' op incompatible input/initial value shapes
vector.scan <add>, %v48, %v4 {inclusive = true, reduction_dim = 0} : vector<4x8xf32>, vector<4xf32>
// error: 'vector.scan' op unsupported reduction type 'f32' for kind 'minsi'
vector.scan <minsi>, %v48, %v4 {inclusive = true, reduction_dim = 1} : vector<4x8xf32>, vector<4xf32>
// error: custom op 'vector.outerproduct' expected at least 2 operands
vector.outerproduct %v4 : vector<4xf32>, f32
// error: 'vector.outerproduct' op expected 1-d vector for operand #1
vector.outerproduct %v48, %v4 : vector<4x8xf32>, vector<4xf32>
// error: 'vector.outerproduct' op expected either both or only #2 operand dim to be scalable
vector.outerproduct %s4, %v4 : vector<[4]xf32>, vector<4xf32>
// error: 'vector.outerproduct' op unsupported outerproduct type
vector.outerproduct %v4, %v8, %v48 {kind = #vector.kind<or>} : vector<4xf32>, vector<8xf32>
// error: 'vector.outerproduct' op expected #2 operand dim to match result dim #2
"vector.outerproduct"(%v4, %v4) : (vector<4xf32>, vector<4xf32>) -> vector<4x8xf32>
// error: 'vector.outerproduct' op expected operand #3 of same type as result type
"vector.outerproduct"(%v4, %f, %v8) : (vector<4xf32>, f32, vector<8xf32>) -> vector<4xf32>
// error: 'vector.contract' op expected an indexing map for each vector operand
vector.contract {indexing_maps = [#k, #k], iterator_types = ["reduction"]} %v4, %v4, %f : vector<4xf32>, vector<4xf32> into f32
// error: 'vector.contract' op expected indexing map 2 to have 0 number of outputs
vector.contract {indexing_maps = [#k, #k, #k], iterator_types = ["reduction"]} %v4, %v4, %f : vector<4xf32>, vector<4xf32> into f32
// error: custom op 'vector.contract' unexpected iterator_type (window)
vector.contract {indexing_maps = [#k, #k, #none], iterator_types = ["window"]} %v4, %v4, %f : vector<4xf32>, vector<4xf32> into f32
// error: 'vector.contract' op expected at least one contracting dimension pair
vector.contract {indexing_maps = [#k, #k, #none], iterator_types = ["parallel"]} %v4, %v4, %f : vector<4xf32>, vector<4xf32> into f32
// error: 'vector.contract' op invalid contracting dimension map
vector.contract {indexing_maps = [#k, #k, #none], iterator_types = ["reduction"]} %v4, %v8, %f : vector<4xf32>, vector<8xf32> into f32
// error: 'vector.contract' op invalid accumulator/result vector shape
vector.contract {indexing_maps = [#k, #k, #k], iterator_types = ["reduction"]} %v4, %v4, %v4 : vector<4xf32>, vector<4xf32> into vector<4xf32>
// error: 'vector.contract' op unsupported contraction type
vector.contract {indexing_maps = [#k, #k, #none], iterator_types = ["reduction"], kind = #vector.kind<and>} %v4, %v4, %f : vector<4xf32>, vector<4xf32> into f32
// error: 'vector.contract' op invalid accumulator/result vector shape, expected: 'vector<4xf32>'
vector.contract {indexing_maps = [#ij, #j, #i], iterator_types = ["parallel", "reduction"]} %v48, %v8, %v8 : vector<4x8xf32>, vector<8xf32> into vector<8xf32>
// error: 'vector.contract' op invalid indexing maps are non-invertible: ((d0, d1) -> (d1, d1))
vector.contract {indexing_maps = [#j, #j, affine_map<(i, j) -> ()>], iterator_types = ["parallel", "reduction"]} %v8, %v8, %f : vector<8xf32>, vector<8xf32> into f32
// error: 'vector.broadcast' op source rank higher than destination rank
vector.broadcast %v48 : vector<4x8xf32> to vector<8xf32>
// error: 'vector.broadcast' op dimension mismatch ([4] vs. 4)
vector.broadcast %s4 : vector<[4]xf32> to vector<2x4xf32>
// error: 'vector.broadcast' op source type is not a vector
vector.broadcast %t : tensor<8x?xf32> to vector<4xf32>
// error: 'vector.shuffle' op rank mismatch
vector.shuffle %v4, %v48 [0] : vector<4xf32>, vector<4x8xf32>
// error: 'vector.shuffle' op mask index #2 out of range
vector.shuffle %v4, %v8 [-1, 12] : vector<4xf32>, vector<8xf32>
// error: 'vector.shuffle' op invalid mask length
vector.shuffle %v4, %v8 [] : vector<4xf32>, vector<8xf32>
// error: 'vector.extract' op expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)
vector.extract %v48[4] : vector<8xf32> from vector<4x8xf32>
// error: 'vector.extract' op inferred type(s) 'vector<8xf32>' are incompatible with return type(s) of operation 'vector<4xf32>'
vector.extract %v48[0] : vector<4xf32> from vector<4x8xf32>
// error: 'vector.extract' op expected position attribute of rank no greater than vector rank
vector.extract %v4[0, 0] : f32 from vector<4xf32>
// error: expected a scalar instead of a 0-d vector as the result type
vector.extract %v4[0] : vector<f32> from vector<4xf32>
// error: 'vector.insert' op expected position attribute rank to match the dest vector rank
vector.insert %f, %v48[0] : f32 into vector<4x8xf32>
// error: 'vector.insert' op expected position attribute #1 to be a non-negative integer smaller than the corresponding dest vector dimension
vector.insert %v8, %v48[-2] : vector<8xf32> into vector<4x8xf32>
// error: 'vector.insert' op expected position attribute rank + source rank to match dest vector rank
vector.insert %v8, %v48[0, 0] : vector<8xf32> into vector<4x8xf32>
// error: 'vector.insert_strided_slice' op expected offsets of same size as destination vector rank
vector.insert_strided_slice %v4, %v48 {offsets = [0], strides = [1]} : vector<4xf32> into vector<4x8xf32>
// error: 'vector.insert_strided_slice' op expected sum(offsets, source vector shape) dimension 1 to be confined to [1, 9)
vector.insert_strided_slice %v4, %v48 {offsets = [0, 5], strides = [1]} : vector<4xf32> into vector<4x8xf32>
// error: 'vector.insert_strided_slice' op expected strides to be confined to [1, 2)
vector.insert_strided_slice %v4, %v48 {offsets = [0, 0], strides = [2]} : vector<4xf32> into vector<4x8xf32>
// error: 'vector.insert_strided_slice' op mismatching scalable flags (at source vector idx=0)
vector.insert_strided_slice %s4, %v48 {offsets = [0, 0], strides = [1]} : vector<[4]xf32> into vector<4x8xf32>
// error: 'vector.extract_strided_slice' op expected offsets dimension 0 to be confined to [0, 8)
vector.extract_strided_slice %v8 {offsets = [8], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
// error: 'vector.extract_strided_slice' op expected sizes dimension 0 to be confined to [1, 9)
vector.extract_strided_slice %v8 {offsets = [0], sizes = [0], strides = [1]} : vector<8xf32> to vector<4xf32>
// error: 'vector.extract_strided_slice' op expected result type to be 'vector<2xf32>'
vector.extract_strided_slice %v8 {offsets = [0], sizes = [2], strides = [1]} : vector<8xf32> to vector<4xf32>
// error: 'vector.extract_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)
vector.extract_strided_slice %s4 {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
// error: 'vector.transfer_read' op requires 2 indices
vector.transfer_read %m[%i], %f : memref<8x16xf32>, vector<4xf32>
// error: custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)
vector.transfer_read %m[%i, %i], %f : memref<8x16xf32>, vector<2x2x4xf32>
// error: 'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type
vector.transfer_read %m[%i, %i], %f : memref<8x16xf32>, vector<3xf16>
// error: 'vector.transfer_read' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0, d1) -> (d1)> vs inBounds of size: 2
vector.transfer_read %m[%i, %i], %f {in_bounds = [true, true]} : memref<8x16xf32>, vector<4xf32>
// error: 'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)
vector.transfer_read %m[%i, %i], %f {permutation_map = affine_map<(i, j) -> (i + j)>} : memref<8x16xf32>, vector<4xf32>
// error: 'vector.transfer_read' op requires a permutation_map that is a permutation (found one dim used more than once)
vector.transfer_read %m[%i, %i], %f {permutation_map = affine_map<(i, j) -> (i, i)>} : memref<8x16xf32>, vector<4x4xf32>
// error: 'vector.transfer_read' op requires a permutation_map with input dims of the same rank as the source type
vector.transfer_read %m[%i, %i], %f {permutation_map = #k} : memref<8x16xf32>, vector<4xf32>
// error: 'vector.transfer_read' op masked attribute has been removed. Use in_bounds instead.
vector.transfer_read %m[%i, %i], %f {masked} : memref<8x16xf32>, vector<4xf32>
// error: 'vector.transfer_write' op should not have broadcast dimensions
vector.transfer_write %v4, %m[%i, %i] {permutation_map = affine_map<(i, j) -> (0)>} : vector<4xf32>, memref<8x16xf32>
// error: custom op 'vector.transfer_write' requires vector type
vector.transfer_write %v4, %m[%i, %i] : memref<8x16xf32>, vector<4xf32>
// error: 'vector.transfer_write' op inferred mask type ('vector<8xi1>') and mask operand type ('vector<4xi1>') don't match
"vector.transfer_write"(%v8, %m, %i, %i, %b4) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = #j}> : (vector<8xf32>, memref<8x16xf32>, index, index, vector<4xi1>) -> ()
// error: 'vector.load' op most minor memref dim must have unit stride
vector.load %gaps[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
// error: 'vector.load' op base and result element types should match
vector.load %m[%i, %i] : memref<8x16xf32>, vector<4xi32>
// error: 'vector.load' op destination memref has lower rank than the result vector
vector.load %m[%i, %i] : memref<8x16xf32>, vector<2x2x2xf32>
// error: 'vector.store' op requires 2 indices
vector.store %v4, %m[%i] : memref<8x16xf32>, vector<4xf32>
// error: 'vector.maskedload' op expected pass_thru of same type as result type
vector.maskedload %m[%i, %i], %b4, %v8 : memref<8x16xf32>, vector<4xi1>, vector<8xf32> into vector<4xf32>
// error: 'vector.maskedstore' op expected valueToStore shape to match mask shape
vector.maskedstore %m[%i, %i], %b4, %v8 : memref<8x16xf32>, vector<4xi1>, vector<8xf32>
// error: 'vector.gather' op expected result dim to match indices dim
vector.gather %m[%i, %i] [%n4], %b4, %v8 : memref<8x16xf32>, vector<4xindex>, vector<4xi1>, vector<8xf32> into vector<8xf32>
// error: 'vector.scatter' op base and valueToStore element type should match
vector.scatter %m[%i, %i] [%n4], %b4, %n4 : memref<8x16xf32>, vector<4xindex>, vector<4xi1>, vector<4xindex>
// error: 'vector.expandload' op expected result dim to match mask dim
vector.expandload %m[%i, %i], %b4, %v8 : memref<8x16xf32>, vector<4xi1>, vector<8xf32> into vector<8xf32>
// error: 'vector.compressstore' op requires 2 indices
vector.compressstore %m[%i], %b4, %v4 : memref<8x16xf32>, vector<4xi1>, vector<4xf32>
// error: 'vector.shape_cast' op has different number of elements at source (32) and result (16)
vector.shape_cast %v48 : vector<4x8xf32> to vector<16xf32>
// error: 'vector.shape_cast' op has different number of scalable dims at source (1) and result (0)
vector.shape_cast %s4 : vector<[4]xf32> to vector<2x2xf32>
// error: 'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal
vector.bitcast %n4 : vector<4xindex> to vector<4xi32>
// error: 'vector.bitcast' op dimension size mismatch at: 0
vector.bitcast %v48 : vector<4x8xf32> to vector<8x4xf32>
// error: 'vector.type_cast' op expects operand to be a memref with identity layout
vector.type_cast %gaps : memref<8xf32, strided<[2]>> to memref<vector<8xf32>>
// error: 'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<8xvector<8xf32>>'
vector.type_cast %m : memref<8x16xf32> to memref<8xvector<8xf32>>
// error: 'vector.transpose' op duplicate position index: 0
vector.transpose %v48, [0, 0] : vector<4x8xf32> to vector<4x4xf32>
// error: 'vector.transpose' op dimension size mismatch at: 1
vector.transpose %v48, [1, 0] : vector<4x8xf32> to vector<4x8xf32>
// error: mask dim size must be either 0 or 1 for 0-D vectors
vector.constant_mask [2] : vector<i1>
// error: 'vector.constant_mask' op only supports 'none set' or 'all set' scalable dimensions
vector.constant_mask [2] : vector<[4]xi1>
// error: 'vector.constant_mask' op expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim
vector.constant_mask [0, 2] : vector<4x4xi1>
// error: 'vector.create_mask' op must specify an operand for each result vector dimension
vector.create_mask %i : vector<4x4xi1>
// error: 'vector.mask' op expects a MaskableOpInterface within the mask region
vector.mask %b4 { vector.broadcast %f : f32 to vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// error: 'vector.mask' op expects a 'vector<8xi1>' mask for the maskable operation
vector.mask %b4 { vector.reduction <add>, %v8 : vector<8xf32> into f32 } : vector<4xi1> -> f32
// error: 'vector.mask' op doesn't expect a passthru argument for this maskable operation
vector.mask %b4, %f { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<4xi1> -> f32
// error: 'vector.mask' op expects number of results to match mask region yielded values
vector.mask %b4 { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<4xi1>
// error: expected a scalar instead of a 0-d vector as the source operand
vector.insert %v0, %v4[0] : vector<f32> into vector<4xf32>
