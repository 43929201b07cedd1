!q8 = !quant.uniform<i8:f32, 0.5>
!qu8 = !quant.uniform<u8:f32, 0.5:3>
tosa.variable @count = dense<0> : tensor<1xi32>
tosa.variable @open : tensor<?x2xf32>
func.func @windows(%x: tensor<1x8x8x2xf32>, %w: tensor<4x3x3x2xf32>, %b: tensor<4xf32>,
    %d: tensor<3x3x2x2xf32>, %v: tensor<1x4x4x4x2xf32>, %k: tensor<4x1x2x3x2xf32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x8x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  %1 = tosa.depthwise_conv2d %x, %d, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8x8x2xf32>, tensor<3x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x4xf32>
  %2 = tosa.conv3d %v, %k, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 3, 2, 1>} : (tensor<1x4x4x4x2xf32>, tensor<4x1x2x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2x4xf32>
  %3 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, -1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x8x8x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x16x10x4xf32>
  %4 = tosa.avg_pool2d %x, %z, %z {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x8x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x2xf32>
  %5 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x8x8x2xf32>) -> tensor<1x4x4x2xf32>
  %scale = tosa.const_shape {values = dense<[4, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %edge = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %6 = tosa.resize %x, %scale, %edge, %edge {mode = BILINEAR} : (tensor<1x8x8x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x15x15x2xf32>
  return
}
func.func @layout(%a: tensor<2x3xf32>, %u: tensor<*xf32>, %p: tensor<1xf32>, %v: tensor<2x5x3xf32>, %i: tensor<2x4xi32>) {
  %two = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %rest = tosa.const_shape {values = dense<[-1, 1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %pad = tosa.const_shape {values = dense<[0, 1, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.reshape %a, %rest : (tensor<2x3xf32>, !tosa.shape<3>) -> tensor<3x1x2xf32>
  %1 = tosa.tile %a, %two : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<6x6xf32>
  %2 = tosa.slice %1, %two, %two : (tensor<6x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x2xf32>
  %3 = tosa.pad %a, %pad, %p : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x8xf32>
  %4 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %5 = tosa.concat %a, %a {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x6xf32>
  %6 = tosa.concat %a, %u {axis = 0 : i32} : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<?x3xf32>
  %7 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %8 = tosa.gather %v, %i : (tensor<2x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  %9 = tosa.scatter %v, %i, %8 : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>
  %10 = tosa.argmax %a {axis = 0 : i32, nan_mode = PROPAGATE} : (tensor<2x3xf32>) -> tensor<3xi32>
  %11 = tosa.reduce_max %a {axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>, seen = unit} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  %12 = tosa.reduce_sum %u {axis = 4 : i32} : (tensor<*xf32>) -> tensor<*xf32>
  %13 = tosa.dim %a {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
  %14 = tosa.concat_shape %13, %two : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<3>
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %15 = tosa.slice_shape %14, %one, %one : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}
func.func @numbers(%a: tensor<2x3xf32>, %r: tensor<1x3xf32>, %n: tensor<2x3xi16>, %t: tensor<513xi16>,
    %q: tensor<1x2x2x!q8>, %uq: tensor<4x!qu8>, %m: tensor<3xi32>, %s: tensor<3xi8>, %k: i32, %h: i8) {
  %z8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z16 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %half = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<1> : tensor<4xui8>}> : () -> tensor<4x!qu8>
  %0 = tosa.mul %a, %r, %z8 : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %1 = tosa.mul %n, %n, %z8 : (tensor<2x3xi16>, tensor<2x3xi16>, tensor<1xi8>) -> tensor<2x3xi32>
  %2 = tosa.equal %a, %r : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xi1>
  %3 = tosa.select %2, %a, %r : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %4 = tosa.maximum %a, %r : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %5 = tosa.clamp %a {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = tosa.clamp %uq {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<4x!qu8>) -> tensor<4x!qu8>
  %7 = tosa.table %n, %t : (tensor<2x3xi16>, tensor<513xi16>) -> tensor<2x3xi32>
  %8 = tosa.negate %n, %z16, %z16 : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  %9 = tosa.matmul %q, %q, %z8, %z8 : (tensor<1x2x2x!q8>, tensor<1x2x2x!q8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  %10 = tosa.rescale %n, %m, %s, %half, %z8 {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi16>, tensor<3xi32>, tensor<3xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2x3xi8>
  %11 = tosa.apply_scale %k, %k, %h {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
  return
}
func.func @spectra(%f: tensor<2x4x64xf32>) {
  %0:2 = tosa.fft2d %f, %f {inverse = false} : (tensor<2x4x64xf32>, tensor<2x4x64xf32>) -> (tensor<2x4x64xf32>, tensor<2x4x64xf32>)
  %1:2 = tosa.rfft2d %f : (tensor<2x4x64xf32>) -> (tensor<2x4x33xf32>, tensor<2x4x33xf32>)
  %d, %s = tosa.cast_to_block_scaled %f {block_size = BLOCK_SIZE_32} : (tensor<2x4x64xf32>) -> (tensor<2x4x64xf8E4M3FN>, tensor<2x4x2xf8E8M0FNU>)
  %2 = tosa.cast_from_block_scaled %d, %s {block_size = BLOCK_SIZE_32} : (tensor<2x4x64xf8E4M3FN>, tensor<2x4x2xf8E8M0FNU>) -> tensor<2x4x64xf32>
  %3 = tosa.matmul_t_block_scaled %d, %s, %d, %s {block_size = BLOCK_SIZE_32} : (tensor<2x4x64xf8E4M3FN>, tensor<2x4x2xf8E8M0FNU>, tensor<2x4x64xf8E4M3FN>, tensor<2x4x2xf8E8M0FNU>) -> tensor<2x4x4xf32>
  return
}
func.func @control(%c: tensor<i1>, %n: tensor<1xi32>) {
  %0 = tosa.cond_if %c (%a = %n) : tensor<i1> (tensor<1xi32>) -> tensor<1xi32> {
  ^bb0(%a: tensor<1xi32>):
    tosa.yield %a : tensor<1xi32>
  } else {
  ^bb0(%a: tensor<1xi32>):
    %1 = tosa.variable_read @count : tensor<1xi32>
    tosa.yield %1 : tensor<1xi32>
  }
  %3 = tosa.cond_if %c : tensor<i1> -> tensor<1xi32> {
    tosa.yield %n : tensor<1xi32>
  } else {
    tosa.yield %0 : tensor<1xi32>
  } {note}
  %2 = tosa.while_loop (%i = %n) : (tensor<1xi32>) -> tensor<1xi32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%i: tensor<1xi32>):
    tosa.variable_write @count, %i : tensor<1xi32>
    tosa.yield %i : tensor<1xi32>
  }
  return
}
