shard.grid @g(shape = 2x4)
shard.grid @any(shape = ?x3)
func.func @places(%t: tensor<8x4xf32>, %n: i64) {
  %s = shard.sharding @g split_axes = [[0], [], [1]] halo_sizes = [1, %n, 0, 2] : !shard.sharding
  %o = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 3, 8] : !shard.sharding
  %0 = shard.shard %t to %s annotate_for_users : tensor<8x4xf32>
  %1 = shard.process_linear_index on @any : index
  %2:2 = shard.grid_shape @any : index, index
  %3 = shard.process_multi_index on @g axes = [1] : index
  %4:2 = shard.neighbors_linear_indices on @g[%1, %3] split_axes = [0] : index, index
  %5:2 = shard.shard_shape dims = [8, %1] sharding = %s device = [%1] : index, index
  %6 = shard.update_halo %t on @g split_axes = [[0]] halo_sizes = [1, 1] : tensor<8x4xf32>
  %7 = shard.get_sharding %t : tensor<8x4xf32> -> !shard.sharding
  return
}
// -----
shard.grid @g(shape = 2x4)
func.func @collectives(%t: tensor<8x4xf32>, %i: index) {
  %0 = shard.all_gather %t on @g grid_axes = [1] gather_axis = 1 : tensor<8x4xf32> -> tensor<8x16xf32>
  %1 = shard.all_reduce %t on @g grid_axes = [0, 1] reduction = max : tensor<8x4xf32> -> tensor<8x4xf64>
  %2 = shard.all_slice %t on @g grid_axes = [0] slice_axis = 0 : tensor<8x4xf32> -> tensor<4x4xf32>
  %3 = shard.all_to_all %t on @g grid_axes = [1] split_axis = 0 concat_axis = 1 : tensor<8x4xf32> -> tensor<2x16xf32>
  %4 = shard.broadcast %t on @g grid_axes = [0, 1] root = [1, %i] : (tensor<8x4xf32>, index) -> tensor<8x4xf32>
  %5 = shard.gather %t on @g grid_axes = [0] gather_axis = 0 root = [1] : (tensor<8x4xf32>) -> tensor<16x4xf32>
  %6 = shard.recv %t on @g grid_axes = [1] source = [3] : (tensor<8x4xf32>) -> tensor<8x4xf32>
  %7 = shard.reduce %t on @g grid_axes = [0] root = [0] : (tensor<8x4xf32>) -> tensor<8x4xf32>
  %8 = shard.reduce_scatter %t on @g grid_axes = [1] scatter_axis = 1 : tensor<8x4xf32> -> tensor<8x1xf32>
  %9 = shard.scatter %t on @g grid_axes = [0] scatter_axis = 1 root = [1] : (tensor<8x4xf32>) -> tensor<8x2xf32>
  %10 = shard.send %t on @g grid_axes = [0] destination = [1] : (tensor<8x4xf32>) -> tensor<8x4xf32>
  %11 = shard.shift %t on @g grid_axes = [0, 1] shift_axis = 1 offset = -2 rotate : tensor<8x4xf32> -> tensor<8x4xf32>
  return
}
