func.func @messages(%m: memref<4xf32>, %i: i32) {
  %e = mpi.init : !mpi.retval
  %c = mpi.comm_world : !mpi.comm
  %0:2 = mpi.comm_rank(%c) : !mpi.retval, i32
  %1 = mpi.comm_size(%c) : i32
  %2 = mpi.comm_split(%c, %i, %i) : !mpi.comm
  mpi.send(%m, %i, %i, %c) : memref<4xf32>, i32, i32
  %3 = mpi.recv(%m, %i, %i, %c) : memref<4xf32>, i32, i32 -> !mpi.retval
  %4 = mpi.isend(%m, %i, %i, %c) : memref<4xf32>, i32, i32 -> !mpi.request
  %5:2 = mpi.irecv(%m, %i, %i, %c) : memref<4xf32>, i32, i32 -> !mpi.retval, !mpi.request
  mpi.wait(%4) : !mpi.request
  mpi.allreduce(%m, %m, MPI_SUM, %c) : memref<4xf32>, memref<4xf32>
  %6 = mpi.barrier(%c) -> !mpi.retval
  %7 = mpi.retval_check %e = <MPI_ERR_TAG> : i1
  %8 = mpi.error_class %e : !mpi.retval
  mpi.finalize
  return
}
