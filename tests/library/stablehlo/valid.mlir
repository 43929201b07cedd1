module {
  func.func @elementwise(%arg0: tensor<2xf32>, %arg1: tensor<?xf32, #stablehlo.bounds<4>>) {
    %c = stablehlo.constant {mhlo.sharding = "{replicated}"} dense<[1, 2]> : tensor<2xi32>
    %cst = stablehlo.constant() <{value = dense<3> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32:0, {5.000000e-01,2.500000e-01:1}>>
    %0 = stablehlo.uniform_dequantize %cst : (tensor<2x!quant.uniform<i8:f32:0, {5.000000e-01,2.500000e-01:1}>>) -> tensor<2xf32>
    %1 = stablehlo.maximum %arg0, %arg1 : (tensor<2xf32>, tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<2xf32>
    %2 = stablehlo.compare GE, %0, %1, TOTALORDER : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %3 = stablehlo.select %2, %0, %1 : tensor<2xi1>, tensor<2xf32>
    %4 = stablehlo.complex %arg0, %3 : tensor<2xcomplex<f32>>
    %5 = stablehlo.fft %4, type = IFFT, length = [2] : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %6 = stablehlo.reduce_precision %arg0, format = e5m2 : tensor<2xf32>
    %7 = stablehlo.log %arg0 {result_accuracy = #stablehlo.result_accuracy<rtol = 5.000000e-01, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<2xf32>
    %8 = chlo.broadcast_power %arg0, %7 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %values, %indices = chlo.top_k(%8, k = 1) : tensor<2xf32> -> (tensor<1xf32>, tensor<1xi32>)
    return
  }
  func.func @products(%arg0: tensor<2x8x3xf32>, %arg1: tensor<3x3x4xf32>, %arg2: tensor<3xf32>, %arg3: tensor<5x1xi32>) {
    %0 = stablehlo.dot %arg2, %arg2, precision = [HIGH, DEFAULT] : (tensor<3xf32>, tensor<3xf32>) -> tensor<f32>
    %1 = stablehlo.dot_general %arg0, %arg0, batching_dims = [0] x [0], contracting_dims = [2] x [2], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2x8x3xf32>, tensor<2x8x3xf32>) -> tensor<2x8x8xf32>
    %2 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[f, b, 0], window = {stride = [2], pad = [[1, -1]], rhs_dilate = [2], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x8x3xf32>, tensor<3x3x4xf32>) -> tensor<4x2x2xf32>
    %3 = stablehlo.slice %arg0 [0:1, 1:8:3, 0:3] : (tensor<2x8x3xf32>) -> tensor<1x3x3xf32>
    %4 = stablehlo.concatenate %arg2, %arg2, dim = 0 : (tensor<3xf32>, tensor<3xf32>) -> tensor<6xf32>
    %5 = "stablehlo.gather"(%arg2, %arg3) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 2>}> : (tensor<3xf32>, tensor<5x1xi32>) -> tensor<2x5xf32>
    return
  }
  func.func @regions(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<i1>) {
    %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.minimum across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %1:2 = stablehlo.reduce(%arg0 init: %arg1), (%arg0 init: %0) across dimensions = [0] : (tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
     reducer(%arg3: tensor<f32>, %arg5: tensor<f32>) (%arg4: tensor<f32>, %arg6: tensor<f32>)  {
      stablehlo.return %arg5, %arg4 : tensor<f32>, tensor<f32>
    }
    %2:2 = stablehlo.while(%iterArg = %arg0, %iterArg_0 = %arg2) : tensor<4xf32>, tensor<i1> attributes {jax.note}
    cond {
      stablehlo.return %iterArg_0 : tensor<i1>
    } do {
      stablehlo.return %iterArg, %arg2 : tensor<4xf32>, tensor<i1>
    }
    %3:2 = chlo.scan(%arg0) inits (%arg1) dimension=0  attributes {is_reverse = true} {
    ^bb0(%input: tensor<f32>, %carry: tensor<f32>):
      stablehlo.return %carry, %input : tensor<f32>, tensor<f32>
    } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
    %4 = stablehlo.create_token : !stablehlo.token
    %5 = stablehlo.after_all %4, %4 : !stablehlo.token
    %6 = stablehlo.tuple %arg1, %5 : tuple<tensor<f32>, !stablehlo.token>
    %7:2 = stablehlo.optimization_barrier %arg0, %arg2 : tensor<4xf32>, tensor<i1>
    %8 = stablehlo.custom_call @"in place"(%6) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = [0]>]} : (tuple<tensor<f32>, !stablehlo.token>) -> tensor<f32>
    return
  }
}
