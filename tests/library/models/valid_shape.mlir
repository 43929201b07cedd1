module @shapes attributes {shape.lib = [@library]} {
  shape.function_library @library {
    func @same(%x: !shape.value_shape) -> !shape.shape {
      %0 = shape_of %x : !shape.value_shape -> !shape.shape
      return %0 : !shape.shape
    }
  } mapping {math.exp = @same}
  func.func @sizes(%t: tensor<2x?xf32>, %i: index, %e: tensor<?xindex>) {
    %three = shape.const_size 3
    %s = shape.const_shape [2, 3] : !shape.shape
    %x = shape.const_shape {note} [] : tensor<0xindex>
    %0 = shape.shape_of %t : tensor<2x?xf32> -> tensor<2xindex>
    %1 = shape.add %three, %i : !shape.size, index -> !shape.size
    %2 = shape.div %i, %i : index, index -> index
    %3 = shape.rank %s : !shape.shape -> !shape.size
    %4 = shape.get_extent %0, %i : tensor<2xindex>, index -> index
    %5 = shape.dim %t, %i : tensor<2x?xf32>, index -> index
    %6 = shape.num_elements %e : tensor<?xindex> -> index
    %7 = shape.max %s, %s : !shape.shape, !shape.shape -> !shape.shape
    %8 = shape.meet %0, %e : tensor<2xindex>, tensor<?xindex> -> tensor<2xindex>
    %9 = shape.meet %i, %three, error = "no" : index, !shape.size -> !shape.size
    %10 = shape.broadcast %s, %0 : !shape.shape, tensor<2xindex> -> !shape.shape
    %11 = shape.to_extent_tensor %s : !shape.shape -> tensor<2xindex>
    %12 = shape.size_to_index %three : !shape.size
    %13 = shape.reduce(%s, %three) : !shape.shape -> !shape.size {
    ^bb0(%n: index, %size: !shape.size, %product: !shape.size):
      %next = shape.mul %product, %size : !shape.size, !shape.size -> !shape.size
      shape.yield %next : !shape.size
    }
    %w = shape.cstr_broadcastable %s, %0 : !shape.shape, tensor<2xindex>
    %all = shape.assuming_all %w, %w
    %14 = shape.assuming %all -> (index) { shape.assuming_yield %i : index }
    shape.assuming %w {}
    return
  }
}
module @program {
  ml_program.global private mutable @state : tensor<2xf32>
  ml_program.global public @weights(dense<1.0> : tensor<2xf32>) : tensor<2xf32>
  ml_program.global nested mutable @outer(#ml_program.extern<i32>) : i32
  ml_program.func private @declared(i32) -> i32
  ml_program.func @step() -> tensor<2xf32> {
    %0 = ml_program.global_load_const @weights : tensor<2xf32>
    ml_program.global_store @state = %0 : tensor<2xf32>
    %1 = ml_program.global_load @state : tensor<2xf32>
    ml_program.return %1 : tensor<2xf32>
  }
  ml_program.subgraph @graph() -> i32 {
    %done = ml_program.global_store_graph @outer = %0 ordering(%read -> !ml_program.token) : i32
    %0, %read = ml_program.global_load_graph @outer ordering(() -> !ml_program.token) : i32
    ml_program.output %0 : i32
  }
  module {
    ml_program.func @inner() {
      %0 = ml_program.global_load @outer : i32
      ml_program.global_store @outer = %0 : i32
      ml_program.return
    }
  }
}
